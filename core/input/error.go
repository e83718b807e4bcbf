package input

import (
	"fmt"
	"unicode"
	"unicode/utf8"
)

// An Error says what is wrong with an input. Line and Col count from 1, Col in
// characters; both are 0 when no single place is to blame.
type Error struct {
	Line, Col int
	Message   string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("%d:%d: %s", e.Line, e.Col, e.Message)
}

// ErrorAt blames the character that starts at text[offset].
func ErrorAt(text []byte, offset int, format string, args ...any) *Error {
	line, start := 1, 0
	for i, c := range text[:offset] {
		if c == '\n' || c == '\r' && (i+1 == len(text) || text[i+1] != '\n') {
			line, start = line+1, i+1
		}
	}
	return &Error{line, 1 + utf8.RuneCount(text[start:offset]), fmt.Sprintf(format, args...)}
}

// Character names the character that text starts with, for a message.
func Character(text []byte) string {
	r, size := utf8.DecodeRune(text)
	switch {
	case r == utf8.RuneError && size <= 1:
		return "a byte that is not UTF-8 text"
	case r == ' ':
		return "a space"
	case r == '\t':
		return "a tab"
	case !unicode.IsPrint(r):
		return fmt.Sprintf("the invisible character %U", r)
	}
	return `"` + string(r) + `"`
}

// Quote returns the start of text in quotes, short and printable.
func Quote(text []byte) string {
	const most = 24
	if utf8.RuneCount(text[:min(len(text), utf8.UTFMax*most+1)]) > most {
		return fmt.Sprintf("%.*q…", most, text)
	}
	return fmt.Sprintf("%q", text)
}

// Plural returns "1 cave" or "2 caves".
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Grouped(fmt.Sprint(n)) + " " + noun
}

// Grouped puts thousands separators into a string of digits.
func Grouped(digits string) string {
	var out []byte
	for i := range len(digits) {
		if i > 0 && (len(digits)-i)%3 == 0 {
			out = append(out, ',')
		}
		out = append(out, digits[i])
	}
	return string(out)
}
