package hill

import (
	"encoding/binary"

	"daytwelve/core/input"
)

// Each byte of a word, for working on eight cells at once.
const (
	ones = 0x0101010101010101
	tops = 0x8080808080808080
)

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
		if s.Pos > len(text) || !m.readRow(m.padded[pad+n:][:m.Width], text[row:s.Pos], n) || !s.AtLineEnd() {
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

// readRow copies a row whose first cell is first, and reports whether it is
// all map letters.
func (m *Map) readRow(dst, row []byte, first int) bool {
	for x := 0; x < len(row); x++ {
		x += copyHeights(dst[x:], row[x:])
		if x == len(row) {
			break
		}
		switch row[x] {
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

// copyHeights copies the run of a to z that src starts with, and returns its length.
func copyHeights(dst, src []byte) int {
	n := 0
	for ; n+8 <= len(src); n += 8 {
		word := binary.LittleEndian.Uint64(src[n : n+8])
		if !allHeights(word) {
			break
		}
		binary.LittleEndian.PutUint64(dst[n:n+8], word)
	}
	if last := len(src) - 8; last >= 0 && n > last {
		if word := binary.LittleEndian.Uint64(src[last:]); allHeights(word) {
			binary.LittleEndian.PutUint64(dst[last:], word)
			return len(src)
		}
	}
	for ; n < len(src) && src[n]-Lowest <= Highest-Lowest; n++ {
		dst[n] = src[n]
	}
	return n
}

func allHeights(word uint64) bool {
	return ((word-Lowest*ones)|(word+(127-Highest)*ones)|word)&tops == 0
}
