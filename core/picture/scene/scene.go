// Package scene turns a picture and a view of it into triangles and textures,
// and says what lies under a pointer. It has no screen and no GPU: the viewer
// hands its batches to Ebiten, and the SVG export takes its shapes.
package scene

import (
	"daytwelve/core/app/wire"
	"daytwelve/core/picture/layout"
)

// A Point is a place in the world or on the screen, with y downward.
type Point = layout.Point

// A Scene is what is being shown. The zero value shows nothing.
type Scene struct {
	Camera wire.Camera

	view    wire.View
	theme   *theme
	terrain *terrain
	caves   *graph
	tiles   tileCache
}

// A subject is one way to draw: the flat map, the map in 3D, or the caves.
type subject interface {
	// bounds returns the box, in the subject's own units, that fits the view.
	bounds() (low, high Point)
	// zoomLimit returns the most CSS pixels that a unit is given.
	zoomLimit() float64
	draw(c *Canvas, to lens)
	drawLegend(l *legend)
	pick(at Point, to lens) wire.Picked
	next(from wire.Target, dx, dy int) (wire.Target, Point)
}

// Apply takes in an update.
func (s *Scene) Apply(u wire.Update) {
	s.view, s.theme = u.View, themeOf(u.View.Dark)
	if p := u.Picture; p != nil {
		if s.terrain, s.caves = nil, nil; len(p.Names) > 0 {
			s.caves = newGraph(p)
		} else if len(p.Cells) > 0 {
			s.terrain = &terrain{Picture: p}
		}
		if u.Overlay == nil {
			u.Overlay = new(wire.Overlay)
		}
	}
	if s.caves != nil {
		s.caves.update(u.Overlay, u.View)
	}
	if s.terrain != nil && s.terrain.update(u.Overlay, u.View) {
		s.tiles.invalidate()
	}
}

// ThreeD reports whether the scene has the hard edges of the 3D view.
func (s *Scene) ThreeD() bool { return s.terrain != nil && s.view.ThreeD }

func (s *Scene) subject() subject {
	switch {
	case s.caves != nil:
		return s.caves
	case s.ThreeD():
		return newSolid(s.terrain, s.Camera)
	case s.terrain != nil:
		return flat{s.terrain, &s.tiles}
	}
	return nil
}

// Draw replaces what c holds with a tile of the scene.
func (s *Scene) Draw(c *Canvas, shot wire.Snapshot) {
	// A second go is needed only if the glyphs did not fit beside older ones.
	for range 2 {
		c.begin(shot.Tile, themeOf(s.view.Dark).background)
		if subject := s.subject(); subject != nil {
			subject.draw(c, s.lens(subject, shot))
			l := newLegend(c, s.theme, shot, s.Camera != wire.Camera{})
			subject.drawLegend(l)
			l.end()
		}
		if !c.glyphs.overflowed {
			return
		}
		c.glyphs.reset()
	}
}

// Pick says what is at a place in a view.
func (s *Scene) Pick(at wire.Pointer, shot wire.Snapshot) (picked wire.Picked) {
	if subject := s.subject(); subject != nil {
		to := s.lens(subject, shot)
		picked = subject.pick(to.world(pt(at.X*shot.Unit, at.Y*shot.Unit)), to)
	}
	picked.At, picked.Camera = at, s.Camera
	return picked
}

// Step moves a cursor to the next thing, and the camera if that is out of view.
func (s *Scene) Step(step wire.Stepping, shot wire.Snapshot) wire.Picked {
	subject := s.subject()
	if subject == nil {
		return wire.Picked{}
	}
	target, place := subject.next(step.From, step.DX, step.DY)
	to := s.lens(subject, shot)
	at := to.screen(place)
	if at.X < 0 || at.Y < 0 || at.X > to.size.X || at.Y > to.size.Y-legendHeight*to.unit {
		s.Move(wire.Gesture{PanX: (to.size.X/2 - at.X) / to.unit, PanY: (to.size.Y/2 - at.Y) / to.unit}, shot)
		at = s.lens(subject, shot).screen(place)
	}
	movable := s.caves != nil || s.terrain.marked(target.Index)
	return wire.Picked{Target: target, Movable: movable, At: wire.Pointer{X: at.X / to.unit, Y: at.Y / to.unit}, X: place.X, Y: place.Y, Camera: s.Camera}
}

func pt(x, y float64) Point { return Point{X: x, Y: y} }

func plus(p, q Point) Point { return pt(p.X+q.X, p.Y+q.Y) }

func midway(p, q Point) Point { return pt((p.X+q.X)/2, (p.Y+q.Y)/2) }

func clamp[T int | float64](v, low, high T) T { return min(max(v, low), high) }
