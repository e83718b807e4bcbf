package edit

import (
	"slices"

	"daytwelve/core"
	"daytwelve/core/app/wire"
	"daytwelve/core/hill"
	"daytwelve/core/input"
)

// A sheet is a map's text, in which cells can be changed and the rest stays as it was typed.
type sheet struct {
	text  []byte
	width int
	rows  []int // the offset of each row in text
}

func editMap(p *core.Puzzle, e wire.Edit) (wire.Edited, error) {
	s := sheet{text: slices.Clone(p.Text), width: p.Map.Width}
	for offset := range input.Lines(s.text) {
		s.rows = append(s.rows, offset)
	}
	cells := indices(e.Targets, "cell", len(p.Map.Cells))
	switch {
	case len(cells) == 0:
	case e.Tool == "move":
		s.move(cells[0], cells[len(cells)-1])
	case e.Tool == "raise":
		s.paint(cells, func(height byte) byte { return height + 1 })
	case e.Tool == "lower":
		s.paint(cells, func(height byte) byte { return height - 1 })
	case e.Tool == "paint" && len(e.Text) == 1:
		s.paint(cells, func(byte) byte { return e.Text[0] })
	}
	return wire.Edited{Bytes: s.text}, nil
}

func (s sheet) letter(cell int32) *byte { return &s.text[s.rows[int(cell)/s.width]+int(cell)%s.width] }

// paint changes each cell once, within a to z. S and E keep their heights.
func (s sheet) paint(cells []int32, change func(height byte) byte) {
	for _, cell := range slices.Compact(slices.Sorted(slices.Values(cells))) {
		if c := s.letter(cell); *c >= hill.Lowest {
			*c = min(max(change(*c), hill.Lowest), hill.Highest)
		}
	}
}

// move takes an S or E to another cell, and leaves ground of its height behind.
// It does nothing if that would cover another S or E.
func (s sheet) move(from, to int32) {
	mark, ground := s.letter(from), s.letter(to)
	switch {
	case *ground < hill.Lowest:
	case *mark == 'S':
		*mark, *ground = hill.Lowest, 'S'
	case *mark == 'E':
		*mark, *ground = hill.Highest, 'E'
	}
}
