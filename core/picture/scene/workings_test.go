package scene

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"daytwelve/core/app/wire"
	"daytwelve/core/picture/paint"
)

// A transcript is a Pen that notes which cell of a row each label and arrow is on.
type transcript struct {
	paint.Pen
	side float64
	seen []string
}

func (t *transcript) Label(at paint.Point, text string, _, _ float64, _ paint.Colour) {
	t.seen = append(t.seen, fmt.Sprint(int(at.X/t.side), ":", text))
}

func (t *transcript) Fill(outline []paint.Point, _ float64, _ paint.Colour) {
	cell, side := int(outline[0].X/t.side), "<"
	if outline[0].X > (float64(cell)+0.5)*t.side {
		side = ">"
	}
	t.seen = append(t.seen, fmt.Sprint(cell, ":", side))
}

func TestCellsShowWhatTheSearchKnowsSoFar(t *testing.T) {
	overlay := &wire.Overlay{Expanded: 9, Workings: wire.Workings{Ways: []wire.Way{
		{Position: 0, Cell: 0, Parent: -1, Cost: 0, Estimate: 5},
		{Position: 1, Cell: 1, Parent: 0, Cost: 7, Estimate: 4},
		{Position: 3, Cell: 1, Parent: 2, Cost: 6, Estimate: 4},
	}}}
	for _, test := range []struct {
		position int
		side     float64
		want     []string
	}{
		{0, 20, []string{"0:0", "1:b", "2:c"}},
		{2, 30, []string{"0:0", "1:7", "1:<", "2:c"}},
		{3, 60, []string{"0:0", "0:a", "0:+5", "1:6", "1:>", "1:b", "1:+4", "2:c"}},
	} {
		pen := &transcript{side: test.side}
		drawWorkings(pen, closeUp{
			Picture: &wire.Picture{Width: 3, Height: 1, Cells: []byte("abc")}, overlay: overlay,
			marks: &wire.Marks{Kind: "search", Position: test.position}, cells: image.Rect(0, 0, 3, 1), side: test.side, unit: 1,
			centre: func(cell int32) paint.Point { return paint.Pt((float64(cell)+0.5)*test.side, 0) },
			ink:    func(int32) paint.Colour { return paint.Colour{} },
		})
		if !slices.Equal(pen.seen, test.want) {
			t.Errorf("at %d: got %v, want %v", test.position, pen.seen, test.want)
		}
	}
}
