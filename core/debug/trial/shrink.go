package trial

import "daytwelve/core/debug/trial/inputs"

// shrink takes pieces out of an input for as long as it keeps the puzzle's
// promises, gets no odder, and shows the fault. It returns the smallest reached.
//
// It is delta debugging: each cut is tried on halves, then on quarters, and so
// down to single pieces. Most attempts break a promise, and those cost no run.
func (t *trial) shrink(r *result, f fault) *result {
	allowed := t.begin("Making the failing input smaller", 0.98, t.Patience*3/4, 12, 250)
	if !r.Small {
		allowed = t.begin(t.stage, 0.98, t.Patience*5/2, 80, 1500)
	}
	odd := r.Input
	odd.Oddities = append(r.OdderThan(t.ordinary), t.ordinary.Oddities...)
	accept := func(text string) bool {
		in, ok := inputs.Read(t.puzzle, text)
		if !ok || text == r.Text || len(in.OdderThan(odd)) > 0 || !allowed() {
			return false
		}
		smaller := t.try(in, t.limit()+2*r.Took)
		if t.shows(smaller, f) {
			r = smaller
		}
		return r == smaller
	}
	for before := (*result)(nil); before != r; {
		before = r
		for _, cut := range t.puzzle.Cuts() {
			n, without := cut(r.Text)
			for size := n; size > 0 && allowed(); size /= 2 {
				for from := 0; from < n; {
					if accept(without(from, min(from+size, n))) {
						n, without = cut(r.Text)
					} else {
						from += size
					}
				}
			}
		}
	}
	return r
}
