package scene

import (
	"math"

	"daytwelve/core/app/wire"
)

// A fit is how a box in a subject's own units fills a pane, before any camera.
type fit struct {
	pane
	from, to point   // corners of the box
	x, y     point   // where a step along each axis moves on the screen
	scale    float64 // device pixels to a unit, for the sizes of things
	largest  float64 // the most CSS pixels that a unit may be given
}

// A plan is a subject seen from straight above: a fit, after a camera.
type plan struct {
	fit
	camera wire.Camera
	origin point
}

// furthestOut is the least Zoom of a camera.
const furthestOut = -1

func (f fit) seenFrom(camera wire.Camera) plan {
	size := f.to.Minus(f.from)
	camera = wire.Camera{
		X: clamp(camera.X, -size.X/2, size.X/2), Y: clamp(camera.Y, -size.Y/2, size.Y/2),
		Zoom: clamp(camera.Zoom, furthestOut, math.Log2(f.largest*f.unit/f.scale)),
	}
	p, k := plan{fit: f, camera: camera}, math.Exp2(camera.Zoom)
	p.x, p.y, p.scale = f.x.Times(k), f.y.Times(k), f.scale*k
	p.origin = f.centre().Minus(p.screen(f.from.Towards(f.to, 0.5).Plus(pt(camera.X, camera.Y))))
	return p
}

func (p *plan) screen(at point) point {
	return pt(p.origin.X+p.x.X*at.X+p.y.X*at.Y, p.origin.Y+p.x.Y*at.X+p.y.Y*at.Y)
}

func (p *plan) world(at point) point {
	at = at.Minus(p.origin)
	return pt(at.Cross(p.y), p.x.Cross(at)).Times(1 / p.x.Cross(p.y))
}

// moved returns the camera that keeps what is under a gesture under it.
func (f fit) moved(camera wire.Camera, g gesture) wire.Camera {
	before := f.seenFrom(camera)
	camera = before.camera
	camera.Zoom += g.zoom
	after := f.seenFrom(camera)
	shift := before.world(g.around).Minus(after.world(g.around.Plus(g.pan)))
	return f.seenFrom(wire.Camera{X: camera.X + shift.X, Y: camera.Y + shift.Y, Zoom: camera.Zoom}).camera
}
