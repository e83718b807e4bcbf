package input

import (
	"bytes"
	"strconv"
)

// ErrBinary rejects an input that is not text.
var ErrBinary = &Error{Message: "this is a binary file, or UTF-16 without a byte order mark; save it as UTF-8 text"}

// What the site sends in place of an input, in lower case.
var siteMessages = []string{"log in to get your puzzle input", "before it unlocks", "404 not found", "500 internal server error"}

// Foreign recognises what people save or paste in place of an input, and says
// which it is. It returns nil for any other text.
func Foreign(text []byte) error {
	s := Scanner{Text: text}
	s.NextLine()
	opening := bytes.ToLower(text[s.Pos:min(s.Pos+400, len(text))])
	switch {
	case bytes.IndexByte(text, 0) >= 0:
		return ErrBinary
	case len(opening) == 0:
		return &Error{Message: "the input is empty"}
	case bytes.HasPrefix(opening, []byte(`{\rtf`)):
		return ErrorAt(text, s.Pos, "this is rich text (RTF); save it as plain text")
	case isMarkup(opening):
		return ErrorAt(text, s.Pos, "this is a saved web page; copy the input from the page, or save it as plain text")
	case isNumbered(text):
		return ErrorAt(text, s.Pos, "the lines are numbered; copy them again without the numbers")
	}
	for _, message := range siteMessages {
		if bytes.Contains(opening, []byte(message)) {
			return &Error{Message: "this is a message from the site, not an input; log in there and get the input again"}
		}
	}
	return nil
}

func isMarkup(opening []byte) bool {
	for _, tag := range []string{"<!", "<?xml", "<html", "<head", "<meta", "<body", "<pre", "<code", "<div", "<p>", "<span"} {
		if bytes.HasPrefix(opening, []byte(tag)) {
			return true
		}
	}
	return false
}

// isNumbered reports whether the first lines start with rising numbers, and
// have more on them. The numbers may skip a blank line.
func isNumbered(text []byte) bool {
	lines, last := 0, 0
	for _, line := range Lines(text) {
		rest := bytes.TrimLeft(line, "0123456789")
		n, err := strconv.Atoi(string(line[:len(line)-len(rest)]))
		if err != nil || !bytes.ContainsFunc(rest, isLetter) || lines > 0 && n != last+1 && n != last+2 {
			return false
		}
		lines, last = lines+1, n
		if lines == 4 {
			break
		}
	}
	return lines > 1
}

func isLetter(r rune) bool { return uint32(r|0x20-'a') < 26 }
