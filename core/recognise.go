package core

import (
	"bytes"

	"daytwelve/core/caves"
	"daytwelve/core/input"
)

// ErrBinary rejects an input that is not text.
var ErrBinary = &input.Error{Message: "this is a binary file, or UTF-16 without a byte order mark; save it as UTF-8 text"}

// guess is right for every valid input: only a row of a map is all letters.
func guess(text []byte) Kind {
	s := input.Scanner{Text: text}
	s.NextLine()
	for s.Pos < len(text) && text[s.Pos]|0x20-'a' < 26 {
		s.Pos++
	}
	if s.AtLineEnd() {
		return Hill
	}
	return Caves
}

// recognise says which puzzle a faulty text was meant to be, by a vote of its
// first lines, or that it is no puzzle at all.
func recognise(text []byte) (Kind, error) {
	if bytes.IndexByte(text, 0) >= 0 {
		return "", ErrBinary
	}
	lines, passages := 0, 0
	for _, line := range input.Lines(text) {
		if looksLikePassage(line) {
			passages++
		}
		if lines++; lines == 100 {
			break
		}
	}
	switch {
	case lines == 0:
		return "", &input.Error{Message: "the input is empty"}
	case 2*passages >= lines:
		return Caves, nil
	}
	return Hill, nil
}

// looksLikePassage accepts a dash, or two words whatever is between them.
func looksLikePassage(line []byte) bool {
	line = line[:min(len(line), 200)]
	words := bytes.FieldsFunc(line, func(r rune) bool { return r < '0' || r > '9' && r < 'A' || r == '_' || r == '|' })
	return len(words) == 2 || bytes.ContainsAny(line, caves.Dashes)
}
