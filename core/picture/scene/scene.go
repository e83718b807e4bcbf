// Package scene draws a picture with a [paint.Pen], moves its camera, and says
// what lies under a pointer. It has no screen, no GPU and no font, so the viewer,
// the exports and the solver's still all draw the same thing. It is the app's
// own, and may change.
//
//	subject   viewpoint   projection
//	terrain   flat        plan
//	          solid       eye
//	system    chart       plan
package scene

import (
	"daytwelve/core/app/wire"
	"daytwelve/core/picture/paint"
)

type (
	point  = paint.Point
	colour = paint.Colour
)

// A Scene is what is being shown. The zero value shows nothing.
type Scene struct {
	Camera wire.Camera

	picture  *wire.Picture
	view     wire.View
	subjects []subject // one, or two side by side
}

// A subject is a hill or a cave system, with all that lies on it.
type subject interface {
	// update takes a new view, and a new overlay unless that is nil.
	update(*wire.Overlay, wire.View)
	title() string
	shape() point // roughly, of its picture
	legend() []entry
	// positionAt returns the step of the search that a film shows, from time 0 to 1.
	positionAt(time float64) int
	seenFrom(wire.Camera, pane) viewpoint
}

// A viewpoint is a subject as one camera shows it. Its points are device pixels.
type viewpoint interface {
	draw(paint.Pen)
	// pick says what is at a point, leaving out what only the Scene knows.
	pick(at point) wire.Picked
	// next returns the thing beside a target, or with no target a first one.
	next(from wire.Target, dx, dy int) wire.Picked
	place(wire.Target) point
	moved(gesture) wire.Camera
}

var subjectOf = map[string]func(*wire.Picture) subject{"hill": newTerrain, "caves": newSystem}

// Apply takes in an update.
func (s *Scene) Apply(u wire.Update) {
	s.view = u.View
	if u.Picture != nil {
		s.picture, s.subjects = u.Picture, nil
	}
	if s.picture == nil || subjectOf[s.picture.Kind] == nil {
		return
	}
	wanted := max(len(s.subjects), 1)
	if u.Beside != nil {
		wanted = 2
	} else if u.Overlay != nil {
		wanted = 1
	}
	for len(s.subjects) < wanted {
		s.subjects = append(s.subjects, subjectOf[s.picture.Kind](s.picture))
	}
	s.subjects = s.subjects[:wanted]
	s.subjects[0].update(u.Overlay, u.View)
	if wanted == 2 {
		u.View.Marks = u.View.Beside
		s.subjects[1].update(u.Beside, u.View)
	}
}

// Background returns the colour on which the scene is to be drawn.
func (s *Scene) Background() paint.Colour { return themeOf(s.view.Dark).background }

// PositionAt returns the step of the search that a film shows, from time 0 to 1.
func (s *Scene) PositionAt(time float64) int { return s.subjects[0].positionAt(time) }

// Draw draws everything but the background.
func (s *Scene) Draw(pen paint.Pen, sheet Sheet) {
	if len(s.subjects) == 0 {
		return
	}
	panes := s.panes(sheet)
	for i, subject := range s.subjects {
		pen.Clip(panes[i].clip)
		subject.seenFrom(s.Camera, panes[i]).draw(pen)
	}
	pen.Clip(sheet.bounds())
	s.drawLettering(pen, s.lettered(sheet), panes)
}

func pt(x, y float64) point { return point{X: x, Y: y} }

// clamp avoids min and max, which for floats are calls in WebAssembly.
func clamp[T int | float32 | float64](v, low, high T) T {
	if v > high {
		v = high
	}
	if v < low {
		return low
	}
	return v
}

func between(a, b, t float64) float64 { return a + (b-a)*t }

// ramp rises evenly from 0 to 1 as v goes from one value to another.
func ramp(v, from, to float64) float64 { return clamp((v-from)/(to-from), 0, 1) }

// ease is a ramp that starts and stops gently.
func ease(v, from, to float64) float64 {
	t := ramp(v, from, to)
	return t * t * (3 - 2*t)
}
