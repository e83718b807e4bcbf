package scene

import (
	"math"

	"daytwelve/core/picture/paint"
)

// A trail is a walk drawn in 3D. It goes over the finished ground, as a line
// that is bold where the eye can see it and faint where the ground is in the way.

// A trail's measures, in blocks.
const (
	trailWidth = 0.36
	cornerCut  = 0.3
)

const hiddenOpacity = 0.5

// along returns the place on a walk after some cells of it, from 1, with a fraction.
func (s *solid) along(cells []int32, walked float64) vector {
	whole, part := math.Modf(clamp(walked-1, 0, float64(len(cells)-1)))
	return s.top(cells[int(whole)]).towards(s.top(cells[min(int(whole)+1, len(cells)-1)]), part)
}

// course returns the points of a line through cells: with its corners cut, and
// raised to clear each step.
func (s *solid) course(cells []int32, last vector) (line []vector) {
	var tops []vector
	for i := 0; i < len(cells); i += (s.side + 1) / 2 {
		tops = append(tops, s.top(cells[i]))
	}
	if last != tops[len(tops)-1] {
		tops = append(tops, last)
	}
	for i, here := range tops {
		before, after := tops[max(i-1, 0)], tops[min(i+1, len(tops)-1)]
		if before.towards(after, 0.5) == here {
			line = append(line, here)
			continue
		}
		for _, other := range [2]vector{before, after} {
			v := here.towards(other, cornerCut)
			v.z = max(here.z, here.z+0.75*(other.z-here.z))
			line = append(line, v)
		}
	}
	for i := range line {
		line[i].z += s.lift
	}
	return line
}

// drawTrail draws the first cells of a walk, some times as thick as the route is.
func (s *solid) drawTrail(pen paint.Pen, cells []int32, walked, thickness float64, c colour) {
	var stretches [2][][]paint.Knot // seen, and hidden
	from, n := 0, int(walked)
	for i := 1; i <= n; i++ {
		switch {
		case i == n:
			s.divide(&stretches, s.course(cells[from:i], s.along(cells, walked)), thickness)
		case s.jumps(cells[i-1], cells[i]):
			s.divide(&stretches, s.course(cells[from:i], s.top(cells[i-1])), thickness)
			from = i
		}
	}
	stroke := func(lines [][]paint.Knot, width float64, c colour) {
		var scaled []paint.Knot
		for _, line := range lines {
			scaled = scaled[:0]
			for _, k := range line {
				scaled = append(scaled, paint.Knot{Point: k.Point, Width: k.Width * width})
			}
			pen.Stroke(scaled, 1, c)
		}
	}
	stroke(stretches[1], 0.55, c.Faded(hiddenOpacity))
	stroke(stretches[0], 1.55, s.theme.casing.Faded(0.8*c.A))
	stroke(stretches[0], 1, c)
}

// divide adds a line to the stretches that are seen and those that are hidden.
func (s *solid) divide(stretches *[2][][]paint.Knot, line []vector, thickness float64) {
	var knots []paint.Knot
	add := func(v vector) {
		p, depth := s.eye.project(v.x, v.y, v.z)
		k := paint.Knot{Point: p, Width: thickness * clamp(trailWidth*s.eye.focal/depth, 1.7*s.pane.unit, 10*s.pane.unit)}
		if n := len(knots); depth <= s.eye.nearest || n > 0 && knots[n-1].Minus(p).Length() < 0.2 {
			return
		} else if n > 1 && knots[n-1].SquaredDistance(knots[n-2].Point, p) < 0.01 {
			knots = knots[:n-1]
		}
		knots = append(knots, k)
	}
	hidden := s.hides(line[0], s.eye.at)
	end := func() {
		kind := 0
		if hidden {
			kind = 1
		}
		if len(knots) > 1 {
			stretches[kind] = append(stretches[kind], knots)
		}
		knots = nil
	}
	for i, v := range line {
		if s.hides(v, s.eye.at) != hidden {
			edge := s.crossing(line[i-1], v, hidden)
			add(edge)
			end()
			hidden = !hidden
			add(edge)
		}
		add(v)
	}
	end()
}

// crossing returns where a line that starts hidden, or seen, stops being so.
func (s *solid) crossing(from, to vector, hidden bool) vector {
	for range 4 {
		if middle := from.towards(to, 0.5); s.hides(middle, s.eye.at) == hidden {
			from = middle
		} else {
			to = middle
		}
	}
	return from.towards(to, 0.5)
}
