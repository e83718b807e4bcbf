package scene

import (
	"image"
	"math"

	"daytwelve/core/picture/paint"
)

// An edge is what lies between two neighbouring cells.
type edge struct {
	drop    int  // from the northern or western one to the other, up to steepestEdge
	outline bool // of the overlay's area
}

const steepestEdge = 6 // levels

var edgeDarkness = [steepestEdge + 1]float32{1: 0.09, 0.3, 0.55, 0.62, 0.68, 0.72}

// drawEdges draws cliffs, their shadows and the outline of the area, along the
// lines between rows or, if upright, between columns. Equal edges in a line are
// drawn as one.
func (f *flat) drawEdges(pen paint.Pen, cells image.Rectangle, upright bool) {
	along, across, side := 1, f.Width, f.to.scale
	place := func(position, line float64) point { return f.to.screen(pt(position, line)) }
	if upright {
		along, across = across, along
		cells = image.Rect(cells.Min.Y, cells.Min.X, cells.Max.Y, cells.Max.X)
		place = func(position, line float64) point { return f.to.screen(pt(line, position)) }
	}
	var facet paint.Facet
	strip := func(from, until int, near, far float64, nearColour, farColour colour) {
		a, b := float64(from), float64(until)
		facet.Corners = [4]point{place(a, near), place(b, near), place(b, far), place(a, far)}
		facet.Colours = [4]colour{nearColour, nearColour, farColour, farColour}
		pen.Facet(&facet)
	}
	thickness, strength := math.Round(clamp(side/12, 1, 3*f.to.unit))/side, float32(min(1, side/8))
	shadow := f.theme.shadow

	for line := max(cells.Min.Y, 1); line < cells.Max.Y; line++ {
		at, from, run := float64(line), cells.Min.X, edge{}
		for position := cells.Min.X; position <= cells.Max.X; position++ {
			var e edge
			if cell := line*across + position*along; position < cells.Max.X {
				e.drop = clamp(int(f.Cells[cell-across])-int(f.Cells[cell]), -steepestEdge, steepestEdge)
				e.outline = len(f.Area) > 0 && f.Area[cell-across] != f.Area[cell]
			}
			if e == run {
				continue
			}
			if run.drop >= 2 {
				strip(from, position, at, at+0.25+0.11*float64(run.drop), shadow.Faded(0.2+0.03*float32(run.drop)), shadow.Faded(0))
			}
			switch height := max(run.drop, -run.drop); {
			case run.outline:
				strip(from, position, at-thickness, at+thickness, f.theme.route, f.theme.route)
			case height > 0:
				c := shadow.Faded(edgeDarkness[height] * strength)
				strip(from, position, at-thickness/2, at+thickness/2, c, c)
			}
			from, run = position, e
		}
	}
}
