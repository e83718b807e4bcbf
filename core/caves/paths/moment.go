package paths

import (
	"iter"
	"slices"
	"sort"
)

// A Moment is where a search stands after some steps.
type Moment struct {
	Taken int   // calls
	Call  int32 // the one at work; None before a Stack or a Queue has taken any
	Left  int32 // the call that the last step returned from, or None
}

// entry returns the step at which recursion makes call number i, from 0: each
// earlier one has been entered, and all but those above it have returned.
func (r *Recording) entry(i int) int { return 2*i - int(r.Calls[r.order[i]].Depth) }

// Steps returns the number of steps recorded. Recursion begins and ends in start.
func (r *Recording) Steps() int {
	switch {
	case !r.Method.Recurses():
		return len(r.order)
	case r.Whole:
		return 2 * (len(r.order) - 1)
	}
	return r.entry(len(r.order) - 1)
}

// At returns the moment after a number of steps, from 0 to Steps.
func (r *Recording) At(step int) Moment {
	if !r.Method.Recurses() {
		return r.taking(step)
	}
	m := r.taking(sort.Search(len(r.order), func(i int) bool { return r.entry(i) > step }))
	for range step - r.entry(m.Taken-1) {
		m = r.returning(m)
	}
	return m
}

func (r *Recording) taking(taken int) Moment {
	if taken == 0 {
		return Moment{Call: None, Left: None}
	}
	return Moment{Taken: taken, Call: r.order[taken-1], Left: None}
}

func (r *Recording) returning(m Moment) Moment {
	return Moment{Taken: m.Taken, Call: r.Calls[m.Call].Parent, Left: m.Call}
}

// Moments yields At(1) to At(Steps), at a constant cost for each.
func (r *Recording) Moments() iter.Seq[Moment] {
	return func(yield func(Moment) bool) {
		m := r.At(0)
		for step := 1; step <= r.Steps(); step++ {
			if !r.Method.Recurses() || m.Taken < len(r.order) && r.entry(m.Taken) == step {
				m = r.taking(m.Taken + 1)
			} else {
				m = r.returning(m)
			}
			if !yield(m) {
				return
			}
		}
	}
}

// Trail returns the calls from that of start down to one; for None, nothing.
func (r *Recording) Trail(call int32) (calls []int32) {
	for ; call != None; call = r.Calls[call].Parent {
		calls = append(calls, call)
	}
	slices.Reverse(calls)
	return calls
}

// Peak returns the most calls that were ever Waiting.
func (r *Recording) Peak() (most int) {
	for taken, call := range r.order {
		waiting := int(r.made[taken+1]) - (taken + 1)
		if r.Method.Recurses() {
			waiting = int(r.Calls[call].Depth) + 1
		}
		most = max(most, waiting, 1)
	}
	return most
}

// A Span is the calls from First up to, but not with, After.
type Span struct{ First, After int32 }

// Waiting returns what a Stack or a Queue holds, the next to be taken first, when
// the call at work has made only some of its children. For recursion it is the
// calls that have yet to return, the innermost first.
func (r *Recording) Waiting(m Moment, children int) (spans []Span) {
	if m.Call == None {
		return []Span{{0, 1}}
	}
	first, after := r.Children(m.Call)
	if r.Method == Queue {
		return []Span{{m.Call + 1, first + int32(children)}}
	}
	if r.Method == Stack {
		spans = []Span{{after - int32(children), after}}
	}
	for call := m.Call; call != None; call = r.Calls[call].Parent {
		if r.Method.Recurses() {
			spans = append(spans, Span{call, call + 1})
		} else if call != 0 {
			_, after := r.Children(r.Calls[call].Parent)
			spans = append(spans, Span{call + 1, after})
		}
	}
	return spans
}
