package scene

import (
	"math"

	"daytwelve/core/picture/paint"
)

const (
	climberHeight = 3.2 // blocks, on a real map
	strideCells   = 9   // that one swing of the legs covers
)

// A limb is a line of the climber, who is 1 tall and faces right, with feet at the origin.
type limb struct {
	from, to point
	width    float64
	colour   colour
}

// drawClimber draws a figure at the head of the route, faintly if the ground is in the way.
func (s *solid) drawClimber(pen paint.Pen) {
	here := s.along(s.Route, s.now.walked)
	feet, depth := s.eye.project(here.x, here.y, here.z+s.lift)
	height := clamp(climberHeight*s.eye.focal/depth, 20*s.pane.unit, 54*s.pane.unit)
	heading := s.eye.screen(s.along(s.Route, s.now.walked+4)).Minus(s.eye.screen(s.along(s.Route, s.now.walked-4)))
	place := func(p point) point { return feet.Plus(pt(p.X*math.Copysign(height, heading.X), -p.Y*height)) }
	opacity := float32(1)
	if s.hides(here.plus(vector{z: climberHeight / 2}), s.eye.at) {
		opacity = 0.7
	}

	swing, navy := math.Sin(2*math.Pi*s.now.walked/strideCells), rgb(0x1d3557)
	hip, neck, hand := pt(0, 0.4), pt(0.06, 0.66), pt(0.25-0.05*swing, 0.52)
	limbs := []limb{
		{hip, pt(-0.17*swing, 0.05), 0.11, navy},
		{hip, pt(0.17*swing, 0.05), 0.11, navy},
		{pt(-0.14, 0.5), pt(-0.1, 0.67), 0.2, rgb(0x2a7fd0)}, // a rucksack
		{hip.Plus(pt(0, 0.04)), neck, 0.2, s.theme.frontier},
		{hand.Plus(pt(0, 0.08)), pt(0.3-0.1*swing, 0.02), 0.03, navy}, // a staff
		{neck, hand, 0.08, s.theme.frontier},
		{pt(0.1, 0.87), pt(0.1, 0.87), 0.21, rgb(0xf4c9a0)},
		{pt(0.03, 0.95), pt(0.14, 0.96), 0.11, s.theme.route}, // a hat
	}
	for _, l := range limbs {
		pen.Line(place(l.from), place(l.to), (l.width+0.06)*height, white.Faded(opacity*opacity))
	}
	for _, l := range limbs {
		pen.Line(place(l.from), place(l.to), l.width*height, l.colour.Faded(opacity))
	}
}
