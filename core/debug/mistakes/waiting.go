package mistakes

import "container/heap"

// A way is a cell that waits, and how it was reached. With a fifth field the
// compiler would keep it in memory, and a search take twice as long.
type way struct {
	cell, from, cost int32
	priority         int
}

// A waiting is the ways that wait, in the order of a climber.
type waiting struct {
	order next
	first func(a, b int32) bool // of two cells with one priority
	ways  []way
	head  int
}

func (w *waiting) take() way {
	if w.order == oldest {
		w.head++
		return w.ways[w.head-1]
	}
	last := len(w.ways) - 1
	if w.order >= cheapest {
		heap.Pop(w) // which leaves the first just beyond the end
	}
	taken := w.ways[:last+1][last]
	w.ways = w.ways[:last]
	return taken
}

// rankLast gives the newest way its place among ways that go by priority.
func (w *waiting) rankLast(priority int) {
	w.ways[len(w.ways)-1].priority = priority
	heap.Fix(w, len(w.ways)-1)
}

func (w *waiting) Len() int      { return len(w.ways) - w.head }
func (w *waiting) Swap(i, j int) { w.ways[i], w.ways[j] = w.ways[j], w.ways[i] }
func (w *waiting) Push(any)      {}
func (w *waiting) Pop() any      { w.ways = w.ways[:len(w.ways)-1]; return nil }

func (w *waiting) Less(i, j int) bool {
	a, b := &w.ways[i], &w.ways[j]
	return a.priority < b.priority || a.priority == b.priority && w.first(a.cell, b.cell)
}
