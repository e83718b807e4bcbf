package paths

import (
	"math/big"

	"daytwelve/core/caves"
)

// A memo is what a Memoised search remembers. A state is a cave, the set of small
// caves visited, and whether the second visit is spent: all that decides how a
// path can go on.
type memo struct {
	first map[string]int32 // the call that first had each state
	fresh []int32          // those calls, as they were taken
	key   []byte

	recalls []int32 // the calls whose state had been met, as they were taken
	twins   []int32 // for each of those, the call that first had it
	saved   []Tally // and what it and the recalls before it stand for
}

// A Tally is how far a search has got. Calls counts as if nothing were remembered.
type Tally struct{ Paths, Calls *big.Int }

func (t Tally) plus(paths, calls *big.Int) Tally {
	return Tally{new(big.Int).Add(t.Paths, paths), new(big.Int).Add(t.Calls, calls)}
}

// recall reports whether the answer for the walk's state is known, and otherwise
// remembers the state. In end there is nothing to recall.
func (r *Recording) recall(call int32, w *walk) bool {
	r.key = w.appendState(r.key[:0])
	twin, met := r.first[string(r.key)]
	if !met {
		r.first[string(r.key)], r.fresh = call, append(r.fresh, call)
	}
	if !met || w.here() == caves.End {
		return false
	}
	below := r.Below(twin)
	below.Calls.Sub(below.Calls, big.NewInt(1)) // the recall itself is a call
	r.saved = append(r.saved, r.savedBy(len(r.recalls)).plus(below.Paths, below.Calls))
	r.recalls, r.twins = append(r.recalls, call), append(r.twins, twin)
	return true
}

func (r *Recording) savedBy(recalls int) Tally {
	if recalls == 0 {
		return Tally{new(big.Int), new(big.Int)}
	}
	return r.saved[recalls-1]
}

// Twin returns the earlier call from which one had its answer, or None.
func (r *Recording) Twin(call int32) int32 {
	n := r.among(r.recalls, int(r.Calls[call].Taken))
	if n == 0 || r.recalls[n-1] != call {
		return None
	}
	return r.twins[n-1]
}

// Tally returns the paths found, and the calls that they stand for, once some calls have been taken.
func (r *Recording) Tally(taken int) Tally {
	ends := big.NewInt(int64(r.among(r.ends, taken)))
	return r.savedBy(r.among(r.recalls, taken)).plus(ends, big.NewInt(int64(taken)))
}

// States returns how many different states a Memoised search has met, once some
// calls have been taken.
func (r *Recording) States(taken int) int { return r.among(r.fresh, taken) }

// Below returns the Tally of a call that has returned, and all that it led to.
func (r *Recording) Below(call int32) Tally {
	last := call
	for first, after := r.Children(last); first < after; first, after = r.Children(last) {
		last = after - 1
	}
	before := r.Tally(int(r.Calls[call].Taken) - 1)
	return r.Tally(int(r.Calls[last].Taken)).plus(before.Paths.Neg(before.Paths), before.Calls.Neg(before.Calls))
}
