package scene

import (
	"math"

	"daytwelve/core/app/wire"
	"daytwelve/core/picture/layout"
)

// The angles of the 3D view, in radians.
const (
	usualYaw    = 0.2
	usualPitch  = 0.62
	lowestPitch = 0.12
)

// solid is the map in 3D, in a parallel projection, with a block as the unit.
// There is no depth buffer, so blocks are drawn from back to front, each with
// its own piece of the route: nearer ground then hides it.
type solid struct {
	*terrain
	*blocks
	eastward, southward Point   // where a step that way moves on the screen
	rise                float64 // and a step up
	nearX               int     // +1 or -1: the way that comes towards the viewer
	nearY               int
}

func newSolid(t *terrain, camera wire.Camera) *solid {
	if t.blocks == nil {
		t.blocks = newBlocks(t)
	}
	sin, cos := math.Sincos(usualYaw + camera.Yaw)
	tilt, rise := math.Sincos(usualPitch + camera.Pitch)
	return &solid{t, t.blocks, pt(cos, sin*tilt), pt(-sin, cos*tilt), rise, int(math.Copysign(1, sin)), int(math.Copysign(1, cos))}
}

func (s *solid) project(x, y, z float64) Point {
	return pt(x*s.eastward.X+y*s.southward.X, x*s.eastward.Y+y*s.southward.Y-z*s.rise)
}

// top returns the middle of a cell, on top of its block.
func (s *solid) top(cell int32) Point {
	p, side := s.centre(cell), float64(s.side)
	return s.project(p.X/side, p.Y/side, s.at(int(p.X/side), int(p.Y/side)))
}

func (s *solid) zoomLimit() float64 { return 90 }

func (s *solid) bounds() (low, high Point) {
	var points []Point
	for corner := range 4 {
		x, y := corner%2, corner/2
		wide, deep := float64(x*s.width), float64(y*s.depth)
		points = append(points, s.project(wide, deep, base), s.project(wide, deep, s.at(x*(s.width-1), y*(s.depth-1))))
	}
	for _, mark := range []Point{s.top(s.Starts[0]), s.top(s.Ends[0])} {
		points = append(points, plus(mark, pt(0, -0.09*float64(s.depth)))) // its pin
	}
	return layout.Bounds(points)
}

func (s *solid) pin(cell int32, to lens) Point {
	return plus(s.top(cell), pt(0, -2.2*markerRadius(to)/to.scale))
}

// pick follows the line of sight down until it is inside a block.
func (s *solid) pick(at Point, to lens) wire.Picked {
	if marker, ok := s.pickMarker(at, markerRadius(to)/to.scale, func(cell int32) Point { return s.pin(cell, to) }); ok {
		return marker
	}
	area := s.eastward.X*s.southward.Y - s.southward.X*s.eastward.Y
	for z := s.tallest; z > base; z -= 0.02 {
		down := at.Y + z*s.rise
		x, y := (at.X*s.southward.Y-down*s.southward.X)/area, (down*s.eastward.X-at.X*s.eastward.Y)/area
		if x >= 0 && y >= 0 && s.at(int(x), int(y)) >= z {
			return s.picked(int(x*float64(s.side)), int(y*float64(s.side)))
		}
	}
	return wire.Picked{}
}

func (s *solid) next(from wire.Target, dx, dy int) (wire.Target, Point) {
	to := s.neighbour(from, dx, dy)
	return to, s.top(to.Index)
}

// A run is blocks side by side in a row that look the same.
type run struct {
	height, front float64 // its own, and that of the row before it
	colour        Colour
	sides         byte
}

