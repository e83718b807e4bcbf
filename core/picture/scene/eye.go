package scene

import "math"

// A vector is a place or a direction among blocks.
type vector struct{ x, y, z float64 }

func (v vector) plus(w vector) vector   { return vector{v.x + w.x, v.y + w.y, v.z + w.z} }
func (v vector) minus(w vector) vector  { return vector{v.x - w.x, v.y - w.y, v.z - w.z} }
func (v vector) times(k float64) vector { return vector{v.x * k, v.y * k, v.z * k} }
func (v vector) dot(w vector) float64   { return v.x*w.x + v.y*w.y + v.z*w.z }

func (v vector) towards(w vector, t float64) vector { return v.plus(w.minus(v).times(t)) }

// A pose is a way of looking at a target. At yaw 0 the eye is south of it, and
// at a quarter turn east; pitch is how far it looks down.
type pose struct {
	target     vector
	yaw, pitch float64
	distance   float64
	scale      float64 // device pixels to a block, at that distance
	aside      point   // of the middle of the view from the target, in blocks at that distance
}

func (p pose) towards(q pose, t float64) pose {
	return pose{
		p.target.towards(q.target, t), between(p.yaw, q.yaw, t), between(p.pitch, q.pitch, t),
		between(p.distance, q.distance, t), p.scale * math.Pow(q.scale/p.scale, t), p.aside.Towards(q.aside, t),
	}
}

// An eye is a pose, ready to project in perspective.
type eye struct {
	at, right, down, ahead vector
	focal                  float64 // device pixels to a block, at a depth of 1
	centre                 point
	nearest                float64 // the least depth at which anything is drawn
}

func (p pose) eye(centre point) eye {
	sinYaw, cosYaw := math.Sincos(p.yaw)
	sinPitch, cosPitch := math.Sincos(p.pitch)
	ahead := vector{-sinYaw * cosPitch, -cosYaw * cosPitch, -sinPitch}
	return eye{
		at:    p.target.minus(ahead.times(p.distance)),
		right: vector{cosYaw, -sinYaw, 0}, down: vector{sinYaw * sinPitch, cosYaw * sinPitch, -cosPitch}, ahead: ahead,
		focal: p.scale * p.distance, centre: centre.Minus(p.aside.Times(p.scale)), nearest: p.distance / 16,
	}
}

// project returns where a place is on the screen, and its depth. What is too
// near, or behind, is put at the nearest depth.
func (e *eye) project(x, y, z float64) (point, float64) {
	x, y, z = x-e.at.x, y-e.at.y, z-e.at.z
	depth := x*e.ahead.x + y*e.ahead.y + z*e.ahead.z
	if depth < e.nearest {
		depth = e.nearest
	}
	k := e.focal / depth
	return point{X: e.centre.X + k*(x*e.right.x+y*e.right.y), Y: e.centre.Y + k*(x*e.down.x+y*e.down.y+z*e.down.z)}, depth
}

func (e *eye) screen(v vector) point {
	p, _ := e.project(v.x, v.y, v.z)
	return p
}

// sight returns the direction in which a point of the screen lies.
func (e *eye) sight(at point) vector {
	p := at.Minus(e.centre).Times(1 / e.focal)
	return e.ahead.plus(e.right.times(p.X)).plus(e.down.times(p.Y))
}

// meets returns where the line of sight through a point comes down to a height.
// One near the horizon is bent down, so that it does not go on for ever.
func (e *eye) meets(at point, z float64) vector {
	way := e.sight(at)
	return e.at.plus(way.times((e.at.z - z) / max(-way.z, 0.08)))
}
