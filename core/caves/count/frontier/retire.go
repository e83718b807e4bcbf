package frontier

// retire makes every choice of edges for the step's cave.
func (b *moveBook) retire(s state) {
	st := b.step
	here, repeat := s.get(st.slot), s.get(repeatSlot)
	if repeat == mateOf+st.slot {
		b.passTwice(s.change(repeatSlot, repeat, passed), 1)
		return
	}
	if here <= passed {
		b.emit(s.change(st.slot, here, untouched), 1)
	}
	if here != passed {
		b.leave(s, st.slot, here, 0, 1, false)
	}
	if st.canRepeat && repeat == untouched {
		b.passTwice(s.change(repeatSlot, repeat, passed), twinWeight(here != untouched))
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
func (b *moveBook) passTwice(s state, weight uint64) {
	slot := b.step.slot
	b.proceed(s, slot, 0, weight, true)
	if b.step.self == 0 {
		return
	}
	switch next, outcome := s.join(slot, s.get(slot), twinSlot); outcome {
	case joined:
		b.proceed(next, slot, 0, weight*b.step.self, true)
	case complete:
		b.finish(next, weight*b.step.self, true)
	}
}

// proceed gives a slot the edges that it lacks, from exit number from on, and
// then does the same for the twin if twice.
func (b *moveBook) proceed(s state, slot uint64, from int, weight uint64, twice bool) {
	switch here := s.get(slot); {
	case here != passed:
		b.leave(s, slot, here, from, weight, twice)
	case twice:
		b.proceed(s.change(slot, passed, untouched), twinSlot, 0, weight, false)
	default:
		b.emit(s.change(slot, passed, untouched), weight)
	}
}

// leave gives one more edge to a slot that holds here.
func (b *moveBook) leave(s state, slot, here uint64, from int, weight uint64, twice bool) {
	exits := b.step.exits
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
			b.finish(next, times, twice)
		case outcome == joined && here != untouched && !twice:
			b.emit(next.change(slot, passed, untouched), times)
		case outcome == joined:
			b.proceed(next, slot, i+1, times, twice)
		}
	}
}
