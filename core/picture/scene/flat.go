package scene

import (
	"image"
	"math"

	"daytwelve/core/app/wire"
)

// flat is the map seen from above, with a cell as the unit.
type flat struct {
	*terrain
	tiles *tileCache
}

// The detail that appears as cells get larger.
const (
	mostEdgedCells = 40_000 // in view, for cliffs to be drawn
	letterSize     = 17     // CSS pixels to a cell, for letters to be drawn
)

func (f flat) bounds() (low, high Point) { return Point{}, pt(float64(f.Width), float64(f.Height)) }
func (f flat) zoomLimit() float64        { return 140 }

func (f flat) pick(at Point, to lens) wire.Picked {
	if marker, ok := f.pickMarker(at, markerRadius(to)/to.scale, f.centre); ok {
		return marker
	}
	return f.picked(int(math.Floor(at.X)), int(math.Floor(at.Y)))
}

func (f flat) next(from wire.Target, dx, dy int) (wire.Target, Point) {
	to := f.neighbour(from, dx, dy)
	return to, f.centre(to.Index)
}

// cellsIn returns the cells between two corners on the screen, and one more all round.
func (f flat) cellsIn(low, high Point, to lens) image.Rectangle {
	low, high = to.world(low), to.world(high)
	return image.Rect(int(low.X)-1, int(low.Y)-1, int(high.X)+2, int(high.Y)+2).Intersect(image.Rect(0, 0, f.Width, f.Height))
}

func (f flat) draw(c *Canvas, to lens) {
	cells, inView := f.cellsIn(c.low, c.high, to), f.cellsIn(Point{}, to.size, to)
	f.drawBitmap(c, to, cells)
	if inView.Dx()*inView.Dy() <= mostEdgedCells && to.scale >= 1.5 {
		f.drawEdges(c, to, cells, false)
		f.drawEdges(c, to, cells, true)
	}
	place := func(cell int32) Point { return to.screen(f.centre(cell)) }
	// A wrong route goes under the right one, and shows as its border where they agree.
	width, casing := routeWidth(to), 0.6*routeWidth(to)
	if wrong := f.wrongWalk(); wrong != nil {
		f.drawWalk(c, wrong, place, 2.2*width, casing, f.theme.wrong)
		width, casing = 0.7*width, 0.5*width
	}
	f.drawWalk(c, f.route(), place, width, casing, f.theme.route)
	if to.scale >= letterSize*to.unit {
		f.drawLetters(c, to, cells)
	}
	f.drawMarks(c, to, place, place)
}

func (f flat) drawBitmap(c *Canvas, to lens, cells image.Rectangle) {
	step := 1
	for float64(step)*to.scale < 0.75*to.unit {
		step *= 2
	}
	f.tiles.frame++
	span := tileSide * step
	for y := cells.Min.Y / span; y*span < cells.Max.Y; y++ {
		for x := cells.Min.X / span; x*span < cells.Max.X; x++ {
			corner := image.Pt(x*span, y*span)
			part := image.Rectangle{corner, corner.Add(image.Pt(span, span))}.Intersect(cells)
			texel := func(p image.Point) Point {
				return pt(float64(p.X-corner.X)/float64(step), float64(p.Y-corner.Y)/float64(step))
			}
			// A map one cell thick stays visible.
			low, high := to.screen(pt(float64(part.Min.X), float64(part.Min.Y))), to.screen(pt(float64(part.Max.X), float64(part.Max.Y)))
			high = pt(max(high.X, low.X+1), max(high.Y, low.Y+1))
			// A pixel exactly on the edge of a tile must not sample beyond it.
			const inset = 1.0 / 256
			from, until := plus(texel(part.Min), pt(inset, inset)), plus(texel(part.Max), pt(-inset, -inset))
			c.image(f.tiles.get(f.terrain, tileKey{step, x, y}), from, until, low, high, rgb(0xffffff))
		}
	}
}

// An edge is what lies between two neighbouring cells.
type edge struct {
	drop    int  // from the northern or western one to the other, up to 6 levels
	outline bool // of the overlay's area
}

// drawEdges draws cliffs, their shadows and the outline of the area, along the
// lines between rows or, if upright, between columns. Equal edges in a line are
// drawn as one.
func (f flat) drawEdges(c *Canvas, to lens, cells image.Rectangle, upright bool) {
	along, across := 1, f.Width
	place := func(position, line float64) Point { return to.screen(pt(position, line)) }
	if upright {
		along, across = across, along
		cells = image.Rect(cells.Min.Y, cells.Min.X, cells.Max.Y, cells.Max.X)
		place = func(position, line float64) Point { return to.screen(pt(line, position)) }
	}
	strip := func(from, until int, near, far float64, nearColour, farColour Colour) {
		a, b := float64(from), float64(until)
		c.quad(place(a, near), place(b, near), place(b, far), place(a, far), nearColour, farColour)
	}
	pixel := 1 / to.scale
	thickness, strength := math.Round(clamp(to.scale/12, 1, 3*to.unit))*pixel, float32(min(1, to.scale/8))
	shadow := f.theme.shadow

	for line := max(cells.Min.Y, 1); line < cells.Max.Y; line++ {
		at, from, run := float64(line), cells.Min.X, edge{}
		for position := cells.Min.X; position <= cells.Max.X; position++ {
			var e edge
			if cell := line*across + position*along; position < cells.Max.X {
				e.drop = clamp(int(f.Cells[cell-across])-int(f.Cells[cell]), -6, 6)
				e.outline = len(f.Area) > 0 && f.Area[cell-across] != f.Area[cell]
			}
			if e == run {
				continue
			}
			if run.drop >= 2 {
				strip(from, position, at, at+0.25+0.11*float64(run.drop), shadow.faded(0.2+0.03*float32(run.drop)), Colour{})
			}
			switch height := max(run.drop, -run.drop); {
			case run.outline:
				strip(from, position, at-thickness, at+thickness, f.theme.route, f.theme.route)
			case height > 0:
				colour := shadow.faded([...]float32{1: 0.09, 0.3, 0.55, 0.62, 0.68, 0.72}[height] * strength)
				strip(from, position, at-thickness/2, at+thickness/2, colour, colour)
			}
			from, run = position, e
		}
	}
}

func (f flat) drawLetters(c *Canvas, to lens, cells image.Rectangle) {
	onRoute := map[int32]bool{}
	for _, cell := range f.route() {
		if centre := f.centre(cell); image.Pt(int(centre.X), int(centre.Y)).In(cells) {
			onRoute[cell] = true
		}
	}
	size := min(to.scale*0.52, 26*to.unit)
	for cell := range onRoute {
		disc(c, to.screen(f.centre(cell)), size*0.62, f.theme.route)
	}
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			cell, ink := y*f.Width+x, f.theme.shadow.faded(0.75)
			if ground := f.colour(cell); onRoute[int32(cell)] || f.painting() && f.painted(cell) == 1 {
				ink = f.theme.casing
			} else if ground.R+2*ground.G+ground.B < 2 {
				ink = rgb(0xffffff).faded(0.7)
			}
			const alphabet = "abcdefghijklmnopqrstuvwxyz"
			c.Label(plus(to.screen(f.centre(int32(cell))), pt(0, -0.06*size)), alphabet[f.Cells[cell]-'a':][:1], size, to.scale, ink)
		}
	}
}
