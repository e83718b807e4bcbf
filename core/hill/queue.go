package hill

import "container/heap"

// An Order says which waiting cell a search expands next.
type Order uint8

// The orders. The estimate is the larger of the Manhattan distance to E and the
// climb that remains; it is never too high, so AStar finds a shortest route.
const (
	FirstIn        Order = iota
	FewestSteps          // Dijkstra
	AStar                // steps plus estimate
	LowestEstimate       // greedy: not always shortest
)

// A queue holds the waiting cells of a search.
type queue struct {
	m       *Map
	order   Order
	entries []entry

	left, top, right, bottom int // the box around every E
}

type entry struct{ priority, estimate, cell int32 }

func newQueue(m *Map, order Order) *queue {
	q := &queue{m: m, order: order, left: m.Width, top: m.Height}
	if order == FirstIn {
		q.entries = make([]entry, 0, len(m.Cells)) // it is never reused
		return q
	}
	for _, end := range m.Ends {
		x, y := m.XY(end)
		q.left, q.top, q.right, q.bottom = min(q.left, x), min(q.top, y), max(q.right, x), max(q.bottom, y)
	}
	return q
}

func (q *queue) estimate(cell int32) int32 {
	x, y := q.m.XY(cell)
	distance := max(q.left-x, x-q.right, 0) + max(q.top-y, y-q.bottom, 0)
	return int32(max(distance, int(Highest-q.m.Cells[cell])))
}

func (q *queue) push(cell, steps int32) {
	e := entry{priority: steps, cell: cell}
	switch q.order {
	case FirstIn:
		q.entries = append(q.entries, e)
		return
	case AStar:
		e.estimate = q.estimate(cell)
		e.priority += e.estimate
	case LowestEstimate:
		e.priority = q.estimate(cell)
	}
	heap.Push(q, e)
}

func (q *queue) pop() int32 {
	cell := q.entries[0].cell
	if q.order == FirstIn {
		q.entries = q.entries[1:]
	} else {
		heap.Pop(q)
	}
	return cell
}

func (q *queue) Len() int      { return len(q.entries) }
func (q *queue) Swap(i, j int) { q.entries[i], q.entries[j] = q.entries[j], q.entries[i] }
func (q *queue) Push(e any)    { q.entries = append(q.entries, e.(entry)) }
func (q *queue) Pop() any      { q.entries = q.entries[:len(q.entries)-1]; return nil }

func (q *queue) Less(i, j int) bool {
	a, b := q.entries[i], q.entries[j]
	switch {
	case a.priority != b.priority:
		return a.priority < b.priority
	case a.estimate != b.estimate:
		return a.estimate < b.estimate
	}
	return a.cell < b.cell
}
