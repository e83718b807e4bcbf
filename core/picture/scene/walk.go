package scene

import (
	"math"
	"slices"
	"strconv"

	"daytwelve/core/picture/paint"
)

// A walk's measures, in units of the layout.
const (
	laneWidth   = 0.5
	walkWidth   = 0.17
	arrowSize   = 0.62
	badgeRadius = 0.5
)

// A step is one of the marked walk, as a line from the rim of one cave to that of the next.
type step struct {
	line   []point
	colour colour
}

func (c *chart) walkColour() colour {
	if c.view.Marks.Kind == "wrong" {
		return c.theme.wrongWalk
	}
	return c.theme.walk
}

// lane returns the way from a to b outside both caves, some pixels to the right of the middle.
func (c *chart) lane(a, b int32, aside float64) (line []point) {
	const pieces = 4 // of each stretch, so that the ends come close to the rims
	course := c.course(a, b)
	inside := func(p point, cave int32) bool {
		off, half := p.Minus(c.at(cave)).Times(1/c.k), c.halves[cave]
		return pt(max(math.Abs(off.X)-half.X+half.Y, 0), off.Y).Length() < half.Y+ledge
	}
	for i, to := range course[1:] {
		way, length := course[i].Heading(to)
		for piece := range pieces {
			if p := course[i].Offset(way, length*(float64(piece)+0.5)/pieces, aside); !inside(p, a) && !inside(p, b) {
				line = append(line, p)
			}
		}
	}
	if len(line) < 2 {
		return []point{c.at(a), c.at(b)}
	}
	return line
}

// drawWalk draws the marked walk, each use of a passage in a lane of its own.
func (c *chart) drawWalk(pen paint.Pen) (steps []step) {
	marks := c.view.Marks
	uses, used := map[int]float64{}, map[int]float64{}
	for i := 1; i < len(marks.Walk); i++ {
		uses[c.seed(marks.Walk[i-1], marks.Walk[i])]++
	}
	if marks.Kind == "search" && len(marks.Step) == 2 {
		pen.Stroke(paint.Even(c.lane(marks.Step[0], marks.Step[1], 0), walkWidth*c.k), 1, c.theme.walk.Faded(0.35))
	}
	for i := 1; i < len(marks.Walk); i++ {
		a, b := marks.Walk[i-1], marks.Walk[i]
		passage := c.seed(a, b)
		aside := laneWidth * c.k * min(1, 4/uses[passage]) * (used[passage] - (uses[passage]-1)/2)
		if a > b {
			aside = -aside
		}
		used[passage]++
		s := step{c.lane(a, b, aside), c.walkColour()}
		if marks.Kind == "wrong" && marks.Position == i {
			s.colour = c.theme.fault
		}
		c.drawStep(pen, s)
		steps = append(steps, s)
	}
	return steps
}

func (c *chart) drawStep(pen paint.Pen, s step) {
	tip, width := s.line[len(s.line)-1], max(walkWidth*c.k, 1.5)
	shaft := len(s.line)
	for shaft > 2 && s.line[shaft-1].Minus(tip).Length() < 0.6*arrowSize*c.k {
		shaft--
	}
	way, _ := s.line[shaft-2].Heading(tip)
	pen.Stroke(paint.Even(s.line[:shaft], 2.2*width), 1, c.theme.hollow)
	paint.Arrowhead(pen, tip.Offset(way, 1.2*width, 0), way, arrowSize*c.k+1.8*width, c.theme.hollow)
	pen.Stroke(paint.Even(s.line[:shaft], width), 1, s.colour)
	paint.Arrowhead(pen, tip, way, arrowSize*c.k, s.colour)
}

// visits returns how often the marked walk enters each cave.
func (c *chart) visits() []int {
	visits := make([]int, len(c.places))
	for _, cave := range c.view.Marks.Walk {
		visits[cave]++
	}
	return visits
}

// drawBadges counts the visits to small caves and numbers the steps. A film goes too fast for that.
func (c *chart) drawBadges(pen paint.Pen, steps []step) {
	if c.view.Flight > 0 || c.k < 5*c.to.unit {
		return
	}
	radius := max(badgeRadius*c.k, 6.5*c.to.unit)
	var taken []point
	for cave, n := range c.visits() {
		if half := c.halves[cave]; n > 1 && !c.Big[cave] {
			corner := c.at(int32(cave)).Plus(pt(half.X, -half.Y).Times(0.8 * c.k))
			paint.Badge(pen, corner, radius, "×"+strconv.Itoa(n), c.theme.ink, c.theme.background)
			taken = append(taken, corner)
		}
	}
	for i, at := range badgePlaces(steps, radius, taken) {
		if at != nil {
			paint.Badge(pen, *at, radius, strconv.Itoa(i+1), steps[i].colour, c.theme.hollow)
		}
	}
}

// badgePlaces gives each step the free place nearest to its middle, or nil if it
// has none. The latest steps choose first.
func badgePlaces(steps []step, radius float64, taken []point) []*point {
	places := make([]*point, len(steps))
	for i, s := range slices.Backward(steps) {
		tip := s.line[len(s.line)-1]
		for try := range s.line {
			at := s.line[(len(s.line)-1)/2+(try+1)/2*(try%2*2-1)]
			near := func(other point) bool { return other.Minus(at).Length() < 2.7*radius }
			if at.Minus(tip).Length() > 1.8*radius && !slices.ContainsFunc(taken, near) {
				places[i], taken = &at, append(taken, at)
				break
			}
		}
	}
	return places
}
