package scene

import (
	"math"
	"slices"
	"strconv"

	"daytwelve/core/caves"
)

// A sketch is one drawing of a cave system.
type sketch struct {
	*graph
	pen Pen
	to  lens
}

func (s sketch) at(cave int32) Point { return s.to.screen(s.places[cave]) }

func (s sketch) draw() {
	walk := s.view.Marks.Walk
	visits := make([]int, len(s.places))
	for _, cave := range walk {
		visits[cave]++
	}
	s.drawPassages(len(walk) > 0)
	if len(s.Loop) == 2 {
		s.passage(s.Loop[0], s.Loop[1], 0.5*s.to.scale, s.theme.route)
	}
	labels := s.drawWalk()
	for cave := range int32(len(s.places)) {
		s.drawCave(cave, visits[cave])
	}
	for cave, label := range s.labels {
		_, _, ink := s.colours(int32(cave), visits[cave])
		s.pen.Label(plus(s.at(int32(cave)), pt(0, -0.03*s.to.scale)), label, 1.02*s.to.scale, (2*s.halves[cave].X-0.55)*s.to.scale, ink)
	}
	for _, label := range labels {
		label()
	}
	for cave, n := range visits {
		if half := s.halves[cave]; n > 1 && !s.Big[cave] {
			corner := s.to.screen(plus(s.places[cave], pt(half.X*0.8, -half.Y*0.8)))
			badge(s.pen, corner, 0.56*s.to.scale, "×"+strconv.Itoa(n), s.theme.ink, s.theme.background)
		}
	}
	if len(s.Loop) == 2 {
		middle := midway(s.at(s.Loop[0]), s.at(s.Loop[1]))
		if s.Loop[0] == s.Loop[1] {
			middle = s.to.screen(plus(s.loopCentre(s.Loop[0]), pt(0, -loopRadius)))
		}
		badge(s.pen, middle, max(0.75*s.to.scale, 9*s.to.unit), "∞", s.theme.route, s.theme.background)
	}
}

func (s sketch) passage(a, b int32, width float64, colour Colour) {
	if a == b {
		ring(s.pen, s.to.screen(s.loopCentre(a)), loopRadius*s.to.scale, width, colour)
	} else {
		s.pen.Line(s.at(a), s.at(b), width, colour)
	}
}

func (s sketch) drawPassages(quiet bool) {
	th, cursor := s.theme, s.view.Cursor
	busiest := float32(1)
	if len(s.Usage) > 0 {
		busiest = max(slices.Max(s.Usage), 1e-9)
	}
	for i, p := range s.Passages {
		width, colour := 0.16, th.passage
		if len(s.Usage) > 0 {
			use := s.Usage[i] / busiest
			width, colour = 0.07+0.43*float64(use), th.background.mix(colour, 0.6+0.4*use)
		}
		switch {
		case cursor.Kind == "passage" && cursor.Index == int32(i), cursor.Kind == "cave" && slices.Contains(p[:], cursor.Index) && !quiet:
			colour = th.ink
		case quiet:
			colour = th.background.mix(colour, 0.45)
		}
		s.passage(p[0], p[1], max(width*s.to.scale, 0.75)*s.thinning, colour)
	}
}

// colours returns how a cave looks when the marked walk visits it some times.
func (s sketch) colours(cave int32, visits int) (fill, edge, ink Colour) {
	th, walkColour := s.theme, s.walkColour()
	switch {
	case cave <= caves.End && visits > 0:
		return th.ink, walkColour, th.background
	case cave <= caves.End:
		return th.ink, th.ink, th.background
	case s.Big[cave] && visits > 0:
		return th.big, walkColour, th.ink
	case s.Big[cave]:
		return th.big, th.bigEdge, th.ink
	case visits > 0:
		return walkColour, walkColour, th.casing
	}
	return th.small, th.smallEdge, th.ink
}

