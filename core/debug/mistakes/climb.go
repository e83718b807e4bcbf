package mistakes

import (
	"slices"

	"daytwelve/core/hill"
)

// A climb acts out the searches of climbers on one map.
type climb struct {
	climber
	m       *hill.Map
	exits   []exits  // for each cell
	strides [4]int32 // from a cell to its neighbours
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

// The exits of a cell have a bit for each of hill.Directions: is there a neighbour,
// may one step to it, and from it.
type exits struct{ onMap, to, from uint8 }

func newClimb(m *hill.Map) *climb {
	n := len(m.Cells)
	c := &climb{m: m, marked: make([]int32, n), taken: make([]int32, n), from: make([]int32, n), goal: make([]bool, n), exits: make([]exits, n)}
	c.queue.first = c.breakTie
	for turn, d := range &hill.Directions {
		c.strides[turn] = int32(d.DY*m.Width + d.DX)
		for cell := range int32(n) {
			x, y := m.XY(cell)
			if next, ok := m.At(x+d.DX, y+d.DY); ok {
				e := &c.exits[cell]
				e.onMap |= 1 << turn
				e.to |= uint8(oneIf(m.CanStep(cell, next))) << turn
				e.from |= uint8(oneIf(m.CanStep(next, cell))) << turn
			}
		}
	}
	return c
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
	c.queue.order, c.queue.ways, c.queue.head = c.next, c.queue.ways[:0], 0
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
	exits := c.exits[w.cell]
	if c.bounds != wholeMap {
		exits.onMap = c.withinBounds(w.cell)
	}
	steps := exits.to
	if c.starts == backFromE {
		steps = exits.from
	}
	if c.marking != beforeClimbTest {
		exits.onMap &= steps
	}
	for _, turn := range c.turns {
		if exits.onMap>>(turn&3)&1 == 0 {
			continue
		}
		cell, allowed := w.cell+c.strides[turn&3], steps>>(turn&3)&1 != 0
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

// withinBounds returns the directions from a cell that are on the map and pass
// the climber's own test of that.
func (c *climb) withinBounds(cell int32) (directions uint8) {
	x, y := c.m.XY(cell)
	for turn, d := range &hill.Directions {
		directions |= uint8(oneIf(c.admits(c.m, x+d.DX, y+d.DY))) << turn
	}
	onMap := c.exits[cell].onMap
	c.crashed = c.crashed || c.bounds == swappedAndFatal && directions&^onMap != 0
	return directions & onMap
}

func (c *climb) offer(w way) {
	c.queue.ways = append(c.queue.ways, w)
	if c.next >= cheapest {
		c.rank(w)
	}
}

func (c *climb) rank(w way) {
	x, y := c.m.XY(w.cell)
	endX, endY := c.m.XY(c.m.Ends[0])
	c.queue.rankLast(c.guess(endX-x, endY-y, c.m.Cells[w.cell]) + int(w.cost)*oneIf(c.next == cheapest))
}

// breakTie reports whether the climber takes one cell before another of the same priority.
func (c *climb) breakTie(a, b int32) bool {
	if width := int32(c.m.Width); c.byColumn && a%width != b%width {
		return a%width < b%width
	}
	return a < b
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
