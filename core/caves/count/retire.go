package count

import "slices"

// retire makes every choice of edges for the step's cave.
func (w *sweeper) retire(s state) {
	st := w.step
	here, repeat := s.get(st.slot), s.get(repeatSlot)
	if repeat == mateOf+st.slot {
		w.passTwice(s.change(repeatSlot, repeat, passed), 1)
		return
	}
	if here <= passed {
		w.emit(s.change(st.slot, here, untouched), 1)
	}
	if here != passed {
		w.leave(s, st.slot, here, 0, 1, false)
	}
	if st.canRepeat && repeat == untouched {
		w.passTwice(s.change(repeatSlot, repeat, passed), twinWeight(here != untouched))
	}
}

// twinWeight accounts for giving the first edge of a cave to the first twin: if
// there was one, the mirror image, in which the second got it, counts too.
func twinWeight(touched bool) uint64 {
	if touched {
		return 2
	}
	return 1
}

// passTwice completes both twins of the step's cave.
func (w *sweeper) passTwice(s state, weight uint64) {
	slot := w.step.slot
	w.proceed(s, slot, 0, weight, true)
	if w.step.self == 0 {
		return
	}
	switch next, outcome := s.join(slot, s.get(slot), twinSlot); outcome {
	case joined:
		w.proceed(next, slot, 0, weight*w.step.self, true)
	case complete:
		w.finish(next, weight*w.step.self, true)
	}
}

// proceed gives a slot the edges that it lacks, from exit number from on, and
// then does the same for the twin if twice.
func (w *sweeper) proceed(s state, slot uint64, from int, weight uint64, twice bool) {
	switch here := s.get(slot); {
	case here != passed:
		w.leave(s, slot, here, from, weight, twice)
	case twice:
		w.proceed(s.change(slot, passed, untouched), twinSlot, 0, weight, false)
	default:
		w.emit(s.change(slot, passed, untouched), weight)
	}
}

// leave gives one more edge to a slot that holds here.
func (w *sweeper) leave(s state, slot, here uint64, from int, weight uint64, twice bool) {
	exits := w.step.exits
	for i := from; i < len(exits); i++ {
		e := &exits[i]
		next, to, times := s, e.slot, weight*e.weight
		if e.twin {
			there, repeat := s.get(to), s.get(repeatSlot)
			if repeat == untouched && there != untouched {
				// Two edges taken together to an untouched cave are their own mirror image.
				times *= twinWeight(i != from || there == passed)
				next = s.change(repeatSlot, untouched, mateOf+to)
			} else if repeat != mateOf+to {
				continue
			}
			to = twinSlot
		}
		switch next, outcome := next.join(slot, here, to); {
		case outcome == complete:
			w.finish(next, times, twice)
		case outcome == joined && here != untouched && !twice:
			w.emit(next.change(slot, passed, untouched), times)
		case outcome == joined:
			w.proceed(next, slot, i+1, times, twice)
		}
	}
}

// finish counts a path from Start to End, unless something is left over.
func (w *sweeper) finish(s state, weight uint64, twice bool) {
	if s.looseEnds() || twice && s.get(twinSlot) != passed {
		return
	}
	total := &w.finished[min(s.get(repeatSlot), 1)]
	for len(*total) <= len(w.count) {
		*total = append(*total, 0)
	}
	product := slices.Clone(w.count)
	multiply(product, weight)
	add(*total, product)
}