func (s *solid) draw(c *Canvas, to lens) {
	m := mason{s, c, to, clamp(routeWidth(to)/to.scale*0.85, 0.12, 0.36)}
	sides, painting := s.crossings(s.terrain, s.route()), s.painting()
	ordered := func(i, n, near int) int { return max(near*i, -near*(n-1-i)) }
	for row := range s.depth {
		y := ordered(row, s.depth, s.nearY)
		var current run
		first, last := 0, 0
		for column := range s.width {
			x := ordered(column, s.width, s.nearX)
			block := y*s.width + x
			cell := min(y*s.side+s.side/2, s.Height-1)*s.Width + min(x*s.side+s.side/2, s.Width-1)
			r := run{s.height[block], min(s.at(x, y+s.nearY), s.height[block]), s.colour(cell).lit(s.light[block]), sides[block]}
			if painting {
				r.colour = s.paint(r.colour, x*s.side, y*s.side, s.side)
			}
			if column == 0 || r != current || r.sides != 0 {
				if column > 0 {
					m.lay(current, first, last, y)
				}
				current, first = r, x
			}
			last = x
		}
		m.lay(current, first, last, y)
	}
	place := func(cell int32) Point { return to.screen(s.top(cell)) }
	s.drawWalk(c, s.wrongWalk(), place, routeWidth(to)/2, to.unit, s.theme.wrong)
	s.drawMarks(c, to, place, func(cell int32) Point { return to.screen(s.pin(cell, to)) })
}

// A mason draws runs.
type mason struct {
	*solid
	canvas *Canvas
	to     lens
	ribbon float64 // half the width of the route
}

func (m *mason) corner(x, y, z float64) Point { return m.to.screen(m.project(x, y, z)) }

func (m *mason) floor(x0, y0, x1, y1, z float64, colour Colour) {
	m.canvas.quad(m.corner(x0, y0, z), m.corner(x1, y0, z), m.corner(x1, y1, z), m.corner(x0, y1, z), colour, colour)
}

func (m *mason) wall(x0, y0, x1, y1, top, bottom float64, above, below Colour) {
	if bottom < top {
		m.canvas.quad(m.corner(x0, y0, top), m.corner(x1, y1, top), m.corner(x1, y1, bottom), m.corner(x0, y0, bottom), above, below)
	}
}

// lay draws a run of row y, from its far block to its near one.
func (m *mason) lay(r run, far, near, y int) {
	x0, x1, y0, y1 := float64(min(far, near)), float64(max(far, near)+1), float64(y), float64(y+1)
	if m.canvas.outside(m.corner(x0, y0, r.height), m.corner(x1, y1, r.height), (2+r.height-base)*m.to.scale) {
		return
	}
	wallX, wallY, beside := float64(near+(m.nearX+1)/2), float64(y+(m.nearY+1)/2), m.at(near+m.nearX, y)
	shaded := func(amount, drop float64) (above, below Colour) {
		return r.colour.mix(m.theme.shadow, float32(amount)), r.colour.mix(m.theme.shadow, float32(amount+min(0.22, 0.06*drop)))
	}
	// Walls that face the sun, west and north, are the lighter ones.
	above, below := shaded(0.24+0.08*float64(m.nearY), r.height-r.front)
	m.wall(x0, wallY, x1, wallY, r.height, r.front, above, below)
	above, below = shaded(0.3+0.16*float64(m.nearX), r.height-beside)
	m.wall(wallX, y0, wallX, y1, r.height, beside, above, below)
	// Runs end in different places in each row, which would leave pinholes between
	// them, so each reaches a little under the next.
	lap := float64(m.nearY) * 0.4 / m.to.scale
	m.floor(x0, min(y0, y0+lap), x1, max(y1, y1+lap), r.height, r.colour)
	if r.sides == 0 {
		return
	}

	x, middle := x0+0.5, y0+0.5
	for pass, colour := range [2]Colour{m.theme.casing, m.theme.route} {
		half := m.ribbon * (1.35 - 0.35*float64(pass))
		reach := func(side byte) float64 {
			if r.sides&side != 0 {
				return 0.5
			}
			return half
		}
		m.floor(x-reach(west), middle-half, x+reach(east), middle+half, r.height, colour)
		m.floor(x-half, middle-reach(north), x+half, middle+reach(south), r.height, colour)
		riser := colour.lit(0.82)
		if r.sides&(north<<((m.nearY+1)/2)) != 0 {
			m.wall(x-half, wallY, x+half, wallY, r.height, r.front, riser, riser)
		}
		if r.sides&(west<<((m.nearX+1)/2)) != 0 {
			m.wall(wallX, middle-half, wallX, middle+half, r.height, beside, riser, riser)
		}
	}
}
