package scene

import (
	"math"

	"daytwelve/core/app/wire"
	"daytwelve/core/picture/paint"
)

// How far a camera may go.
const (
	lowestPitch  = 0.22 // radians
	highestPitch = 1.5
	largestBlock = 90 // CSS pixels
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
	s.home = s.framed()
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
