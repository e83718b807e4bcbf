package scene

import (
	"math"
	"slices"
)

// A layout has one shape, and a view any. So the places of the caves are
// stretched to fill the pane, and turned if it is upright, while the caves keep
// their shape and take the largest size at which they stay clear of everything.

// Sizes of a unit of the layout, in CSS pixels.
const (
	largestFittedUnit = 27
	largestUnit       = 56
)

const (
	mostStretch  = 3.2 // of one axis against the other
	uprightPane  = 0.9 // width over height, below which start goes at the top
	chamberRoom  = 1.7 // units around a cave, for its wall and the rock
	mostMeasured = 40  // caves, for their clearance to be measured
)

// A stretch is a fit, and what it was made for.
type stretch struct {
	pane      pane
	low, high point
	fit       fit
}

func (s *system) fitTo(p pane) fit {
	if s.stretch.pane == p && s.stretch.low == s.low && s.stretch.high == s.high {
		return s.stretch.fit
	}
	f := fit{pane: p, from: s.low, to: s.high, largest: largestUnit}
	extent := s.high.Minus(s.low)
	for range 6 { // the margin depends on the size of the caves, and that on the margin
		room := p.size().Minus(s.margin().Times(2 * f.scale))
		room = pt(max(room.X, p.size().X/3), max(room.Y, p.size().Y/3))
		along, across := pt(1, 0), pt(0, 1)
		if p.size().X < uprightPane*p.size().Y {
			room, along, across = pt(room.Y, room.X), across, along
		}
		x, y := room.X/extent.X, room.Y/extent.Y
		x, y = min(x, mostStretch*y), min(y, mostStretch*x)
		f.x, f.y = along.Times(x), across.Times(y)
		scale := min(s.clearScale(x, y), largestFittedUnit*p.unit)
		if f.scale == 0 {
			f.scale = scale
		}
		f.scale = (f.scale + scale) / 2
	}
	s.stretch = stretch{p, s.low, s.high, f}
	return f
}

// margin returns the units that are needed around the centres.
func (s *system) margin() point {
	margin := s.halves[0]
	for _, half := range s.halves {
		margin = pt(max(margin.X, half.X), max(margin.Y, half.Y))
	}
	if slices.ContainsFunc(s.Passages, func(p [2]int32) bool { return p[0] == p[1] }) {
		margin.Y += 1.5 * loopRadius
	}
	return margin.Plus(pt(chamberRoom, chamberRoom))
}

// clearScale returns the pixels to a unit at which no cave touches another or a
// passage, when the axes of the layout have x and y pixels to a unit.
func (s *system) clearScale(x, y float64) float64 {
	const gap = 0.95
	safe, scale := min(x, y), math.Sqrt(x*y)
	if len(s.places) > mostMeasured {
		return safe
	}
	at := func(cave int32) point { return pt(s.settled[cave].X*x, s.settled[cave].Y*y) }
	for cave := range int32(len(s.places)) {
		radius := s.halves[cave].X + gap
		for other := range cave {
			scale = min(scale, at(cave).Minus(at(other)).Length()/(radius+s.halves[other].X+gap))
		}
		for _, p := range s.Passages {
			if p[0] != cave && p[1] != cave {
				scale = min(scale, math.Sqrt(at(cave).SquaredDistance(at(p[0]), at(p[1])))/radius)
			}
		}
	}
	return max(scale, 0.9*safe)
}
