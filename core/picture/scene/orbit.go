package scene

import (
	"math"

	"daytwelve/core/app/wire"
)

// ground returns the place that a point of the screen shows; beside the map, at its lowest level.
func (s *solid) ground(at point) vector {
	if p, ok := s.hit(s.eye.at, s.eye.sight(at)); ok {
		return p
	}
	return s.onMap(s.eye.meets(at, 0))
}

func (s *solid) onMap(v vector) vector {
	return vector{clamp(v.x, 0, float64(s.width)), clamp(v.y, 0, float64(s.depth)), v.z}
}

// pivot returns what is being looked at: the summit if it is well within the
// pane, or else the ground in its middle.
func (s *solid) pivot() vector {
	const well = 0.45 // of the pane's size, from its middle
	summit, size := s.top(s.Ends[0]), s.pane.size()
	off := s.eye.screen(summit).Minus(s.pane.centre())
	if math.Abs(off.X) < well*size.X && math.Abs(off.Y) < well*size.Y {
		return summit
	}
	return s.ground(s.pane.centre())
}

func (s *solid) moved(g gesture) wire.Camera {
	c := s.cameraOf(s.pose)
	c.Zoom, c.Yaw, c.Pitch = c.Zoom+g.zoom, c.Yaw+g.yaw, c.Pitch+g.pitch
	p := s.posed(c)
	if g.yaw != 0 || g.pitch != 0 {
		// The eye turns rigidly about the pivot, which keeps its place and size on the screen.
		pivot, after := s.pivot(), p.eye(point{})
		arm := p.target.minus(pivot)
		p.target = pivot.plus(after.right.times(arm.dot(s.eye.right))).plus(after.down.times(arm.dot(s.eye.down))).plus(after.ahead.times(arm.dot(s.eye.ahead)))
		return s.cameraOf(p)
	}
	// The eye slides level, so that the ground under the gesture stays under it.
	z, after := s.ground(g.around).z, p.eye(s.pane.centre())
	slide := s.eye.meets(g.around, z).minus(after.meets(g.around.Plus(g.pan), z))
	// What is in the middle of the pane goes no further from the map than it was.
	was, is := s.eye.meets(s.pane.centre(), z), after.meets(s.pane.centre(), z).plus(slide)
	slack, kept := was.minus(s.onMap(was)), s.onMap(is)
	kept.x += clamp(is.x-kept.x, -math.Abs(slack.x), math.Abs(slack.x))
	kept.y += clamp(is.y-kept.y, -math.Abs(slack.y), math.Abs(slack.y))
	slide = slide.plus(kept.minus(is))
	p.target = p.target.plus(vector{slide.x, slide.y, 0})
	return s.cameraOf(p)
}
