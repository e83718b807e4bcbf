package frontier

// A state says, for each cave on the frontier of a sweep, how the fragments of
// path chosen so far touch it. It is 24 slots of five bits.
type state struct{ low, high uint64 }

// impossible has bits beyond its slots.
var impossible = state{low: 1 << 63}

// What a slot holds.
const (
	untouched = iota
	passed    // the path goes through
	anchored  // a fragment ends here, and its other end is Start or End
	mateOf    // plus a slot: a fragment ends here and there
)

const (
	maxSlots = 22 // for caves
	// The cave that is visited twice is split into two that are visited once.
	// repeatSlot holds untouched, or mateOf plus the slot of that cave while it
	// is on the frontier, or passed after that; twinSlot is its second copy.
	repeatSlot = 22
	twinSlot   = 23
)

// Multiplying by units[slot] places a value; by lifts[slot], brings it to the
// top five bits. Neither needs a branch on the half that the slot is in.
var units, lifts = func() (units, lifts [32]state) {
	for slot := range 12 {
		units[slot].low, units[slot+12].high = 1<<(5*slot), 1<<(5*slot)
		lifts[slot].low, lifts[slot+12].high = 1<<(59-5*slot), 1<<(59-5*slot)
	}
	return units, lifts
}()

func (s state) get(slot uint64) uint64 {
	lift := &lifts[slot&31]
	return (s.low*lift.low + s.high*lift.high) >> 59
}

// change replaces the value old in a slot.
func (s state) change(slot, old, value uint64) state {
	unit := &units[slot&31]
	return state{s.low ^ (old^value)*unit.low, s.high ^ (old^value)*unit.high}
}

func (s state) xor(t state) state { return state{s.low ^ t.low, s.high ^ t.high} }

// hash mixes well into its highest bits.
func (s state) hash() uint64 { return s.low*0x9e3779b97f4a7c15 + s.high*0xc2b2ae3d27d4eb4f }

// looseEnds reports whether any fragment still ends on the frontier.
func (s state) looseEnds() bool {
	const lowestBits = 0x084210842108421
	s = s.change(repeatSlot, s.get(repeatSlot), untouched)
	return (s.low|s.high)&^lowestBits != 0
}

// An outcome is what a join led to.
type outcome uint8

const (
	illegal outcome = iota
	joined
	complete // the fragments from Start and from End met
)

// join takes the edge between two slots, of which a holds endA.
func (s state) join(a, endA, b uint64) (state, outcome) {
	endB := s.get(b)
	if endA == passed || endB == passed || endA == mateOf+b {
		return s, illegal
	}
	// far is the other end of each fragment, and back what that end holds.
	farA, backA, farB, backB := endA, mateOf+a, endB, mateOf+b
	if endA == untouched {
		farA, backA = mateOf+a, untouched
	} else {
		s = s.change(a, endA, passed)
	}
	if endB == untouched {
		farB, backB = mateOf+b, untouched
	} else {
		s = s.change(b, endB, passed)
	}
	if farA != anchored {
		s = s.change(farA-mateOf, backA, farB)
	}
	if farB != anchored {
		return s.change(farB-mateOf, backB, farA), joined
	}
	if farA == anchored {
		return s, complete
	}
	return s, joined
}
