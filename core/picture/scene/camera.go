package scene

import (
	"math"

	"daytwelve/core/app/wire"
)

// A lens maps a subject's units to device pixels.
type lens struct {
	scale  float64 // device pixels to a unit
	origin Point
	unit   float64 // device pixels to a CSS pixel
	size   Point
}

func (l lens) screen(p Point) Point { return pt(l.origin.X+p.X*l.scale, l.origin.Y+p.Y*l.scale) }
func (l lens) world(p Point) Point  { return pt((p.X-l.origin.X)/l.scale, (p.Y-l.origin.Y)/l.scale) }

// fit returns the scale at which a subject fills the view above the legend, and
// the margin that is left around it.
func fit(subject subject, shot wire.Snapshot) (scale, margin float64) {
	low, high := subject.bounds()
	margin = clamp(float64(shot.Width)/shot.Unit/60, 8, 16) * shot.Unit
	across, down := float64(shot.Width)-2*margin, float64(shot.Height)-margin-legendHeight*shot.Unit
	return clamp(min(across/(high.X-low.X), down/(high.Y-low.Y)), 1e-9, subject.zoomLimit()*shot.Unit*0.6), margin
}

func (s *Scene) lens(subject subject, shot wire.Snapshot) lens {
	low, high := subject.bounds()
	scale, margin := fit(subject, shot)
	scale *= math.Exp2(s.Camera.Zoom)
	centre, size := plus(midway(low, high), pt(s.Camera.X, s.Camera.Y)), pt(float64(shot.Width), float64(shot.Height))
	origin := pt(size.X/2-centre.X*scale, (size.Y+margin-legendHeight*shot.Unit)/2-centre.Y*scale)
	return lens{scale, origin, shot.Unit, size}
}

// Move applies a gesture to the camera, which never loses sight of the subject.
func (s *Scene) Move(g wire.Gesture, shot wire.Snapshot) {
	c := &s.Camera
	if g.From != nil {
		*c = *g.From
	}
	c.Yaw = math.Mod(c.Yaw-g.OrbitX/160, 2*math.Pi)
	c.Pitch = clamp(c.Pitch+g.OrbitY/200, lowestPitch-usualPitch, math.Pi/2-usualPitch)
	subject := s.subject()
	if subject == nil {
		return
	}

	before := s.lens(subject, shot)
	pivot := midway(Point{}, before.size)
	if g.Around != nil {
		pivot = pt(g.Around.X*shot.Unit, g.Around.Y*shot.Unit)
	}
	fitted, _ := fit(subject, shot)
	c.Zoom = clamp(c.Zoom+g.Zoom, -1, math.Log2(subject.zoomLimit()*shot.Unit/fitted))
	after := s.lens(subject, shot)
	was, is := before.world(pivot), after.world(pivot)
	low, high := subject.bounds()
	c.X = clamp(c.X+was.X-is.X-g.PanX*shot.Unit/after.scale, (low.X-high.X)/2, (high.X-low.X)/2)
	c.Y = clamp(c.Y+was.Y-is.Y-g.PanY*shot.Unit/after.scale, (low.Y-high.Y)/2, (high.Y-low.Y)/2)
}
