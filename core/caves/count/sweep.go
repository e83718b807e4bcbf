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
	order  *ordering
	cost   float64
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
	workers[0].out.shards[0].full = [][]uint64{{0, 0, 1, 0}} // one way to have chosen nothing

	entries, countLen, done, spent := 1, 1, 0.0, 0.0
	for i := range s.steps {
		st := &s.steps[i]
		limbs := (countLen + bits.Len(uint(entries)) + st.weightLen + 63) / 64
		shards := len(workers[0].out.shards)
		for _, w := range workers {
			w.begin(st, limbs, entries)
		}

		var next atomic.Int64
		var err error
		share := s.order.states[max(i-1, 0)] / s.order.total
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
			entries, countLen = entries+w.out.entries(), max(countLen, w.longest+st.weightLen)
		}
		if spent += float64(entries) * stateCost / 2; store.full.Load() || spent > most {
			return tally{}, ErrTooLarge
		}
	}
	return s.total(workers), nil
}

func (s *sweep) total(workers []*sweeper) tally {
	t := tally{fromLimbs(nil), fromLimbs(nil)}
	for _, w := range workers {
		t.simple.Add(t.simple, fromLimbs(w.finished[0]))
		t.repeating.Add(t.repeating, fromLimbs(w.finished[1]))
	}
	// A path passes the two twins in either order, and was counted for both.
	if t.repeating.Rsh(t.repeating, 1); !s.repeat {
		t.repeating = nil
	}
	return t
}
