package scene

import (
	"image"

	"daytwelve/core/app/wire"
)

// A gesture is a wire.Gesture in device pixels, with its orbit as angles.
type gesture struct {
	zoom        float64
	around, pan point
	yaw, pitch  float64
}

// CSS pixels of a drag to a radian.
const (
	yawDrag   = 160
	pitchDrag = 200
)

// under returns the viewpoint whose pane holds a point, or else the first.
func (s *Scene) under(at point, sheet Sheet) (viewpoint, pane) {
	panes, i := s.panes(sheet), 0
	if len(panes) > 1 && image.Pt(int(at.X), int(at.Y)).In(panes[1].clip) {
		i = 1
	}
	return s.subjects[i].seenFrom(s.Camera, panes[i]), panes[i]
}

// Move applies a gesture to the camera, which never loses sight of the subject.
func (s *Scene) Move(g wire.Gesture, sheet Sheet) {
	if g.From != nil {
		s.Camera, g.From = *g.From, nil
	}
	if len(s.subjects) == 0 || g == (wire.Gesture{}) {
		return
	}
	around := s.panes(sheet)[0].centre()
	if g.Around != nil {
		around = point(*g.Around).Times(sheet.Unit)
	}
	view, _ := s.under(around, sheet)
	s.Camera = view.moved(gesture{g.Zoom, around, pt(g.PanX, g.PanY).Times(sheet.Unit), -g.OrbitX / yawDrag, g.OrbitY / pitchDrag})
}

// Pick says what is at a place in a view.
func (s *Scene) Pick(at wire.Pointer, sheet Sheet) (picked wire.Picked) {
	if len(s.subjects) > 0 {
		p := point(at).Times(sheet.Unit)
		view, _ := s.under(p, sheet)
		picked = view.pick(p)
		picked.Offset = wire.Pointer(point(picked.Offset).Times(1 / sheet.Unit))
	}
	picked.At, picked.Camera = at, s.Camera
	return picked
}

// Step moves a cursor to the next thing, and the camera if that is out of view.
func (s *Scene) Step(step wire.Stepping, sheet Sheet) wire.Picked {
	if len(s.subjects) == 0 {
		return wire.Picked{}
	}
	view, pane := s.under(point{}, sheet)
	picked := view.next(step.From, step.DX, step.DY)
	at := view.place(picked.Target)
	for tries := 0; tries < 4 && !pane.shows(at); tries++ { // in perspective, one pan only comes close
		s.Camera = view.moved(gesture{around: pane.centre(), pan: pane.centre().Minus(at)})
		view, _ = s.under(point{}, sheet)
		at = view.place(picked.Target)
	}
	picked.At, picked.Camera = wire.Pointer(at.Times(1/sheet.Unit)), s.Camera
	return picked
}
