package scene

import (
	"math"

	"daytwelve/core/app/wire"
)

// legendHeight is the strip along the bottom of the view, in CSS pixels.
const legendHeight = 34

// A legend is laid out from left to right. What does not fit is left off.
type legend struct {
	*Canvas
	theme      *theme
	at         Point
	unit, size float64
	right      float64
	caption    string
}

// newLegend starts a legend; backed if the picture may lie under it.
func newLegend(c *Canvas, t *theme, shot wire.Snapshot, backed bool) *legend {
	u, width, height := shot.Unit, float64(shot.Width), float64(shot.Height)
	l := &legend{c, t, pt(16*u, height-legendHeight*u/2), u, 12 * u, width - 16*u, shot.Caption}
	if backed {
		c.rect(pt(0, height-legendHeight*u), pt(width, height), t.background.faded(0.92))
	}
	if l.caption != "" {
		l.right -= c.textWidth(l.caption, l.size)
	}
	return l
}

func (l *legend) end() { l.text(pt(l.right, l.at.Y), l.caption, l.size, l.theme.ink) }

// entry draws a sample of some width, around the point it is given, and its label.
func (l *legend) entry(width float64, label string, sample func(centre Point)) {
	width *= l.unit
	end := l.at.X + width + 6*l.unit + l.textWidth(label, l.size)
	if end < l.right {
		sample(pt(l.at.X+width/2, l.at.Y))
		l.text(pt(l.at.X+width+6*l.unit, l.at.Y), label, l.size, l.theme.faint)
	}
	l.at.X = end + 18*l.unit
}

func (l *legend) line(label string, colour Colour) {
	l.entry(18, label, func(at Point) { l.Line(plus(at, pt(-7*l.unit, 0)), plus(at, pt(7*l.unit, 0)), 3.5*l.unit, colour) })
}

func (l *legend) swatch(label string, radius float64, fill, edge Colour) {
	l.entry(13, label, func(at Point) {
		u := l.unit
		l.Box(at, pt(6.5*u, 6.5*u), radius*u, edge)
		l.Box(at, pt(5*u, 5*u), max(radius-1.5, 0.5)*u, fill)
	})
}

// ramp draws colours between two labels.
func (l *legend) ramp(from, to string, colours int, colour func(i int) Colour) {
	const width = 84
	lead := l.textWidth(from, l.size) + 6*l.unit
	left := l.at.X
	l.entry(width+lead/l.unit, to, func(at Point) {
		l.text(pt(left, at.Y), from, l.size, l.theme.faint)
		edge := func(i int) float64 { return math.Round(left + lead + width*l.unit*float64(i)/float64(colours)) }
		for i := range colours {
			l.rect(pt(edge(i), at.Y-5*l.unit), pt(edge(i+1), at.Y+5*l.unit), colour(i))
		}
	})
}
