package count

import (
	"math/bits"
	"sync/atomic"

	"daytwelve/core/work"
)

// A sweep counts a narrow system by Knuth's frontier method. It retires one
// cave at a time, deciding which of its remaining edges the path takes, and
// merges all choices that leave the frontier in the same state. Its cost
// depends on the width of the system and hardly on its length.
type sweep struct {
	steps  []step
	repeat bool
	states []float64 // estimated, after each step
	cost   float64
}

// A step retires one cave.
type step struct {
	slot      uint64
	self      uint64
	canRepeat bool
	arriving  state // Start or End, if it joins the frontier now
	exits     []exit
	weightLen int // bits in the largest product of weights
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
	s := &sweep{repeat: repeat, states: o.states, cost: o.total * perState}
	slots, retired, taken := map[int32]uint64{}, make([]bool, len(edges)), uint32(0)
	for _, cave := range o.order {
		st := step{self: f.self[f.caves[cave]], canRepeat: repeat && cave > End}
		slotOf := func(cave int32) uint64 {
			slot, ok := slots[cave]
			if !ok {
				slot = uint64(bits.TrailingZeros32(^taken))
				if slots[cave], taken = slot, taken|1<<slot; cave <= End {
					st.arriving = st.arriving.change(slot, untouched, anchored)
				}
			}
			return slot
		}
		st.slot = slotOf(cave)
		heaviest := uint64(1)
		for _, e := range edges[cave] {
			if retired[e.to] {
				continue
			}
			heaviest = max(heaviest, e.weight)
			if st.exits = append(st.exits, exit{slotOf(e.to), e.weight, false}); repeat && e.to > End {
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

// count gives ErrTooLarge if it needs more than the budget, or more than about
// most nanoseconds.
func (s *sweep) count(most float64, watch work.Watch) (tally, error) {
	store := new(chunkStore)
	workers := make([]*sweeper, work.Cores(4))
	for i := range workers {
		workers[i] = &sweeper{store: store}
	}
	workers[0].out.reset(1, 1)
	workers[0].count = []uint64{1}
	workers[0].emit(state{}, 1)

	entries, countLen, done, spent := 1, 1, 0.0, 0.0
	all := s.cost / stateCost
	if s.repeat {
		all /= repeatFactor
	}
	for i := range s.steps {
		st := &s.steps[i]
		limbs := (countLen + bits.Len(uint(entries)) + st.weightLen + 63) / 64
		shards := len(workers[0].out.shards)
		for _, w := range workers {
			w.begin(st, limbs, shardsFor(entries))
		}

		var next atomic.Int64
		var err error
		share := s.states[max(i-1, 0)] / all
		work.Together(min(len(workers), shards), func(worker int) {
			for shard := int(next.Add(1) - 1); shard < shards && !store.full.Load(); shard = int(next.Add(1) - 1) {
				workers[worker].sweepShard(shard, workers)
				if worker != 0 {
					continue
				}
				if err = watch.Report(min(1, done+share*float64(shard)/float64(shards))); err != nil {
					next.Store(int64(shards))
				}
			}
		})
		if err != nil {
			return tally{}, err
		}

		entries, countLen, done = 0, 0, done+share
		for _, w := range workers {
			entries, countLen = entries+w.out.entries, max(countLen, w.longest+st.weightLen)
		}
		if spent += float64(entries) * stateCost / 2; store.full.Load() || spent > most {
			return tally{}, ErrTooLarge
		}
	}
	return s.total(workers), nil
}

func (s *sweep) total(workers []*sweeper) tally {
	t := tally{fromDigits(nil, 64), fromDigits(nil, 64)}
	for _, w := range workers {
		t.simple.Add(t.simple, fromDigits(w.finished[0], 64))
		t.repeating.Add(t.repeating, fromDigits(w.finished[1], 64))
	}
	// A path passes the two twins in either order, and was counted for both.
	if t.repeating.Rsh(t.repeating, 1); !s.repeat {
		t.repeating = nil
	}
	return t
}
