package caves

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"daytwelve/core/input"
)

var terminals = [2][]byte{[]byte("start"), []byte("end")}

const nowhere = -1

// Parse reads decoded text into s, reusing its memory. s keeps text.
func (s *System) Parse(text []byte) error {
	s.text, s.marked = text, false
	s.names = append(s.names[:0], terminals[:]...)
	s.Big = append(s.Big[:0], false, false)
	s.Passages = s.Passages[:0]
	s.byName.reset(min(len(text)/2+2, input.MaxCaves))
	s.byEnds.reset(min(len(text)/4+1, input.MaxPassages))
	s.spelled, s.shouted = [2]int{nowhere, nowhere}, [2]int{nowhere, nowhere}

	in, end, spaced := input.Scanner{Text: text}, 0, false
	for ; in.NextLine(); end = in.Pos {
		line := in.Pos
		if line-end > 1 && string(text[end:line]) != "\r\n" {
			spaced = true
		}
		a, hashA := readName(&in)
		joined := readDash(&in)
		second := in.Pos
		b, hashB := readName(&in)
		if len(a) == 0 || !joined || len(b) == 0 || !in.AtLineEnd() {
			return oddLine(text, line)
		}
		slotA := s.nameSlot(a, hashA)
		from, err := *slotA-1, error(nil)
		if from < 0 {
			from, err = s.add(a, slotA, text, line)
		}
		slotB := s.nameSlot(b, hashB)
		to := *slotB - 1
		if to < 0 && err == nil {
			to, err = s.add(b, slotB, text, second)
		}
		if err != nil {
			return err
		}
		if slot := s.passageSlot(from, to); *slot == 0 {
			if len(s.Passages) == input.MaxPassages {
				return input.ErrorAt(text, line, "the system is over the limit of 100,000 passages")
			}
			s.Passages = append(s.Passages, [2]int32{from, to})
			*slot = int32(len(s.Passages))
		}
	}
	err := s.checkTerminals(text)
	if err == nil && s.marked {
		err = s.checkAccents()
	}
	if err == nil && (spaced || s.mayBeTwo()) {
		err = s.checkOneSystem()
	}
	return err
}

// readName reads letters and digits, and returns them with their hash.
func readName(in *input.Scanner) (name []byte, hash uint64) {
	rest, n := in.Text[in.Pos:], 0
	for n < len(rest) {
		c := rest[n]
		if c|0x20-'a' < 26 || c-'0' < 10 {
			hash, n = hashByte(hash, c), n+1
			continue
		}
		if c >= utf8.RuneSelf {
			n += len(rest[n:]) - len(bytes.TrimLeftFunc(rest[n:], InName))
			hash = hashName(rest[:n])
		}
		break
	}
	in.Pos += n
	return rest[:n], hash
}

// InName reports whether a character can be part of the name of a cave.
func InName(r rune) bool {
	return (unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)) && !input.Invisible(r)
}

// readDash reads a dash and the spaces around it.
func readDash(in *input.Scanner) bool {
	if rest := in.Text[in.Pos:]; len(rest) > 1 && rest[0] == '-' && rest[1]-'0' <= 'z'-'0' {
		in.Pos++
		return true
	}
	in.SkipSpaces()
	r, size := utf8.DecodeRune(in.Text[in.Pos:])
	if !bytes.ContainsRune([]byte(input.Dashes), r) {
		return false
	}
	in.Pos += size
	in.SkipSpaces()
	return true
}

// add returns the number of the cave named at text[offset], whose slot is still empty.
func (s *System) add(name []byte, slot *int32, text []byte, offset int) (int32, error) {
	upper, lower, marked := classify(name)
	s.marked = s.marked || marked
	if cave, ok := terminal(name); ok {
		first := &s.spelled[cave]
		if !lower {
			first = &s.shouted[cave]
		}
		if *first == nowhere {
			*first = offset
		}
		if string(name) == string(terminals[cave]) {
			*slot = cave + 1 // so the plain spelling is found at once from now on
		}
		return cave, nil
	}
	switch {
	case upper && lower:
		return 0, input.ErrorAt(text, offset, "%s mixes capitals and lower case, so it is neither a big nor a small cave", input.Quote(name))
	case !upper && !lower:
		return 0, input.ErrorAt(text, offset, "%s has no capital or lower-case letter, so it is neither a big nor a small cave", input.Quote(name))
	case len(s.names) == input.MaxCaves:
		return 0, input.ErrorAt(text, offset, "the system is over the limit of 10,000 caves")
	}
	s.names, s.Big = append(s.names, name), append(s.Big, upper)
	*slot = int32(len(s.names))
	return *slot - 1, nil
}

// classify reports whether a name has capitals, lower case and combining marks.
func classify(name []byte) (upper, lower, marked bool) {
	for _, r := range string(name) {
		if r < utf8.RuneSelf {
			upper, lower = upper || uint32(r-'A') < 26, lower || r >= 'a'
			continue
		}
		upper = upper || unicode.IsUpper(r)
		lower = lower || unicode.IsLower(r)
		marked = marked || unicode.IsMark(r)
	}
	return upper, lower, marked
}

// terminal recognises start and end, in any case.
func terminal(name []byte) (int32, bool) {
	for cave, want := range terminals {
		if len(name) == len(want) && bytes.EqualFold(name, want) {
			return int32(cave), true
		}
	}
	return 0, false
}
