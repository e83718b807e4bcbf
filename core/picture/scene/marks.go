package scene

import (
	"slices"

	"daytwelve/core/app/wire"
	"daytwelve/core/picture/paint"
)

// A marker draws and picks what lies over a map: S and E, the step that is
// pointed out, and the cursor.
type marker struct {
	*terrain
	unit   float64
	side   float64 // of a cell, in device pixels
	radius float64 // of a badge
	stalk  float64 // how far a badge stands above its cell
	place  func(cell int32) point
}

func (m marker) head(cell int32) point { return m.place(cell).Plus(pt(0, -m.stalk)) }

// shown limits how many of S or E get a badge.
func shown(cells []int32) []int32 { return cells[:min(len(cells), 500)] }

func (m marker) draw(pen paint.Pen) {
	th, marks, u := m.theme, m.view.Marks, m.unit
	if route := m.route(); len(route) > 0 && !m.marked(route[0]) {
		m.pin(pen, route[0], "a", th.route, th.casing)
	}
	for _, cell := range shown(m.Starts) {
		m.pin(pen, cell, "S", th.ink, th.background)
	}
	for _, cell := range shown(m.Ends) {
		m.pin(pen, cell, "E", th.ink, th.background)
	}
	if m.view.Flight > 0 {
		return
	}
	if n := len(marks.Step); n > 0 && m.has(marks.Step[0]) && m.has(marks.Step[n-1]) {
		m.drawStep(pen, m.place(marks.Step[0]), m.place(marks.Step[n-1]))
	}
	if cursor := m.view.Cursor; cursor.Kind == "cell" && m.has(cursor.Index) {
		paint.Target(pen, m.place(cursor.Index), max(m.side*0.72, 6*u), u*0.7, th.ink, th.background)
	}
}

func (m marker) pin(pen paint.Pen, cell int32, letter string, fill, rim colour) {
	if m.stalk > 0 {
		pen.Line(m.place(cell), m.head(cell), 3.5*m.unit, rim)
		pen.Line(m.place(cell), m.head(cell), 1.6*m.unit, fill)
	}
	paint.Badge(pen, m.head(cell), m.radius, letter, fill, rim)
}

func (m marker) drawStep(pen paint.Pen, from, onto point) {
	th, u := m.theme, m.unit
	if m.view.Marks.Kind == "search" {
		paint.Target(pen, onto, max(m.side*0.45, min(m.side*0.62, 9*u), 5*u), u*0.7, th.ink, th.background)
		return
	}
	places := []point{from, onto}
	if onto.Minus(from).Length() < 2*m.side {
		places = []point{from.Towards(onto, 0.5)}
	}
	for _, at := range places {
		paint.Target(pen, at, max(m.side*1.3, 17*u), u, th.frontier, th.shadow)
	}
}

// pick returns the S or E whose badge covers a point, or else the cell that is there.
func (m marker) pick(at point, there wire.Picked) wire.Picked {
	for _, cell := range slices.Concat(shown(m.Starts), shown(m.Ends)) {
		if m.head(cell).Minus(at).Length() < m.radius {
			there = wire.Picked{Target: wire.Target{Kind: "cell", Index: cell}, Movable: true}
			break
		}
	}
	if there.Target.Kind != "" {
		there.Offset = wire.Pointer(at.Minus(m.place(there.Target.Index)))
	}
	return there
}
