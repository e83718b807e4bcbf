package hill

import (
	"iter"
	"slices"

	"daytwelve/core/work"
)

// A Recording is a Trace and a log of every way that the search put in its
// queue. The queue at any moment is the part of the log that was written by
// then, less what had been expanded or replaced; nothing is run again.
type Recording struct {
	*Trace
	Search Search

	ranker
	ways    []Way
	earlier []int32 // for each way, the one that it replaced, or NoRoute
	latest  []int32 // for each cell, its last way, or NoRoute
}

// A Way is how a search has reached a cell. One of the From has no Parent.
type Way struct{ Cell, Parent, Cost int32 }

// A Moment is a point in a search: some cells have been taken from the queue,
// and some of the last one's neighbours have been dealt with.
type Moment struct{ Taken, Looked int }

// After returns the moment at which some cells have been wholly expanded.
func After(taken int) Moment { return Moment{taken, len(Directions)} }

// Record runs a search under the puzzle's own Rules, and records it.
func (m *Map) Record(s Search, watch work.Watch) (*Recording, error) {
	if len(m.Cells) > MaxExplored {
		return nil, ErrTooLarge
	}
	r := &Recording{Search: s, ranker: newRanker(m, &s), latest: slices.Repeat([]int32{NoRoute}, len(m.Cells))}
	r.ways, r.earlier = make([]Way, 0, len(m.Cells)), make([]int32, 0, len(m.Cells))
	var err error
	r.Trace, err = m.explore(&s, r.log, watch)
	return r, err
}

func (r *Recording) log(w Way) {
	r.earlier = append(r.earlier, r.latest[w.Cell])
	r.latest[w.Cell] = int32(len(r.ways))
	r.ways = append(r.ways, w)
}

// neighbours yields the cells beside one, in the order in which a search looks at them.
func (r *Recording) neighbours(cell int32) iter.Seq2[Direction, int32] {
	return func(yield func(Direction, int32) bool) {
		x, y := r.m.XY(cell)
		for _, d := range Directions {
			if next, ok := r.m.At(x+d.DX, y+d.DY); ok && !yield(d, next) {
				return
			}
		}
	}
}

// When returns the first moment at which a way was known.
func (r *Recording) When(w Way) (at Moment) {
	if w.Parent == NoRoute {
		return at
	}
	at.Taken = int(r.Closed[w.Parent])
	for _, next := range r.neighbours(w.Parent) {
		at.Looked++
		if next == w.Cell {
			break
		}
	}
	return at
}

// logged returns the length of the log at a moment.
func (r *Recording) logged(at Moment) int32 {
	n, _ := slices.BinarySearchFunc(r.ways, at, func(w Way, at Moment) int {
		if when := r.When(w); when.Taken < at.Taken || when.Taken == at.Taken && when.Looked <= at.Looked {
			return -1
		}
		return 1
	})
	return int32(n)
}

// current returns the place of a cell's way among the first of the log, or NoRoute.
func (r *Recording) current(cell, logged int32) int32 {
	i := r.latest[cell]
	for i >= logged {
		i = r.earlier[i]
	}
	return i
}

// Ways returns the whole log, oldest first. The caller must not change it.
func (r *Recording) Ways() []Way { return r.ways }

// Known returns the way to a cell at a moment, if one had been found.
func (r *Recording) Known(cell int32, at Moment) (Way, bool) {
	i := r.current(cell, r.logged(at))
	if i == NoRoute {
		return Way{}, false
	}
	return r.ways[i], true
}

// Done reports whether a cell had been taken from the queue at a moment.
func (r *Recording) Done(cell int32, at Moment) bool {
	return r.Closed[cell] != 0 && int(r.Closed[cell]) <= at.Taken
}

// Rank returns the priority and the estimate of a way.
func (r *Recording) Rank(w Way) Rank { return r.rank(w.Cell, w.Cost) }

// Queue returns the waiting cells at a moment, the next to be taken first.
func (r *Recording) Queue(at Moment) (queue []Way) {
	logged := r.logged(at)
	for i, w := range r.ways[:logged] {
		if !r.Done(w.Cell, at) && r.current(w.Cell, logged) == int32(i) {
			queue = append(queue, w)
		}
	}
	if !r.order.Ranked() {
		if r.order != FirstIn {
			slices.Reverse(queue)
		}
		return queue
	}
	ranks := make([]Rank, len(queue))
	for i, w := range queue {
		ranks[i] = r.Rank(w)
	}
	slices.SortFunc(ranks, Rank.compare)
	for i, rank := range ranks {
		queue[i] = r.ways[r.current(rank.Cell, logged)]
	}
	return queue
}
