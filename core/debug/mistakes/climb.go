package mistakes

import (
	"slices"

	"daytwelve/core/hill"
)

// A climb acts out the searches of climbers on one map.
type climb struct {
	climber
	m       *hill.Map
	queue   waiting
	round   int32      // a cell is marked, or taken, if it holds this
	marked  []int32    // for each key
	taken   []int32    // for each cell
	from    []int32    // for each taken cell, the one before it
	keys    [2][]int32 // for each cell, when the digits of its place are joined
	goal    []bool     // for each cell
	work    int        // cells taken
	crashed bool
}

func newClimb(m *hill.Map) *climb {
	n := len(m.Cells)
	return &climb{m: m, marked: make([]int32, n), taken: make([]int32, n), from: make([]int32, n), goal: make([]bool, n)}
}

// begin gives the climb a climber, and the cells at which that stops.
func (c *climb) begin(who climber, goals []int32) {
	c.climber, c.crashed, c.work = who, false, 0
	if c.turns == (turns{}) {
		c.turns = turns{0, 1, 2, 3}
	}
	c.round++
	clear(c.goal)
	for _, cell := range goals {
		c.goal[cell] = true
	}
	if who.marking >= rowThenColumn && c.keys[who.marking-rowThenColumn] == nil {
		c.keys[who.marking-rowThenColumn] = sharedKeys(c.m, who.marking)
	}
}

// sharedKeys returns for each cell the first one whose joined digits are the same.
func sharedKeys(m *hill.Map, how marking) []int32 {
	keys, first := make([]int32, len(m.Cells)), map[int]int32{}
	for cell := range int32(len(keys)) {
		a, b := m.XY(cell)
		if how == rowThenColumn {
			a, b = b, a
		}
		digits := joinedDigits(a, b)
		if _, ok := first[digits]; !ok {
			first[digits] = cell
		}
		keys[cell] = first[digits]
	}
	return keys
}

// mark marks a cell, and reports whether it was new.
func (c *climb) mark(cell int32) bool {
	if c.marking >= rowThenColumn {
		cell = c.keys[c.marking-rowThenColumn][cell]
	}
	fresh := c.marked[cell] != c.round
	c.marked[cell] = c.round
	return fresh
}

// search returns the way to the first goal that is taken, and whether one is.
func (c *climb) search(sources []int32) (way, bool) {
	if c.starts != oneByOneKeepingMarks {
		c.round++
	}
	c.queue = waiting{order: c.next, ways: c.queue.ways[:0]}
	for _, cell := range sources {
		c.mark(cell)
		c.offer(way{cell: cell, from: hill.NoRoute})
	}
	for c.queue.Len() > 0 && !c.crashed {
		w := c.queue.take()
		if c.taken[w.cell] == c.round {
			continue
		}
		c.taken[w.cell], c.from[w.cell] = c.round, w.from
		c.work++
		if c.goal[w.cell] {
			return w, true
		}
		c.expand(w)
	}
	return way{}, false
}

func (c *climb) expand(w way) {
	x, y := c.m.XY(w.cell)
	for _, turn := range c.turns {
		d := &hill.Directions[turn]
		cell, onMap := c.m.At(x+d.DX, y+d.DY)
		if c.bounds != wholeMap && !c.admits(c.m, x+d.DX, y+d.DY) {
			continue
		}
		if !onMap {
			c.crashed = c.crashed || c.bounds == swappedAndFatal
			continue
		}
		allowed := c.m.CanStep(w.cell, cell)
		if c.starts == backFromE {
			allowed = c.m.CanStep(cell, w.cell)
		}
		switch {
		case c.marking == beforeClimbTest:
			allowed = c.mark(cell) && allowed
		case c.next >= deepest:
			allowed = allowed && c.taken[cell] != c.round
		default:
			allowed = allowed && c.mark(cell)
		}
		if allowed {
			c.offer(way{cell: cell, from: w.cell, cost: w.cost + c.stepCost(c.m.Cells[cell])})
		}
	}
}

func (c *climb) offer(w way) {
	if c.next >= cheapest {
		x, y := c.m.XY(w.cell)
		endX, endY := c.m.XY(c.m.Ends[0])
		w.priority, w.tie = c.guess(endX-x, endY-y, c.m.Cells[w.cell]), int(w.cell)
		if c.next == cheapest {
			w.priority += int(w.cost)
		}
		if c.byColumn {
			w.tie = x*c.m.Height + y
		}
	}
	c.queue.put(w)
}

// route returns the cells of the last search's way to a cell, in walking order.
func (c *climb) route(cell int32) (route []int32) {
	for ; cell != hill.NoRoute; cell = c.from[cell] {
		route = append(route, cell)
	}
	if c.starts != backFromE {
		slices.Reverse(route)
	}
	return route
}
