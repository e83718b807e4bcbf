package input

import (
	"bytes"
	"errors"
	"sort"
	"unicode"
	"unicode/utf8"
)

// Dashes holds the characters that may stand between two caves.
const Dashes = "-\u2010\u2011\u2012\u2013\u2014\u2212"

// An Unwrapped is the puzzle text that was found inside another text, with the
// place that each of its bytes came from.
type Unwrapped struct {
	Text []byte

	source []byte
	runs   []run
}

// A run says that Text from at on was copied from source at from.
type run struct{ at, from int32 }

// Unwrap takes a puzzle out of source code, and puts back line breaks that became
// \n or spaces. It returns nil if text is in none of those forms, and an error
// beside what it found if there is code that it cannot safely pass over.
func Unwrap(text []byte) (*Unwrapped, error) {
	u := &Unwrapped{source: text}
	first, inCode := firstQuote(text)
	var err error
	switch {
	case inCode:
		err = u.readLiterals(first)
	case bytes.Contains(text, []byte(`\n`)):
		u.unescape(0, len(text))
	default:
		u.copy(0, len(text))
	}
	u.breakAtSpaces()
	if bytes.Equal(u.Text, text) || u.isCells() {
		return nil, nil
	}
	return u, err
}

// Blame moves the place of an error about Text to the text it was found in.
func (u *Unwrapped) Blame(err error) error {
	bad, ok := errors.AsType[*Error](err)
	if !ok || bad.Line == 0 {
		return err
	}
	r := u.runs[sort.Search(len(u.runs), func(i int) bool { return int(u.runs[i].at) > bad.offset })-1]
	return ErrorAt(u.source, min(int(r.from)+bad.offset-int(r.at), len(u.source)), "%s", bad.Message)
}

// Clean returns Text as it would be saved: only its lines, each with a line feed.
func (u *Unwrapped) Clean() []byte {
	clean := make([]byte, 0, len(u.Text)+1)
	for _, line := range Lines(u.Text) {
		clean = append(append(clean, line...), '\n')
	}
	return clean
}

// copy takes some bytes of the source as they are.
func (u *Unwrapped) copy(from, to int) { u.put(from, u.source[from:to]...) }

// put adds bytes that stand for the source at from.
func (u *Unwrapped) put(from int, text ...byte) {
	next := run{int32(len(u.Text)), int32(from)}
	if n := len(u.runs); n == 0 || u.runs[n-1].from-u.runs[n-1].at != next.from-next.at {
		u.runs = append(u.runs, next)
	}
	u.Text = append(u.Text, text...)
}

// breakAtSpaces makes a line of each word of a text that is one line. Spaces
// beside a dash are part of a passage, and stay.
func (u *Unwrapped) breakAtSpaces() {
	var only []byte
	for _, line := range Lines(u.Text) {
		if only != nil {
			return
		}
		only = line
	}
	isDash := func(r rune, _ int) bool { return bytes.ContainsRune([]byte(Dashes), r) }
	if len(bytes.Fields(only[:min(len(only), 1<<16)])) == 2 && !bytes.ContainsAny(only, Dashes+"SE") {
		return // more likely a passage without its hyphen
	}
	for {
		space := bytes.IndexFunc(only, unicode.IsSpace)
		if space < 0 {
			return
		}
		rest := bytes.TrimLeftFunc(only[space:], unicode.IsSpace)
		if !isDash(utf8.DecodeLastRune(only[:space])) && !isDash(utf8.DecodeRune(rest)) {
			for i := space; i < len(only)-len(rest); i++ {
				only[i] = '\n'
			}
		}
		only = rest
	}
}

// isCells reports whether every line is one character. They are then the cells
// of a map whose width has been lost.
func (u *Unwrapped) isCells() bool {
	for _, line := range Lines(u.Text) {
		if len(line) > 1 {
			return false
		}
	}
	return true
}
