package hill

import (
	"errors"
	"slices"

	"daytwelve/core/work"
)

const maxExplored = 1 << 22

// ErrTooLarge refuses to explore a map; a Solver takes any.
var ErrTooLarge = errors.New("this works only on maps of up to 4,194,304 cells")

// A Search describes one run of [Map.Explore].
type Search struct {
	From, To []int32 // with no To, everything that can be reached is visited
	Backward bool    // steps are taken against their direction
	Order    Order
	Rules    Rules
}

// A Trace records a search, so that any moment of it can be shown without
// running it again. Time is the number of cells expanded so far.
type Trace struct {
	Steps  []int32 // for each cell, from the nearest From; NoRoute if never reached
	Opened []int32 // for each reached cell, the time at which it joined the queue
	Closed []int32 // for each expanded cell, the time at which it left; otherwise 0
	Cells  []int32 // the cells in the order of their expansion
	Queued []int32 // the length of the queue just before each expansion
	Route  []int32 // in walking order; nil if no To was reached

	parent []int32
}

// Explore runs a search. It is the one loop behind playback, distances and
// mistaken rules; it takes about 24 bytes a cell.
func (m *Map) Explore(s Search, watch work.Watch) (*Trace, error) {
	n := len(m.Cells)
	if n > maxExplored {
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
	ground, queue := m.Under(s.Rules), newQueue(m, s.Order)
	waiting, now := int32(0), int32(0)
	open := func(cell, parent, steps int32) {
		if t.Steps[cell] == NoRoute {
			t.Opened[cell] = now
			waiting++
		}
		t.Steps[cell], t.parent[cell] = steps, parent
		queue.push(cell, steps)
	}
	for _, cell := range s.From {
		open(cell, NoRoute, 0)
	}

	var buffer [8]int32
	for waiting > 0 {
		cell := queue.pop()
		if t.Closed[cell] != 0 {
			continue // a shorter way to it was queued later
		}
		t.Cells, t.Queued = append(t.Cells, cell), append(t.Queued, waiting)
		now, waiting = now+1, waiting-1
		t.Closed[cell] = now
		if goal[cell] {
			t.Route = t.routeTo(cell, s.Backward)
			break
		}
		steps := t.Steps[cell] + 1
		for _, next := range ground.AppendSteps(buffer[:0], cell, s.Backward) {
			if uint32(steps) < uint32(t.Steps[next]) && t.Closed[next] == 0 {
				open(next, cell, steps)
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
	route := make([]int32, 0, t.Steps[cell]+1)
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
