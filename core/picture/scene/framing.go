package scene

import (
	"math"

	"daytwelve/core/picture/paint"
)

// The 3D view starts beyond the summit and looks back along the map, so that the
// mountain is large and the plain recedes: across a wide pane, and up an upright one.

// Its angles, in radians. A yaw is from side on.
const (
	usualPitch    = 0.52
	longMapPitch  = 0.44
	smallMapPitch = 0.85
	wideYaw       = 0.42
	uprightYaw    = 1.42
	squareMapYaw  = 0.45
)

// Shapes, as length over breadth, and sizes in blocks.
const (
	widePane, narrowPane = 2.7, 0.7
	squareMap, longMap   = 1.3, 3.2
	smallMap, largeMap   = 8, 30
)

// sideOn returns the yaw from which the map's length lies across the view, and
// the sign of a turn from there towards the end that holds E.
func (s *solid) sideOn() (yaw, towardsEnd float64) {
	end := s.top(s.Ends[0])
	if s.depth > 2*s.width {
		return math.Pi / 2, math.Copysign(1, float64(s.depth)/2-end.y)
	}
	return 0, math.Copysign(1, end.x-float64(s.width)/2)
}

// framed returns the pose in which the map fills the pane.
func (s *solid) framed() pose {
	size := s.pane.size()
	long, short := float64(max(s.width, s.depth)), float64(min(s.width, s.depth))
	wideness, length := ramp(size.X/size.Y, narrowPane, widePane), ramp(long/short, squareMap, longMap)
	largeness := ramp(short, smallMap, largeMap)
	yaw, towardsEnd := s.sideOn()
	turn := between(uprightYaw, between(squareMapYaw, wideYaw, length), math.Pow(wideness, between(0.45, 0.6, length)))
	p := pose{
		target:   vector{float64(s.width) / 2, float64(s.depth) / 2, 0}.towards(s.top(s.Ends[0]), 0.9),
		yaw:      yaw + towardsEnd*between(squareMapYaw, turn, largeness*ramp(long/short, 1, squareMap)),
		pitch:    between(smallMapPitch, between(usualPitch, longMapPitch, length*min(2*wideness, 1)), largeness),
		distance: between(2*long, 0.05*long+1.15*short, largeness) + s.tallest,
		scale:    1,
	}
	outline := s.outline()
	room, seen := size.Minus(pt(0, min(pinHeight*s.pane.unit, size.Y/2))), make([]point, len(outline))
	// The eye slides only part of the way to the middle of the outline, or the mountain
	// would lean at the edge of a wide angle. The rest is set aside.
	const slide = 0.25
	for range 3 {
		e := p.eye(point{})
		p.target = p.target.plus(e.right.times(slide * p.aside.X)).plus(e.down.times(slide * p.aside.Y))
		p.aside = point{}
		e = p.eye(point{})
		for i, v := range outline {
			seen[i] = e.screen(v).Times(1 / p.scale)
		}
		low, high := paint.Bounds(seen)
		p.scale = min(room.X/(high.X-low.X), room.Y/(high.Y-low.Y), largestBlock*s.pane.unit)
		p.aside = low.Towards(high, 0.5).Minus(size.Minus(room).Times(0.5 / p.scale))
	}
	return p
}

// outline returns the places that must be in view.
func (s *solid) outline() []vector {
	outline := append([]vector{s.top(s.Ends[0]), s.top(s.Starts[0])}, s.peaks...)
	for corner := range 4 {
		x, y := corner%2, corner/2
		foot := vector{float64(x * s.width), float64(y * s.depth), s.base}
		outline = append(outline, foot, vector{foot.x, foot.y, s.at(x*(s.width-1), y*(s.depth-1))})
	}
	return outline
}
