package input

import (
	"fmt"
	"unicode"
	"unicode/utf8"
)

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
	case r == '"':
		return "a quotation mark"
	case !unicode.IsPrint(r) || Invisible(r):
		return fmt.Sprintf("the invisible character %U", r)
	}
	return `"` + string(r) + `"`
}

// Invisible reports whether a character that counts as a letter or a mark shows nothing.
func Invisible(r rune) bool {
	return r >= 0x300 && unicode.In(r, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// Quote returns the start of text in quotes, short and printable.
func Quote(text []byte) string {
	const most = 24
	if utf8.RuneCount(text[:min(len(text), utf8.UTFMax*most+1)]) > most {
		return fmt.Sprintf("%.*q…", most, text)
	}
	return fmt.Sprintf("%q", text)
}
