package paths

import (
	"math/big"
	"slices"

	"daytwelve/core/caves"
	"daytwelve/core/work"
)

// A Method is a way to go through the tree of calls. All four are one loop: take
// a waiting state, and add those that it leads to. Recursion meets the states in
// the order of a stack, and differs only in how its steps are counted.
type Method uint8

// The methods.
const (
	Recursive Method = iota // a step is a call or a return
	Memoised                // so too, but a state that was met before is not followed again
	Stack                   // a step takes the newest waiting state
	Queue                   // a step takes the oldest
)

// Recurses reports whether the method's steps are calls and returns.
func (m Method) Recurses() bool { return m <= Memoised }

// None stands for a call or a cave where there is none.
const None = -1

// A Call is one arrival in a cave. Its state follows from the calls above it.
// Call 0 is that of start.
type Call struct {
	Cave, Parent, Depth int32
	Taken               int32 // how many calls had been taken, with this one; 0 if it never was
}

// A Recording is a search, dead ends and all, stored as its tree of calls so that
// any moment can be shown without running it again. It takes 28 bytes a call.
type Recording struct {
	Method Method
	Calls  []Call
	Whole  bool // false if the search was longer than was recorded

	system *caves.System
	part   int
	rank   []int32          // of each cave's name among them all
	beside caves.Neighbours // in the order in which they are tried
	order  []int32          // the calls, as they were taken
	made   []int32          // how many calls there were after each number had been taken
	ends   []int32          // the calls that reached end, as they were taken
	memo
}

// Record records the search of a finite part, until it has made about limit calls.
func Record(s *caves.System, part int, method Method, limit int, watch work.Watch) (*Recording, error) {
	r := &Recording{
		Method: method, Calls: []Call{{Cave: caves.Start, Parent: None}},
		system: s, part: part, made: []int32{1}, memo: memo{first: map[string]int32{}},
	}
	r.sortNeighbours()
	if method != Memoised {
		r.reserve(limit)
	}
	w, here := newWalk(s, part), r.newTrail()
	enter := func(call int32) { w.enter(r.Calls[call].Cave) }
	stack := []int32{0}
	for len(r.order) < len(r.Calls) && len(r.Calls) <= limit {
		call := int32(len(r.order)) // a queue takes the calls as they were made
		if method != Queue {
			call, stack = stack[len(stack)-1], stack[:len(stack)-1]
		}
		here.moveTo(call, enter, w.back)
		r.take(call, w)

		first, after := r.Children(call)
		for child := after - 1; child >= first && method != Queue; child-- {
			stack = append(stack, child)
		}
		if len(r.order)%(1<<13) == 0 {
			if err := watch.Report(float64(len(r.Calls)) / float64(limit)); err != nil {
				return nil, err
			}
		}
	}
	r.Whole = len(r.order) == len(r.Calls)
	return r, nil
}

// reserve makes room for all the calls at once, if a short Memoised search can
// count them. Growing to fit would allocate several times as much.
func (r *Recording) reserve(limit int) {
	const short = 1 << 13
	trial, _ := Record(r.system, r.part, Memoised, short, nil) // only a Watch can fail it
	all := trial.Tally(trial.Taken())
	if !all.Calls.IsInt64() || all.Calls.Int64() > int64(limit) {
		all = Tally{new(big.Int), big.NewInt(int64(limit))}
	}
	calls := int(all.Calls.Int64())
	r.Calls, r.order, r.made = slices.Grow(r.Calls, calls), slices.Grow(r.order, calls), slices.Grow(r.made, calls)
	r.ends = slices.Grow(r.ends, int(all.Paths.Int64()))
}

// take makes the calls that one leads to. The walk has been brought to it.
func (r *Recording) take(call int32, w *walk) {
	r.order = append(r.order, call)
	r.Calls[call].Taken = int32(len(r.order))
	switch c := r.Calls[call]; {
	case r.Method == Memoised && r.recall(call, w):
	case c.Cave == caves.End:
		r.ends = append(r.ends, call)
	default:
		for _, cave := range w.exits[c.Cave] {
			if w.leadsTo(cave) {
				r.Calls = append(r.Calls, Call{Cave: cave, Parent: call, Depth: c.Depth + 1})
			}
		}
	}
	r.made = append(r.made, int32(len(r.Calls)))
}

// Taken returns how many calls the search took.
func (r *Recording) Taken() int { return len(r.order) }

// Children returns the calls that one led to: from first up to, but not with, after.
func (r *Recording) Children(call int32) (first, after int32) {
	taken := r.Calls[call].Taken
	if taken == 0 {
		return 0, 0
	}
	return r.made[taken-1], r.made[taken]
}

// among returns how many of some calls, which are in the order of their taking,
// are among the first taken.
func (r *Recording) among(calls []int32, taken int) int {
	n, _ := slices.BinarySearchFunc(calls, taken+1, func(call int32, taken int) int { return int(r.Calls[call].Taken) - taken })
	return n
}

// A trail is the calls from start down to one of them.
type trail struct {
	r           *Recording
	calls, down []int32
}

func (r *Recording) newTrail() *trail { return &trail{r: r, calls: []int32{0}} }

// moveTo backs up to the nearest call above another, and goes down to that one.
func (t *trail) moveTo(call int32, enter func(call int32), back func()) {
	t.down = t.down[:0]
	depth := int(t.r.Calls[call].Depth)
	for ; depth >= len(t.calls) || t.calls[depth] != call; depth-- {
		t.down = append(t.down, call)
		call = t.r.Calls[call].Parent
	}
	for range len(t.calls) - 1 - depth {
		back()
	}
	t.calls = t.calls[:depth+1]
	for i := len(t.down) - 1; i >= 0; i-- {
		t.calls = append(t.calls, t.down[i])
		enter(t.down[i])
	}
}
