package input

import (
	"bytes"
	"iter"
	"unicode"
	"unicode/utf8"
)

// A Scanner steps over everything that is not puzzle: line endings of any
// kind, blank lines, indentation, code fences and comments. Parsers read the
// content from Text[Pos:] themselves, so clean text is looked at only once.
type Scanner struct {
	Text []byte
	Pos  int
}

// NextLine moves to the first character of the next line with content, and
// reports whether there is one. Pos must be at the start or the end of a line.
func (s *Scanner) NextLine() bool {
	for s.Pos < len(s.Text) {
		switch c := s.Text[s.Pos]; {
		case c|0x20-'a' < 26:
			return true
		case c == '\n' || c == '\r':
			s.Pos++
		case c == '#' || c == '`' && isFence(s.Rest()):
			s.Pos += len(s.Rest())
		default:
			before := s.Pos
			s.SkipSpaces()
			if s.Pos == before {
				return true
			}
		}
	}
	return false
}

// SkipSpaces moves past white space within the line.
func (s *Scanner) SkipSpaces() {
	for s.Pos < len(s.Text) {
		r, size := utf8.DecodeRune(s.Text[s.Pos:])
		if r == '\n' || r == '\r' || !unicode.IsSpace(r) {
			return
		}
		s.Pos += size
	}
}

// AtLineEnd moves past trailing spaces and reports whether the line ends there.
func (s *Scanner) AtLineEnd() bool {
	return s.Pos < len(s.Text) && s.Text[s.Pos] == '\n' || s.endsAfterSpaces()
}

func (s *Scanner) endsAfterSpaces() bool {
	s.SkipSpaces()
	return s.Pos == len(s.Text) || s.Text[s.Pos] == '\n' || s.Text[s.Pos] == '\r'
}

// Rest returns the rest of the line, without trailing spaces.
func (s *Scanner) Rest() []byte {
	rest := s.Text[s.Pos:]
	for i, c := range rest {
		if c == '\n' || c == '\r' {
			rest = rest[:i]
			break
		}
	}
	return bytes.TrimRightFunc(rest, unicode.IsSpace)
}

// Lines yields the offset and the content of each line that has any.
func Lines(text []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		for s := (Scanner{Text: text}); s.NextLine(); {
			line := s.Rest()
			if !yield(s.Pos, line) {
				return
			}
			s.Pos += len(line)
		}
	}
}

// isFence accepts backticks and a language tag. Anything longer could be a
// line of the puzzle, which must not be dropped in silence.
func isFence(line []byte) bool {
	const longestTag = 10
	tag := bytes.TrimLeft(line, "`")
	ticks := len(line) - len(tag)
	tag = bytes.TrimSpace(tag)
	notTag := func(r rune) bool { return r < 'a' || r > 'z' }
	return ticks >= 3 && len(tag) <= longestTag && !bytes.ContainsFunc(tag, notTag)
}