func (s sketch) walkColour() Colour {
	if s.view.Marks.Kind == "wrong" {
		return s.theme.wrong
	}
	return s.theme.route
}

func (s sketch) drawCave(cave int32, visits int) {
	half, radius := s.halves[cave], s.halves[cave].Y
	if s.Big[cave] {
		radius = 0.5
	}
	layer := func(grow float64, colour Colour) {
		k := s.to.scale
		s.pen.Box(s.at(cave), pt((half.X+grow)*k, (half.Y+grow)*k), (radius+grow)*k, colour)
	}
	fill, edge, _ := s.colours(cave, visits)
	if s.to.scale < 5 { // too small for a label or a rim
		layer(0, edge)
		return
	}
	walk := s.view.Marks.Walk
	if s.view.Marks.Kind == "search" && len(walk) > 0 && walk[len(walk)-1] == cave {
		layer(0.55, s.theme.frontier)
	} else if cursor := s.view.Cursor; cursor.Kind == "cave" && cursor.Index == cave {
		layer(0.36, s.theme.ink)
	}
	layer(0.2, s.theme.background)
	layer(0, edge)
	layer(-0.14, fill)
}

// drawWalk draws the marked walk, each use of a passage in a lane of its own. It
// returns what draws the numbers of its steps, which go over the caves.
func (s sketch) drawWalk() (labels []func()) {
	marks, k := s.view.Marks, s.to.scale
	key := func(a, b int32) [2]int32 { return [2]int32{min(a, b), max(a, b)} }
	uses, used := map[[2]int32]int{}, map[[2]int32]int{}
	for i := 1; i < len(marks.Walk); i++ {
		uses[key(marks.Walk[i-1], marks.Walk[i])]++
	}
	if marks.Kind == "search" && len(marks.Step) == 2 {
		s.passage(marks.Step[0], marks.Step[1], 0.2*k, s.theme.background.mix(s.theme.route, 0.35))
	}
	for i := 1; i < len(marks.Walk); i++ {
		a, b, colour := marks.Walk[i-1], marks.Walk[i], s.walkColour()
		if marks.Kind == "wrong" && marks.Position == i {
			colour = s.theme.route
		}
		lane := 0.62 * k * (float64(used[key(a, b)]) - float64(uses[key(a, b)]-1)/2)
		if a > b {
			lane = -lane
		}
		way, length := heading(s.at(a), s.at(b))
		leave, arrive := s.rim(a, way), length-s.rim(b, way)
		along := 0.5
		if n := uses[key(a, b)]; n > 1 {
			along = 0.25 + 0.14*float64(used[key(a, b)]/2)
		}
		middle := offset(s.at(a), way, leave+(arrive-leave-0.6*k)*along, lane)
		if used[key(a, b)]++; a == b {
			s.passage(a, b, 0.22*k, colour)
			middle = s.to.screen(plus(s.loopCentre(a), pt(0, -loopRadius)))
		} else {
			s.pen.Line(offset(s.at(a), way, 0, lane), offset(s.at(a), way, arrive-0.5*k, lane), max(0.2*k, 1.5), colour)
			arrowhead(s.pen, offset(s.at(a), way, arrive, lane), way, 0.7*k, colour)
		}
		if k > 5 {
			labels = append(labels, func() { badge(s.pen, middle, 0.52*k, strconv.Itoa(i), colour, s.theme.background) })
		}
	}
	return labels
}

// rim returns how far the edge of a cave is from its centre in a direction, in pixels.
func (s sketch) rim(cave int32, way Point) float64 {
	half := s.halves[cave]
	x, y := math.Abs(way.X), math.Abs(way.Y)
	if s.Big[cave] {
		return (min(half.X/x, half.Y/y, math.Hypot(half.X, half.Y)-0.2) + 0.2) * s.to.scale
	}
	return (half.Y + (half.X-half.Y)*x*x + 0.2) * s.to.scale
}
