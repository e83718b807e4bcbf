package hill

import (
	"errors"
	"slices"

	"daytwelve/core/work"
)

// MaxExplored is the most cells that [Map.Explore] takes.
const MaxExplored = 1 << 22

// ErrTooLarge refuses to explore a map; a Solver takes any.
var ErrTooLarge = errors.New("this works only on maps of up to 4,194,304 cells")

// A Search describes one run of [Map.Explore].
type Search struct {
	From, To []int32 // with no To, everything that can be reached is visited
	Backward bool    // steps are taken against their direction
	Order    Order
	Rules    Rules

	Climb    int32    // what a step upward costs on top of the 1 that every step does
	Estimate Estimate // for AStar and LowestEstimate
	Weight   float64  // of the estimate, for AStar; 0 stands for 1
}

// stepCost returns what it costs the search to go on from a cell to the next.
func (s *Search) stepCost(m *Map, cell, next int32) int32 {
	if s.Backward {
		cell, next = next, cell
	}
	if s.Climb != 0 && m.Cells[next] > m.Cells[cell] {
		return 1 + s.Climb
	}
	return 1
}

// A Trace is the outcome of a search. Time is the number of cells expanded so far.
type Trace struct {
	Steps  []int32 // for each cell, the cost of the way found to it; NoRoute if never reached
	Opened []int32 // for each reached cell, the time at which it joined the queue
	Closed []int32 // for each expanded cell, the time at which it left; otherwise 0
	Cells  []int32 // the cells in the order of their expansion
	Queued []int32 // the length of the queue just before each expansion
	Route  []int32 // in walking order; nil if no To was reached

	parent []int32
}

// Explore runs a search. It is the one loop behind playback, distances and
// mistaken rules; it takes about 24 bytes a cell. No cell is expanded twice.
func (m *Map) Explore(s Search, watch work.Watch) (*Trace, error) {
	return m.explore(&s, nil, watch)
}

// explore tells record, if there is one, of every way that it puts in the queue.
func (m *Map) explore(s *Search, record func(Way), watch work.Watch) (*Trace, error) {
	n := len(m.Cells)
	if n > MaxExplored {
		return nil, ErrTooLarge
	}
	t := &Trace{
		Steps: slices.Repeat([]int32{NoRoute}, n), Opened: make([]int32, n), Closed: make([]int32, n),
		Cells: make([]int32, 0, n), Queued: make([]int32, 0, n), parent: make([]int32, n),
	}
	goal := make([]bool, n)
	for _, cell := range s.To {
		goal[cell] = true
	}
	ground, queue := m.Under(s.Rules), newQueue(m, s)
	waiting, now := int32(0), int32(0)
	open := func(cell, parent, cost int32) {
		if t.Steps[cell] == NoRoute {
			t.Opened[cell] = now
			waiting++
		}
		t.Steps[cell], t.parent[cell] = cost, parent
		queue.push(cell, cost)
		if record != nil {
			record(Way{Cell: cell, Parent: parent, Cost: cost})
		}
	}
	for _, cell := range s.From {
		open(cell, NoRoute, 0)
	}

	var buffer [8]int32
	for waiting > 0 {
		cell := queue.pop()
		if t.Closed[cell] != 0 {
			continue // another way to it replaced this one
		}
		t.Cells, t.Queued = append(t.Cells, cell), append(t.Queued, waiting)
		now, waiting = now+1, waiting-1
		t.Closed[cell] = now
		if goal[cell] {
			t.Route = t.routeTo(cell, s.Backward)
			break
		}
		for _, next := range ground.AppendSteps(buffer[:0], cell, s.Backward) {
			if t.Closed[next] != 0 {
				continue
			}
			cost, known := t.Steps[cell]+s.stepCost(m, cell, next), t.Steps[next]
			if known == NoRoute || s.Order.replaces(cost, known) {
				open(next, cell, cost)
			}
		}
		if now%(1<<14) == 0 {
			if err := watch.Report(float64(now) / float64(n)); err != nil {
				return nil, err
			}
		}
	}
	return t, nil
}

func (t *Trace) routeTo(cell int32, backward bool) []int32 {
	var route []int32
	for ; cell != NoRoute; cell = t.parent[cell] {
		route = append(route, cell)
	}
	if !backward {
		slices.Reverse(route)
	}
	return route
}

// Reachable marks with 1 the cells that a part's sources lead to. Unlike
// Explore it takes little enough memory for the largest map.
func (m *Map) Reachable(part int) []byte {
	reached, ground := make([]byte, len(m.Cells)), m.Under(Rules{})
	stack := slices.Clone(m.Sources(part))
	for _, cell := range stack {
		reached[cell] = 1
	}
	var buffer [8]int32
	for len(stack) > 0 {
		cell := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, next := range ground.AppendSteps(buffer[:0], cell, false) {
			if reached[next] == 0 {
				reached[next], stack = 1, append(stack, next)
			}
		}
	}
	return reached
}
