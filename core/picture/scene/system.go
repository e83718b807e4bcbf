package scene

import (
	"math"
	"slices"

	"daytwelve/core/app/wire"
	"daytwelve/core/picture/layout"
	"daytwelve/core/picture/paint"
)

// A system is a cave system, in the units of its layout.
type system struct {
	*wire.Picture
	wire.Overlay
	view  wire.View
	theme *theme

	labels    []string
	halves    []point
	places    []point // after any dragging
	settled   []point // before it
	low, high point   // around both
	degrees   []int
	thinning  float64 // of every passage

	stretch stretch // to the last pane
}

func newSystem(p *wire.Picture) subject {
	s := &system{Picture: p, places: make([]point, len(p.Names)), degrees: make([]int, len(p.Names))}
	for cave, name := range p.Names {
		if runes := []rune(name); len(runes) > layout.MaxLabel {
			name = string(runes[:layout.MaxLabel-1]) + "…"
		}
		s.labels, s.halves = append(s.labels, name), append(s.halves, layout.HalfSize(name, p.Big[cave]))
	}
	for _, passage := range p.Passages {
		s.degrees[passage[0]]++
		s.degrees[passage[1]]++
	}
	// Passages are kept apart where there are many in all, or many at one cave.
	s.thinning = math.Sqrt(min(1, 2.5*float64(len(p.Names))/float64(len(p.Passages)), max(10/float64(slices.Max(s.degrees)), 0.25)))
	return s
}

func (s *system) update(o *wire.Overlay, v wire.View) {
	s.view, s.theme = v, themeOf(v.Dark)
	if o != nil {
		s.Overlay = *o
	}
	if !s.hasAll(s.Loop) {
		s.Loop = nil
	}
	marks := &s.view.Marks
	finished := v.Flight > 0 && marks.Position == s.Steps && len(s.Usage) > 0 // a film shows every path, recorded or not
	if finished || !s.hasAll(slices.Concat(marks.Walk, marks.Step, marks.UsedUp)) {
		*marks = wire.Marks{}
	}
	if v.Flight > 0 && s.positionAt(v.Flight)-s.positionAt(v.Flight-0.01) > flickering {
		marks.Walk, marks.Step, marks.UsedUp = nil, nil, nil
	}
	s.arrange(v.Moved)
}

// arrange puts the caves in their places. The box that is fitted is settled by
// the first arrangement and then only grows, so that it holds still during a drag.
func (s *system) arrange(moved []wire.Moved) {
	for cave, place := range s.Places {
		s.places[cave] = pt(place[0], place[1])
	}
	settled := slices.Clone(s.places)
	for _, m := range moved {
		if s.has(m.Cave) && math.Abs(m.X)+math.Abs(m.Y) < 1e6 {
			s.places[m.Cave] = pt(m.X, m.Y)
		}
	}
	if len(moved) >= len(s.places) { // nothing is left of the layout
		copy(settled, s.places)
	}
	if s.settled == nil || len(moved) == 0 && !slices.Equal(settled, s.settled) {
		s.settled, s.stretch = settled, stretch{}
		s.low, s.high = paint.Bounds(settled)
		// Even a system in one line leaves room to drag a cave aside.
		spare := pt(max(0, 4-(s.high.X-s.low.X)/2), max(0, max(s.high.X-s.low.X, 8)/8-(s.high.Y-s.low.Y)/2))
		s.low, s.high = s.low.Minus(spare), s.high.Plus(spare)
	}
	if len(moved) > 0 {
		s.low, s.high = paint.Bounds(append([]point{s.low, s.high}, s.places...))
	}
}

func (s *system) hasAll(caves []int32) bool {
	return !slices.ContainsFunc(caves, func(cave int32) bool { return !s.has(cave) })
}

func (s *system) has(cave int32) bool { return uint(cave) < uint(len(s.places)) }
func (s *system) shape() point        { return s.high.Minus(s.low) }
func (s *system) title() string       { return s.Title }

// The times of a film of caves, from 0 to 1. Before and after them it shows the finished picture.
const (
	cavesStart = 0.06
	cavesEnd   = 0.88
	slowSteps  = 80 // what the film would hold at the speed at which it starts
	flickering = 60 // steps in a hundredth of the film, at which only the strands are shown
)

// positionAt starts slowly enough to be followed, and speeds up as much as it must.
func (s *system) positionAt(time float64) int {
	if time < cavesStart || time >= cavesEnd {
		return s.Steps
	}
	t, steps := ramp(time, cavesStart, cavesEnd), float64(s.Steps)
	steady := min(steps, slowSteps)
	return min(int(t*steady+math.Pow(steps-steady+1, math.Pow(ramp(t, 0.12, 1), 0.85))-1), s.Steps)
}

func (s *system) legend() []entry {
	th := s.theme
	entries := []entry{swatchEntry("big", squared, th.big.floor, th.big.rim), swatchEntry("small", rounded, th.small.floor, th.small.rim)}
	line := func(label string, c colour) { entries = append(entries, lineEntry(label, c)) }
	switch marks := s.view.Marks; {
	case marks.Kind == "wrong" && marks.Position > 0:
		line("the step in question", th.fault)
	case marks.Kind == "search":
		entries = append(entries, swatchEntry("used up", rounded, th.walk, th.walk))
		line("current path", th.walk)
		line("paths found", th.strand.At(0.65))
	case len(s.Loop) > 0:
		line("endless loop", th.fault)
	case len(s.Usage) > 0:
		line("warmer: more paths", th.strand.At(0.65))
	}
	return entries
}
