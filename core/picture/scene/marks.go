package scene

import "slices"

// drawMarks draws what lies over everything: S and E, the step
// that is pointed out, and the cursor. place gives a cell's centre on screen,
// and pin that of its marker.
func (t *terrain) drawMarks(c *Canvas, to lens, place, pin func(cell int32) Point) {
	th, marks, u := t.theme, t.view.Marks, to.unit
	radius := markerRadius(to)
	if route := t.route(); len(route) > 0 && !t.marked(route[0]) {
		badge(c, place(route[0]), radius*0.8, "a", th.route, th.casing)
	}
	for i, cells := range [][]int32{t.Starts, t.Ends} {
		for _, cell := range shown(cells) {
			c.Line(place(cell), pin(cell), 2*u, th.ink)
			badge(c, pin(cell), radius, "SE"[i:i+1], th.ink, th.background)
		}
	}
	if n := len(marks.Step); n > 0 && t.has(marks.Step[0]) && t.has(marks.Step[n-1]) {
		from, onto := place(marks.Step[0]), place(marks.Step[n-1])
		if marks.Kind == "search" {
			target(c, onto, max(to.scale*0.62, 5*u), u*0.7, th.ink, th.background)
		} else {
			if _, distance := heading(from, onto); distance < 2*to.scale {
				from, onto = midway(from, onto), midway(from, onto)
			}
			target(c, from, max(to.scale*1.3, 17*u), u, th.frontier, th.shadow)
			target(c, onto, max(to.scale*1.3, 17*u), u, th.frontier, th.shadow)
		}
	}
	if cursor := t.view.Cursor; cursor.Kind == "cell" && t.has(cursor.Index) {
		target(c, place(cursor.Index), max(to.scale*0.72, 6*u), u*0.7, th.ink, th.background)
	}
}

// wrongWalk returns the faulty route that is marked, if any.
func (t *terrain) wrongWalk() []int32 {
	if marks := t.view.Marks; marks.Kind == "wrong" && !slices.ContainsFunc(marks.Walk, func(cell int32) bool { return !t.has(cell) }) {
		return marks.Walk
	}
	return nil
}

func routeWidth(to lens) float64 { return clamp(to.scale*0.34, 2*to.unit, 9*to.unit) }
func markerRadius(to lens) float64 {
	return clamp(to.scale*0.8, 7.5*to.unit, max(13*to.unit, to.scale*0.3))
}

// drawWalk draws a line through cells, with a casing. Where it wraps round the
// map it is broken.
func (t *terrain) drawWalk(c *Canvas, cells []int32, place func(int32) Point, width, casing float64, colour Colour) {
	step := func(i int) Point { from := t.centre(cells[i-1]); return plus(t.centre(cells[i]), pt(-from.X, -from.Y)) }
	for pass, colour := range []Colour{t.theme.casing, colour} {
		for i := 0; i+1 < len(cells); {
			j := i + 1
			if way := step(j); way.X*way.X+way.Y*way.Y > 9 {
				i++
				continue
			}
			for !t.view.ThreeD && j+1 < len(cells) && step(j+1) == step(j) {
				j++
			}
			c.Line(place(cells[i]), place(cells[j]), width+casing*float64(1-pass), colour)
			i = j
		}
	}
}
