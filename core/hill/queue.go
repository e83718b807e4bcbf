package hill

import (
	"cmp"
	"container/heap"
)

// An Order says which waiting cell a search expands next.
type Order uint8

// The orders. Ties in priority go to the lower estimate, then to the cell that
// comes first in the text.
const (
	FirstIn        Order = iota // breadth-first
	FewestSteps                 // Dijkstra: the lowest cost so far
	AStar                       // cost so far plus weighted estimate
	LowestEstimate              // greedy
	LastIn                      // breadth-first with a stack for its queue: a cell keeps the first way found to it
	DepthFirst                  // as recursion goes: a waiting cell that is met again moves to the top
)

// Ranked reports whether the order goes by priority, and not by time of arrival.
func (o Order) Ranked() bool { return o == FewestSteps || o.Estimates() }

// Estimates reports whether the order looks at an estimate.
func (o Order) Estimates() bool { return o == AStar || o == LowestEstimate }

// replaces reports whether a new way to a waiting cell replaces the known one.
func (o Order) replaces(cost, known int32) bool {
	return o == DepthFirst || cost < known && o.Ranked()
}

// A Rank is a cell's place in a priority queue.
type Rank struct {
	Priority       float64
	Estimate, Cell int32
}

func (a Rank) compare(b Rank) int {
	switch {
	case a.Priority != b.Priority:
		return cmp.Compare(a.Priority, b.Priority)
	case a.Estimate != b.Estimate:
		return int(a.Estimate - b.Estimate)
	}
	return int(a.Cell - b.Cell)
}

// A queue holds the waiting cells of a search: in a line, or if they are ranked in a heap.
type queue struct {
	ranker
	line  []int32
	ranks ranks
}

func newQueue(m *Map, s *Search) *queue {
	q := &queue{ranker: newRanker(m, s)}
	if s.Order == FirstIn {
		q.line = make([]int32, 0, len(m.Cells)) // it is never reused
	}
	return q
}

func (q *queue) push(cell, cost int32) {
	if !q.order.Ranked() {
		q.line = append(q.line, cell)
		return
	}
	q.ranks = append(q.ranks, q.rank(cell, cost))
	heap.Fix(&q.ranks, len(q.ranks)-1) // heap.Push would allocate
}

func (q *queue) pop() (cell int32) {
	switch last := len(q.line) - 1; {
	case q.order == FirstIn:
		cell, q.line = q.line[0], q.line[1:]
	case q.order.Ranked():
		cell = q.ranks[0].Cell
		heap.Pop(&q.ranks)
	default:
		cell, q.line = q.line[last], q.line[:last]
	}
	return cell
}

type ranks []Rank

func (r *ranks) Len() int           { return len(*r) }
func (r *ranks) Less(i, j int) bool { return (*r)[i].compare((*r)[j]) < 0 }
func (r *ranks) Swap(i, j int)      { (*r)[i], (*r)[j] = (*r)[j], (*r)[i] }
func (r *ranks) Push(rank any)      { *r = append(*r, rank.(Rank)) }

func (r *ranks) Pop() any {
	*r = (*r)[:len(*r)-1]
	return nil
}
