package scene

import (
	"image"
	"strconv"

	"daytwelve/core/app/wire"
	"daytwelve/core/picture/paint"
)

// A cell that a search has reached is written on like this, as far as its size allows:
//
//	c     12     its height, and the search's estimate
//	<  7         an arrow to its parent, and its cost so far
//
// These are the least sides, in CSS pixels, for the arrow and for the corners, whose
// small letters also need enough pixels of the device.
const (
	arrowSide    = 24
	cornerSide   = 26
	cornerPixels = 34
)

// drawWorkings writes a search's own numbers on the cells, and reports whether
// it did. If not, they get their letters.
func drawWorkings(pen paint.Pen, z closeUp) bool {
	if len(z.overlay.Workings.Ways) == 0 || z.marks.Kind != "search" {
		return false
	}
	ways := z.knownWays()
	for _, cell := range z.overlay.Route[:min(max(z.marks.Position-z.overlay.Expanded, 0), len(z.overlay.Route))] {
		if way, known := ways[cell]; known {
			way.Parent = -1 // the route stands where its arrow would
			ways[cell] = way
		}
	}
	for y := z.cells.Min.Y; y < z.cells.Max.Y; y++ {
		for x := z.cells.Min.X; x < z.cells.Max.X; x++ {
			cell := int32(y*z.Width + x)
			if way, known := ways[cell]; known {
				z.writeWay(pen, way)
			} else {
				pen.Label(z.centre(cell), z.letter(cell), min(0.42*z.side, 26*z.unit), z.side, z.ink(cell))
			}
		}
	}
	z.outlineStep(pen)
	return true
}

// knownWays returns the way that the search has by now to each cell in view.
func (z closeUp) knownWays() map[int32]wire.Way {
	ways := map[int32]wire.Way{}
	for _, way := range z.overlay.Workings.Ways {
		if int(way.Position) > z.marks.Position {
			break
		}
		if image.Pt(int(way.Cell)%z.Width, int(way.Cell)/z.Width).In(z.cells) {
			ways[way.Cell] = way
		}
	}
	return ways
}

func (z closeUp) letter(cell int32) string { return string(rune(z.Cells[cell])) }

func (z closeUp) writeWay(pen paint.Pen, way wire.Way) {
	centre, ink := z.centre(way.Cell), z.ink(way.Cell)
	ink.A = 1
	pen.Label(centre, strconv.Itoa(int(way.Cost)), max(0.38*z.side, 10*z.unit), max(0.6*z.side, 16*z.unit), ink)
	if way.Parent >= 0 && z.side >= arrowSide*z.unit {
		towards, _ := centre.Heading(z.centre(way.Parent))
		paint.Arrowhead(pen, centre.Offset(towards, 0.49*z.side, 0), towards, 0.17*z.side, ink)
	}
	if z.side < max(cornerSide*z.unit, cornerPixels) {
		return
	}
	corner, size := 0.31*z.side, 0.26*z.side
	pen.Label(centre.Plus(paint.Pt(-corner, -corner)), z.letter(way.Cell), size, z.side, ink.Faded(0.7))
	if way.Estimate >= 0 {
		pen.Label(centre.Plus(paint.Pt(0.27*z.side, -corner)), "+"+strconv.Itoa(int(way.Estimate)), size, 0.42*z.side, ink)
	}
}

// outlineStep frames the cell at work and the neighbour that it is looking at, and
// crosses out the steps that were too steep.
func (z closeUp) outlineStep(pen paint.Pen) {
	step, width := z.marks.Workings, max(0.055*z.side, 2*z.unit)
	for _, cell := range step.Offered {
		casedLines(pen, square(z.centre(cell), 0.44*z.side), 0.5*width)
	}
	for _, current := range step.Current {
		casedLines(pen, square(z.centre(current), 0.5*z.side), width)
		for _, cell := range step.Refused {
			edge, arm := z.centre(current).Towards(z.centre(cell), 0.5), 0.11*z.side
			corners := square(edge, arm)
			casedLines(pen, [][2]paint.Point{{corners[0][0], corners[2][0]}, {corners[1][0], corners[3][0]}}, width)
		}
	}
}

func square(centre paint.Point, half float64) (sides [][2]paint.Point) {
	corner := paint.Pt(half, half)
	for range 4 {
		next := paint.Pt(-corner.Y, corner.X)
		sides, corner = append(sides, [2]paint.Point{centre.Plus(corner), centre.Plus(next)}), next
	}
	return sides
}

// casedLines draws white on black, which shows on any cell in either theme.
func casedLines(pen paint.Pen, lines [][2]paint.Point, width float64) {
	for pass, colour := range []paint.Colour{paint.RGB(0x111a1e), paint.RGB(0xffffff)} {
		for _, line := range lines {
			pen.Line(line[0], line[1], width*float64(2-pass), colour)
		}
	}
}
