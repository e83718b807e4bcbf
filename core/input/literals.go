package input

import (
	"bytes"
	"unicode/utf8"
)

// Source code is read as
//
//	declaration   literal  glue  literal  ...   tail
//	rows = [      "Sab"    ,     "cdE"          ].join("\n");
//
// in no language in particular. Whatever is passed over must be unable to hold
// a line of the puzzle, so that none is ever dropped in silence.

const quotes = "\"'`“‘"

// firstQuote returns where the first literal opens, and whether all that comes
// before it is a declaration.
func firstQuote(text []byte) (int, bool) {
	const longestDeclaration = 3 // lines
	lines := 0
	for offset, line := range Lines(text) {
		if bytes.HasPrefix(line, []byte("//")) {
			continue
		}
		lifetime := bytes.Index(line, []byte("&'static")) + 1
		if lifetime > 0 {
			offset, line = offset+lifetime+1, line[lifetime+1:]
		}
		if at := bytes.IndexAny(line, quotes); at >= 0 {
			return offset + at, opens(withoutPrefix(line[:at]))
		}
		lines++
		if !opens(line) || lines > longestDeclaration {
			break
		}
	}
	return 0, false
}

// opens reports whether a value can follow some code.
func opens(code []byte) bool {
	code = bytes.TrimRight(code, " \t\\")
	return len(code) == 0 || bytes.ContainsAny(code[len(code)-1:], "=[({") || bytes.HasSuffix(code, []byte("<-")) || string(code) == "return"
}

// withoutPrefix drops what marks a literal as raw, or as bytes.
func withoutPrefix(code []byte) []byte {
	for _, prefix := range []string{"String.raw", "r#", "r", "b", "f", "@"} {
		if rest, ok := bytes.CutSuffix(code, []byte(prefix)); ok && opens(rest) {
			return rest
		}
	}
	return code
}

// readLiterals reads every literal from the one at source[at] on. Each is a row
// or more, except that those with line breaks of their own are joined end to end.
func (u *Unwrapped) readLiterals(at int) error {
	for joined := bytes.Contains(u.source[at:], []byte(`\n"`)) || bytes.Contains(u.source[at:], []byte(`\n'`)); ; {
		from, closer := u.openQuote(at)
		length := bytes.Index(u.source[from:], closer)
		if length < 0 {
			u.unescape(from, len(u.source))
			return ErrorAt(u.source, at, "this quotation mark is never closed; copy the whole string, or only what is inside it")
		}
		u.unescape(from, from+length)
		end := from + length + len(closer)
		next, comma := u.skipGlue(end)
		if comma || !joined {
			u.put(from+length, '\n')
		}
		if r, _ := utf8.DecodeRune(u.source[next:]); !bytes.ContainsRune([]byte(quotes), r) {
			return u.checkTail(next)
		}
		at = next
	}
}

// openQuote returns where the content of a literal begins, and what ends it.
func (u *Unwrapped) openQuote(at int) (from int, closer []byte) {
	r, size := utf8.DecodeRune(u.source[at:])
	if size > 1 {
		return at + size, utf8.AppendRune(nil, r+1) // a curly quote
	}
	if triple := bytes.Repeat(u.source[at:at+1], 3); bytes.HasPrefix(u.source[at:], triple) {
		return at + 3, triple
	}
	return at + 1, u.source[at : at+1]
}

// unescape copies the content of a literal. It leaves escapes that it does not
// know, for the parser to blame.
func (u *Unwrapped) unescape(from, to int) {
	for {
		plain := bytes.IndexByte(u.source[from:to], '\\')
		if plain < 0 || from+plain+1 == to {
			u.copy(from, to)
			return
		}
		u.copy(from, from+plain)
		from += plain
		switch u.source[from+1] {
		case 'n', 'r':
			u.put(from, '\n')
		case '\n', '\r': // the line goes on
			from = to - len(bytes.TrimLeft(u.source[from+1:to], "\r\n \t"))
			continue
		default:
			u.copy(from, from+2)
		}
		from += 2
	}
}

// skipGlue passes over what stands between literals, and reports a comma in it.
func (u *Unwrapped) skipGlue(at int) (next int, comma bool) {
	s := Scanner{Text: u.source, Pos: at}
	for s.NextLine() {
		switch rest := u.source[s.Pos:]; {
		case bytes.HasPrefix(rest, []byte("//")):
			s.Pos += len(s.Rest())
		case rest[0] == ',':
			s.Pos, comma = s.Pos+1, true
		case rest[0] == '+' || rest[0] == '\\':
			s.Pos++
		default:
			return s.Pos, comma
		}
	}
	return s.Pos, comma
}

// checkTail accepts closing brackets and a chain of calls.
func (u *Unwrapped) checkTail(at int) error {
	for offset, line := range Lines(u.source[at:]) {
		rest := bytes.TrimLeft(line, "])};, ")
		chain := bytes.HasPrefix(rest, []byte(".")) && !bytes.ContainsAny(rest, "=")
		if len(rest) > 0 && !chain && !bytes.HasPrefix(rest, []byte("//")) && rest[0] != '#' {
			return ErrorAt(u.source, at+offset+len(line)-len(rest),
				"this is source code with more in it than one input; paste only the string, or the list of rows")
		}
	}
	return nil
}
