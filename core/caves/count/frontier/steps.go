package frontier

import (
	"math/bits"

	"daytwelve/core/caves"
	"daytwelve/core/work"
)

// A step retires one cave.
type step struct {
	slot      uint64
	self      uint64
	canRepeat bool
	arriving  state // Start or End, if it joins the frontier now
	exits     []exit
	weightLen int // bits in the largest product of weights

	reads  state  // every bit of the slots that decide its moves
	beside uint32 // the values of repeatSlot that mean one of those slots, or none
}

// key returns as much of a state as decides its moves. A repeat that is under
// way elsewhere on the frontier is as good as spent.
func (st *step) key(s state) state {
	const repeatShift, repeatAndTwin = 5 * (repeatSlot - 12), 1<<10 - 1
	far := uint64(st.beside>>(s.high>>repeatShift&31))&1 - 1
	return state{s.low & st.reads.low, s.high&st.reads.high&^(far&(repeatAndTwin<<repeatShift)) | far&(passed<<repeatShift)}
}

// read notes that a slot decides the moves.
func (st *step) read(slot uint64) {
	st.reads = st.reads.change(slot, st.reads.get(slot), 31)
	st.beside |= 1 << (mateOf + slot)
}

// An exit is an edge to a cave that is not yet retired, or to its twin.
type exit struct {
	slot, weight uint64
	twin         bool
}

// Nanoseconds for each estimated state, and how many more states part 2 has.
const (
	stateCost    = 25
	repeatFactor = 20
)

// MaxNeighbours is the most that a big cave can have: they are all joined to each
// other, so they must fit on the frontier together.
const MaxNeighbours = maxSlots

// A System is connected small caves, with the number of ways between neighbours.
type System struct {
	Next    caves.Neighbours // no cave is its own
	Weights [][]uint64       // of each of Next
	Self    []uint64         // for each cave, the ways to leave it and return
}

// Plan returns nil if it finds no order that costs less than most and could fit
// in memory. With repeat, the sweep counts the paths of part 2 as well.
func Plan(s *System, repeat bool, most float64, meter *work.Meter) (*Sweep, error) {
	perState := float64(stateCost)
	if repeat {
		perState *= repeatFactor
	}
	o, err := narrowOrder(s.Next, most/perState, meter)
	if o == nil || err != nil {
		return nil, err
	}
	return &Sweep{Cost: o.total * perState, steps: stepsOf(s, o.order, repeat), repeat: repeat, order: o}, nil
}

// slots gives each cave the lowest free slot when it joins the frontier.
type slots struct {
	of    map[int32]uint64
	taken uint32
}

// find returns the slot of a cave, and notes that a step reads it.
func (s *slots) find(cave int32, st *step) uint64 {
	slot, ok := s.of[cave]
	if !ok {
		slot = uint64(bits.TrailingZeros32(^s.taken))
		s.of[cave] = slot
		s.taken |= 1 << slot
		if cave <= caves.End {
			st.arriving = st.arriving.change(slot, untouched, anchored)
		}
	}
	st.read(slot)
	return slot
}

func stepsOf(s *System, order []int32, repeat bool) []step {
	steps, retired := make([]step, len(order)), make([]bool, len(order))
	slots := slots{of: map[int32]uint64{}}
	for i, cave := range order {
		st := &steps[i]
		*st = step{self: s.Self[cave], canRepeat: repeat && cave > caves.End, beside: 1 << untouched}
		st.read(repeatSlot)
		st.read(twinSlot)
		st.slot = slots.find(cave, st)
		heaviest := uint64(1)
		for n, to := range s.Next[cave] {
			if retired[to] {
				continue
			}
			e := exit{slot: slots.find(to, st), weight: s.Weights[cave][n]}
			heaviest, st.exits = max(heaviest, e.weight), append(st.exits, e)
			if repeat && to > caves.End {
				e.twin = true
				st.exits = append(st.exits, e)
			}
		}
		square := heaviest * heaviest
		st.weightLen = bits.Len64(square)
		if repeat {
			st.weightLen = bits.Len64(2 * square * max(square, st.self))
		}
		retired[cave] = true
		slots.taken &^= 1 << st.slot
	}
	return steps
}
