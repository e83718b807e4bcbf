package count

import (
	"math/bits"

	"daytwelve/core/caves"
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

// newSweep returns nil if it finds no order that costs less than most and could
// fit in the budget.
func newSweep(f *folded, repeat bool, most float64) *sweep {
	edges := sparseEdges(f)
	if edges == nil {
		return nil
	}
	perState := float64(stateCost)
	if repeat {
		perState *= repeatFactor
	}
	o := narrowOrder(edges, most/perState)
	if o == nil {
		return nil
	}
	s := &sweep{repeat: repeat, order: o, cost: o.total * perState}
	slots, retired, taken := map[int32]uint64{}, make([]bool, len(edges)), uint32(0)
	for _, cave := range o.order {
		st := step{self: f.self[f.caves[cave]], canRepeat: repeat && cave > caves.End, beside: 1 << untouched}
		st.read(repeatSlot)
		st.read(twinSlot)
		slotOf := func(cave int32) uint64 {
			slot, ok := slots[cave]
			if !ok {
				slot = uint64(bits.TrailingZeros32(^taken))
				if slots[cave], taken = slot, taken|1<<slot; cave <= caves.End {
					st.arriving = st.arriving.change(slot, untouched, anchored)
				}
			}
			st.read(slot)
			return slot
		}
		st.slot = slotOf(cave)
		heaviest := uint64(1)
		for _, e := range edges[cave] {
			if retired[e.to] {
				continue
			}
			heaviest = max(heaviest, e.weight)
			if st.exits = append(st.exits, exit{slotOf(e.to), e.weight, false}); repeat && e.to > caves.End {
				st.exits = append(st.exits, exit{slotOf(e.to), e.weight, true})
			}
		}
		square := heaviest * heaviest
		if st.weightLen = bits.Len64(square); repeat {
			st.weightLen = bits.Len64(2 * square * max(square, st.self))
		}
		s.steps, retired[cave], taken = append(s.steps, st), true, taken&^(1<<st.slot)
	}
	return s
}

// sparseEdges numbers the caves of f from 0 and returns their edges, or nil if
// a big cave has more neighbours than a frontier can hold.
func sparseEdges(f *folded) [][]edge {
	for cave, next := range f.next {
		if f.big[cave] && len(next) > maxSlots {
			return nil
		}
	}
	number, weight := make([]int32, len(f.big)), make([]uint64, len(f.big))
	for i, cave := range f.caves {
		number[cave] = int32(i)
	}
	edges := make([][]edge, len(f.caves))
	for i, cave := range f.caves {
		for to := range f.moves(cave) {
			weight[to]++
		}
		for to := range f.moves(cave) {
			if weight[to] != 0 {
				edges[i], weight[to] = append(edges[i], edge{number[to], weight[to]}), 0
			}
		}
	}
	return edges
}
