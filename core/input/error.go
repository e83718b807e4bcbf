package input

import (
	"bytes"
	"fmt"
	"unicode/utf8"
)

// An Error says what is wrong with an input. Line and Col count from 1, Col in
// characters; both are 0 when no single place is to blame.
type Error struct {
	Line, Col int
	Message   string

	offset int
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("%d:%d: %s", e.Line, e.Col, e.Message)
}

// ErrorAt blames the character that starts at text[offset].
func ErrorAt(text []byte, offset int, format string, args ...any) *Error {
	before := text[:offset]
	column := utf8.RuneCount(before[bytes.LastIndexAny(before, "\r\n")+1:])
	return &Error{1 + LineBreaks(before), 1 + column, fmt.Sprintf(format, args...), offset}
}

// Excerpt returns the characters around the place that e blames in text.
func (e *Error) Excerpt(text []byte) string {
	const reach = 30
	if e.Line == 0 {
		return ""
	}
	around := text[max(e.offset-reach, 0):min(e.offset+reach, len(text))]
	at := min(e.offset, reach)
	if end := bytes.IndexAny(around[at:], "\r\n"); end >= 0 {
		around = around[:at+end]
	}
	return string(bytes.ToValidUTF8(around[bytes.LastIndexAny(around, "\r\n")+1:], []byte("\ufffd")))
}

// LineBreaks counts the LF, CRLF and CR in text.
func LineBreaks(text []byte) int {
	return bytes.Count(text, []byte("\n")) + bytes.Count(text, []byte("\r")) - bytes.Count(text, []byte("\r\n"))
}
