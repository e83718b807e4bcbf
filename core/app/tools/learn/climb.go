package learn

import (
	"iter"
	"slices"

	"daytwelve/core/app/wire"
	"daytwelve/core/hill"
	"daytwelve/core/words"
)

// mostWritten is the largest map whose cells get the search's numbers.
const mostWritten = 1 << 18

// A climb is a recorded search of a hill. It has a step for each cell that it
// expands, and then one for each cell of its route. The lines of an expansion are:
//
//	1 take the cell   2 is it the goal?   3 a neighbour   4 its fate   5 the next neighbour ...
//
// and one more if that leaves the queue empty.
type climb struct {
	plan
	r    *hill.Recording
	m    *hill.Map
	pace hillPace
}

const (
	takeLine = 1
	goalLine = 2
)

func newClimb(m *hill.Map, p plan, r *hill.Recording) *climb {
	c := &climb{plan: p, r: r, m: m}
	c.pace = newHillPace(r.Queued, c.steps())
	return c
}

func (c *climb) name() string  { return c.title }
func (c *climb) expanded() int { return len(c.r.Cells) }
func (c *climb) steps() int    { return c.expanded() + len(c.r.Route) }
func (c *climb) halfWay() int  { return c.expanded() / 2 }

// fails reports whether the search has run dry at a point.
func (c *climb) fails(at point) bool { return c.r.Route == nil && at.step == c.expanded() && at.ends }

// arrived reports whether the search has found its goal at a point.
func (c *climb) arrived(at point) bool {
	return at.step > c.expanded() || c.r.Reached(at.step) && at.ends
}

func (c *climb) lines() iter.Seq[int] {
	return func(yield func(int) bool) {
		for step := 1; step <= c.steps(); step++ {
			n := 1
			if step <= c.expanded() {
				n = goalLine + 2*c.r.LookCount(step)
			}
			if c.fails(point{step: step, ends: true}) {
				n++
			}
			if !yield(n) {
				return
			}
		}
	}
}

func (c *climb) moment(at point) hill.Moment {
	if at.ends {
		return hill.After(min(at.step, c.expanded()))
	}
	return hill.Moment{Taken: at.step, Looked: max(at.line-goalLine, 0) / 2}
}

// looks returns the neighbours that the cell at work has dealt with.
func (c *climb) looks(at point) []hill.Look {
	if at.step == 0 || at.step > c.expanded() {
		return nil
	}
	looks := c.r.Looks(at.step)
	return looks[:min(len(looks), c.moment(at).Looked)]
}

// waiting returns the length of the queue.
func (c *climb) waiting(at point) int {
	if at.step == 0 {
		return int(c.r.Queued[0])
	}
	n := int(c.r.Queued[c.moment(at).Taken-1]) - 1
	for _, look := range c.looks(at) {
		if look.Fate == hill.Added {
			n++
		}
	}
	return n
}

func (c *climb) overlay(time clock) wire.Overlay {
	o := wire.Overlay{Expanded: time.end(c.expanded())}
	o.Route, o.Painted = wire.PackRoute(slices.Values(c.r.Route), len(c.m.Cells))
	o.Opened, o.Closed = slices.Repeat([]int32{-1}, len(c.m.Cells)), make([]int32, len(c.m.Cells))
	for i, cell := range c.r.Cells {
		o.Closed[cell] = time.position(i+1, takeLine)
	}
	for _, w := range c.r.Ways() {
		when := c.r.When(w)
		way := wire.Way{Position: time.position(when.Taken, goalLine+2*when.Looked), Cell: w.Cell, Parent: w.Parent, Cost: w.Cost, Estimate: -1}
		if o.Opened[w.Cell] < 0 {
			o.Opened[w.Cell] = way.Position
		}
		if len(c.m.Cells) > mostWritten {
			continue
		}
		if c.Order.Estimates() {
			way.Estimate = c.r.Rank(w).Estimate
		}
		o.Workings.Ways = append(o.Workings.Ways, way)
	}
	return o
}

func (c *climb) frame(at point) wire.Frame {
	f := wire.Frame{Rate: c.pace.rate(at.step), Caption: words.Grouped(c.moment(at).Taken) + " expanded"}
	f.Facts, f.Marks.Workings = []string{f.Caption}, c.workings(at)
	switch {
	case c.fails(at):
		f.Facts = append(f.Facts, "the "+c.list()+" is empty: no route")
	case c.arrived(at):
		f.Facts = append(f.Facts, "route: "+words.Plural(max(at.step-c.expanded()-1, 0), "step"))
	case at.ends:
		f.Marks.Step = c.r.Cells[at.step:][:1]
		f.Facts = append(f.Facts, c.inList(at), "next: "+c.m.Place(c.r.Cells[at.step]))
	default:
		f.Facts = append(f.Facts, c.inList(at), "at "+c.m.Place(c.r.Cells[at.step-1]))
	}
	if c.Climb > 0 && at.step == c.steps() && c.arrived(at) {
		f.Facts = append(f.Facts, "cost: "+words.Grouped(routeCost(c.r.Trace)))
	}
	return f
}

func (c *climb) inList(at point) string { return words.Grouped(c.waiting(at)) + " in the " + c.list() }

func (c *climb) workings(at point) (w wire.StepWorkings) {
	if at.step == 0 || at.step > c.expanded() || c.fails(at) {
		return w
	}
	w.Current = c.r.Cells[at.step-1:][:1]
	looks := c.looks(at)
	if look, ok := c.lookAt(at); ok {
		w.Offered = []int32{look.Cell}
	}
	for _, look := range looks {
		if look.Fate == hill.TooSteep {
			w.Refused = append(w.Refused, look.Cell)
		}
	}
	return w
}

// lookAt returns the neighbour that a line is about, if it is about one.
func (c *climb) lookAt(at point) (hill.Look, bool) {
	if at.line <= goalLine || c.fails(at) {
		return hill.Look{}, false
	}
	return c.r.Looks(at.step)[(at.line-goalLine-1)/2], true
}

// routeCost returns what the route of a search that has one costs.
func routeCost(t *hill.Trace) int32 { return t.Steps[t.Cells[len(t.Cells)-1]] }
