package scene

import (
	"math"

	"daytwelve/core/picture/paint"
)

// A legend's measures, in CSS pixels. It has two rows on a narrow sheet, whatever
// it holds, so that the picture stays still when the entries change.
const (
	legendRow   = 18
	legendSize  = 12
	entryGap    = 16
	labelGap    = 6
	narrowSheet = 520
)

// An entry is a sample, with a label after it and perhaps one before.
type entry struct {
	before, after string
	width         float64 // of the sample, in CSS pixels
	sample        func(pen paint.Pen, centre point, unit float64)
}

func (e entry) lead() float64 {
	if e.before == "" {
		return 0
	}
	return paint.TextWidth(e.before, legendSize) + labelGap
}

func (e entry) length() float64 {
	return e.lead() + e.width + labelGap + paint.TextWidth(e.after, legendSize)
}

func (s Sheet) legendRows() int {
	if float64(s.Width)-s.corner < narrowSheet*s.Unit {
		return 2
	}
	return 1
}

func (s Sheet) legendHeight() float64 { return float64(16+legendRow*s.legendRows()) * s.Unit }

// flow returns where each entry starts, as x and row, in rows of a width, and whether they fit.
func flow(entries []entry, width float64, rows int) (starts []point, fits bool) {
	var next point
	fits = true
	for _, e := range entries {
		if next.X > 0 && next.X+e.length() > width {
			next = pt(0, next.Y+1)
		}
		starts, fits = append(starts, next), fits && e.length() <= width
		next.X += e.length() + entryGap
	}
	return starts, fits && int(next.Y) < rows
}

// drawLegend draws every entry, smaller if they would not fit.
func (s Sheet) drawLegend(pen paint.Pen, th *theme, entries []entry) {
	u, width := s.Unit, max(float64(s.Width)-2*s.margin()-s.corner, 1)
	starts, fits := flow(entries, width/u, s.legendRows())
	for !fits {
		u *= 0.95
		starts, fits = flow(entries, width/u, s.legendRows())
	}
	middle := float64(s.Height) - s.legendHeight()/2 + 2*s.Unit
	for i, e := range entries {
		at := pt(s.margin()+starts[i].X*u, middle+(starts[i].Y-starts[len(starts)-1].Y/2)*legendRow*u)
		if e.before != "" {
			pen.Text(at, e.before, legendSize*u, th.faint)
		}
		e.sample(pen, at.Plus(pt((e.lead()+e.width/2)*u, 0)), u)
		pen.Text(at.Plus(pt((e.lead()+e.width+labelGap)*u, 0)), e.after, legendSize*u, th.faint)
	}
}

func lineEntry(label string, c colour) entry {
	return entry{after: label, width: 18, sample: func(pen paint.Pen, at point, u float64) {
		pen.Line(at.Plus(pt(-7*u, 0)), at.Plus(pt(7*u, 0)), 3.5*u, c)
	}}
}

// The radii of a swatch's corners.
const (
	squared = 2
	rounded = 6.5
)

func swatchEntry(label string, radius float64, fill, edge colour) entry {
	return entry{after: label, width: 13, sample: func(pen paint.Pen, at point, u float64) {
		pen.Box(at, pt(6.5*u, 6.5*u), radius*u, edge)
		pen.Box(at, pt(5*u, 5*u), (radius-1.5)*u, fill)
	}}
}

// rampEntry shows the colours from 0 to 1 between two labels.
func rampEntry(from, to string, colourAt func(float32) colour) entry {
	const width, shades = 78, 26
	return entry{from, to, width, func(pen paint.Pen, at point, u float64) {
		edge := func(i int) float64 { return math.Round(at.X + width*u*(float64(i)/shades-0.5)) }
		for i := range shades {
			paint.Rect(pen, pt(edge(i), at.Y-5*u), pt(edge(i+1), at.Y+5*u), colourAt(float32(i)/(shades-1)))
		}
	}}
}
