package scene

import (
	"math"

	"daytwelve/core/app/wire"
	"daytwelve/core/picture/paint"
)

// The angles of the 3D view, in radians. It starts beyond the summit, looking
// back along the map, so that the mountain is large and the plain recedes.
const (
	usualPitch   = 0.56
	longPitch    = 0.5 // for a long map in a wide pane
	lowestPitch  = 0.22
	highestPitch = 1.5
	wideYaw      = 0.7 // from side on, in a pane of wideShape
	uprightYaw   = 1.42
	squareMapYaw = 0.45
	wideShape    = 2.4
	uprightShape = 0.7
)

const (
	largestBlock = 90   // CSS pixels
	mostCropped  = 0.25 // of the way from a corner to the summit
)

// solid is the map in 3D.
type solid struct {
	*terrain
	*blocks
	pane       pane
	home, pose pose
	eye        eye
}

func newSolid(t *terrain, camera wire.Camera, p pane) *solid {
	if t.blocks == nil {
		t.blocks = newBlocks(t)
	}
	s := &solid{terrain: t, blocks: t.blocks, pane: p}
	s.home = s.fitted()
	s.pose = s.posed(camera)
	if t.view.Flight > 0 && len(t.Opened) > 0 {
		s.pose = s.flown(s.pose, t.view.Flight)
	}
	s.eye = s.pose.eye(p.centre())
	return s
}

// top returns the middle of a cell, on top of its block.
func (s *solid) top(cell int32) vector {
	p := s.centre(cell).Times(1 / float64(s.side))
	return vector{p.X, p.Y, s.under(p.X, p.Y)}
}

// sideOn returns the yaw from which the map's length lies across the view, and
// the sign of a turn from there towards the end that holds E.
func (s *solid) sideOn() (yaw, towardsEnd float64) {
	end := s.top(s.Ends[0])
	if s.depth > 2*s.width {
		return math.Pi / 2, math.Copysign(1, float64(s.depth)/2-end.y)
	}
	return 0, math.Copysign(1, end.x-float64(s.width)/2)
}

// fitted returns the pose in which the map fills the pane.
func (s *solid) fitted() pose {
	size, width, depth := s.pane.size(), float64(s.width), float64(s.depth)
	long, short := max(width, depth), min(width, depth)
	yaw, towardsEnd := s.sideOn()
	turn := between(squareMapYaw, between(uprightYaw, wideYaw, ramp(size.X/size.Y, uprightShape, wideShape)), ramp(long/short, 1, 2.2))
	pitch := between(usualPitch, longPitch, ramp(long/short, 1.6, 3.5)*ramp(size.X/size.Y, uprightShape, 1.6))
	end := s.top(s.Ends[0])
	p := pose{vector{width / 2, depth / 2, 0}.towards(end, 0.9), yaw + towardsEnd*turn, pitch, 0.06*long + 1.2*short + s.tallest, 1}

	outline := []vector{end, s.top(s.Starts[0])}
	for corner := range 4 {
		x, y := corner%2, corner/2
		foot := vector{float64(x) * width, float64(y) * depth, s.base}
		top := vector{foot.x, foot.y, s.at(x*(s.width-1), y*(s.depth-1))}
		// A long map may lose the corners nearest to the summit, for a larger mountain.
		if arm := foot.minus(end); arm.dot(arm) < 2*short*short {
			foot = foot.towards(vector{end.x, end.y, 0}, mostCropped*ramp(long/short, 1.5, 3))
			top = vector{foot.x, foot.y, top.z}
		}
		outline = append(outline, foot, top)
	}
	room := size.Minus(pt(0, min(pinHeight*s.pane.unit, size.Y/2)))
	for range 6 { // centring moves the eye, which changes the outline a little
		e, seen := p.eye(point{}), make([]point, len(outline))
		for i, v := range outline {
			seen[i] = e.screen(v).Times(1 / p.scale)
		}
		low, high := paint.Bounds(seen)
		p.scale = min(room.X/(high.X-low.X), room.Y/(high.Y-low.Y), largestBlock*s.pane.unit)
		middle := low.Towards(high, 0.5).Minus(size.Minus(room).Times(0.5 / p.scale))
		p.target = p.target.plus(e.right.times(0.9 * middle.X)).plus(e.down.times(0.9 * middle.Y))
	}
	return p
}

// posed returns the home pose as a camera changes it, within limits.
func (s *solid) posed(c wire.Camera) pose {
	p, reach := s.home, float64(max(s.width, s.depth))
	shift := vector{c.X, c.Y, c.Z}.times(1 / float64(s.side))
	p.target = p.target.plus(vector{clamp(shift.x, -2*reach, 2*reach), clamp(shift.y, -2*reach, 2*reach), clamp(shift.z, -reach, reach)})
	p.yaw += math.Remainder(c.Yaw, 2*math.Pi)
	p.pitch = clamp(p.pitch+c.Pitch, lowestPitch, highestPitch)
	p.scale *= math.Exp2(clamp(c.Zoom, furthestOut, max(1, math.Log2(2*largestBlock*s.pane.unit/p.scale))))
	return p
}

func (s *solid) cameraOf(p pose) wire.Camera {
	shift := p.target.minus(s.home.target).times(float64(s.side))
	return wire.Camera{X: shift.x, Y: shift.y, Z: shift.z, Zoom: math.Log2(p.scale / s.home.scale), Yaw: p.yaw - s.home.yaw, Pitch: p.pitch - s.home.pitch}
}

func (s *solid) onScreen(cell int32) point { return s.eye.screen(s.top(cell)) }
func (s *solid) place(t wire.Target) point { return s.onScreen(t.Index) }

// A pin's measures, in CSS pixels.
const (
	pinRadius = 10
	pinStalk  = 24
	pinHeight = pinStalk + pinRadius
)

func (s *solid) marker() marker {
	u := s.pane.unit
	return marker{s.terrain, u, s.pose.scale / float64(s.side), pinRadius * u, pinStalk * u, s.onScreen}
}

func (s *solid) pick(at point) wire.Picked {
	var there wire.Picked
	if p, ok := s.hit(s.eye.at, s.eye.sight(at)); ok {
		there = s.picked(int(p.x*float64(s.side)), int(p.y*float64(s.side)))
	}
	return s.marker().pick(at, there)
}

func (s *solid) draw(pen paint.Pen) {
	s.drawGround(pen)
	if wrong := s.wrongWalk(); wrong != nil {
		s.drawTrail(pen, wrong, float64(len(wrong)), 1.9, s.theme.wrong)
	}
	s.drawTrail(pen, s.Route, s.now.walked, 1, s.theme.route.Faded(s.now.route))
	s.marker().draw(pen)
	if s.now.climbing {
		s.drawClimber(pen)
	}
}
