package hill

import (
	"slices"

	"daytwelve/core/input"
)

// An Editor changes cells of a map's text, and leaves the rest as it was typed.
type Editor struct {
	Text  []byte
	width int
	rows  []int // the offset of each row in Text
}

// NewEditor copies text, which must be a valid map.
func NewEditor(text []byte) *Editor {
	e := &Editor{Text: slices.Clone(text)}
	for offset, line := range input.Lines(text) {
		e.width, e.rows = len(line), append(e.rows, offset)
	}
	return e
}

// letter returns a cell's place in Text, or a throwaway one off the map.
func (e *Editor) letter(cell int32) *byte {
	if uint(cell) >= uint(e.width*len(e.rows)) {
		return new(byte)
	}
	return &e.Text[e.rows[int(cell)/e.width]+int(cell)%e.width]
}

// Raise lifts a cell by some levels, within a to z. S and E keep their heights.
func (e *Editor) Raise(cell int32, levels int) {
	if c := e.letter(cell); *c >= Lowest {
		*c = byte(min(max(int(*c)+levels, Lowest), Highest))
	}
}

// Move takes an S or E to another cell, and leaves ground of its height behind.
// It does nothing if that would cover another S or E.
func (e *Editor) Move(from, to int32) {
	mark, ground := e.letter(from), e.letter(to)
	switch {
	case *ground < Lowest:
	case *mark == 'S':
		*mark, *ground = Lowest, 'S'
	case *mark == 'E':
		*mark, *ground = Highest, 'E'
	}
}
