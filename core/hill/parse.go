package hill

import "daytwelve/core/input"

// Parse reads decoded text into m, reusing its memory.
func (m *Map) Parse(text []byte) error {
	s := input.Scanner{Text: text}
	s.NextLine()
	m.Width, m.Height = len(s.Rest()), 0
	m.Starts, m.Ends = m.Starts[:0], m.Ends[:0]
	if m.Width > input.MaxCells {
		return errTooManyCells
	}
	pad := margin(m.Width)
	size := min(len(text), input.MaxCells) + 2*pad
	m.padded = resize(m.padded[:0], size)

	n := 0
	for ; s.NextLine(); n += m.Width {
		if n+m.Width > input.MaxCells {
			return errTooManyCells
		}
		row := s.Pos
		s.Pos += m.Width
		if s.Pos > len(text) || !m.readRow(m.padded[pad+n:][:m.Width], text[row:], n) || !s.AtLineEnd() {
			return oddLine(text)
		}
		m.Height++
	}
	m.Cells = m.padded[pad:][:n]
	clear(m.padded[:pad])
	clear(m.padded[pad+n:][:pad])
	if len(m.Starts) > 1 && len(m.Ends) > 1 {
		return twoMaps(text)
	}
	return m.missingMark()
}

// readRow copies the row that text starts with, whose first cell is first, and
// reports whether it is all map letters.
func (m *Map) readRow(dst, text []byte, first int) bool {
	copy(dst, text)
	for x := input.SmallLetters(text); x < len(dst); x += 1 + input.SmallLetters(text[x+1:]) {
		switch text[x] {
		case 'S':
			dst[x], m.Starts = Lowest, append(m.Starts, int32(first+x))
		case 'E':
			dst[x], m.Ends = Highest, append(m.Ends, int32(first+x))
		default:
			return false
		}
	}
	return true
}
