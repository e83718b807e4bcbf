package scene

import (
	"math"

	"daytwelve/core/picture/paint"
)

// There is no depth buffer, so blocks are drawn from the far ends of the map in
// towards the eye: rows first, and within a row its runs.

// A run is blocks side by side in a row that look the same, and are drawn as one.
type run struct {
	from, until int
	look
}

type look struct {
	top
	height, north, south float64 // its own, and those of its neighbours
	light                [4]float32
	patch                bool // its colour is unlike that of the row behind it
}

type top struct {
	colour colour
	glows  bool
}

const (
	longestRun = 16
	// Haze grows from the eye's target to some times its distance beyond.
	hazeReach   = 1.6
	thickest    = 0.62
	wallFoot    = 0.2  // the darkness that a wall gains towards its foot
	unlike      = 0.15 // a difference in colour whose edge needs smoothing
	colourSteps = 64
)

// The sides of a block, in the order of a top's edges, and the darkness of their walls.
const (
	north = iota
	east
	south
	west
)

var wallShade = [4]float32{north: 0.24, east: 0.15, south: 0.42, west: 0.5}

// A builder draws runs.
type builder struct {
	*solid
	pen   paint.Pen
	tops  []top
	facet paint.Facet
}

// inwards calls visit for 0 to n-1, from both ends in towards one of them.
func inwards(n, last int, visit func(int)) {
	last = clamp(last, 0, n-1)
	for i := range last {
		visit(i)
	}
	for i := n - 1; i >= last; i-- {
		visit(i)
	}
}

func (s *solid) drawGround(pen paint.Pen) {
	b := &builder{solid: s, pen: pen, tops: s.colourTops()}
	b.drawShadow()
	var runs []run
	inwards(s.depth, int(s.eye.at.y), func(y int) {
		runs = b.appendRuns(runs[:0], y)
		nearest := 0
		for nearest < len(runs) && float64(runs[nearest].until) < s.eye.at.x {
			nearest++
		}
		inwards(len(runs), nearest, func(i int) { b.drawRun(&runs[i], y) })
	})
}

func (s *solid) colourTops() []top {
	s.tops = s.tops[:0]
	painting := s.painting()
	coarse := func(v float32) float32 { return float32(int(v*colourSteps+0.5)) / colourSteps }
	for y := 0; y < s.Height; y += s.side {
		for x := 0; x < s.Width; x += s.side {
			c, glows := s.colour(min(y+s.side/2, s.Height-1)*s.Width + min(x+s.side/2, s.Width-1))
			if painting {
				c = s.tint(c, x, y, s.side)
			}
			if !glows {
				c.R, c.G, c.B = coarse(c.R), coarse(c.G), coarse(c.B)
			}
			s.tops = append(s.tops, top{c, glows})
		}
	}
	return s.tops
}

// differs reports whether a block has a colour unlike c.
func (b *builder) differs(x, y int, c colour) bool {
	if uint(x) >= uint(b.width) || uint(y) >= uint(b.depth) {
		return false
	}
	other := &b.tops[y*b.width+x].colour
	return math.Abs(float64(other.R-c.R))+math.Abs(float64(other.B-c.B)) > unlike
}

// behind returns the row that is drawn before row y and touches it.
func (b *builder) behind(y int) int {
	if b.eye.at.y > float64(y) {
		return y - 1
	}
	return y + 1
}

func (b *builder) appendRuns(runs []run, y int) []run {
	behind := b.behind(y)
	for x := range b.width {
		i := y*b.width + x
		l := look{b.tops[i], b.height[i], b.at(x, y-1), b.at(x, y+1), b.light[i], b.differs(x, behind, b.tops[i].colour)}
		if n := len(runs) - 1; n >= 0 && x%longestRun != 0 && l.light[0] == l.light[1] && l.light[2] == l.light[3] && runs[n].look == l {
			runs[n].until++
		} else {
			runs = append(runs, run{x, x + 1, l})
		}
	}
	return runs
}
