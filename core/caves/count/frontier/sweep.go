package frontier

import (
	"errors"
	"math/big"
	"math/bits"
	"sync/atomic"

	"daytwelve/core/work"
)

// memory is what the entries of a sweep may hold, in bytes.
const memory = 512 << 20

// ErrMemory stops a sweep whose entries do not fit.
var ErrMemory = errors.New("the frontier has too many states")

// A Sweep is a planned count.
type Sweep struct {
	Cost float64 // a rough estimate, in nanoseconds

	steps  []step
	repeat bool
	order  *ordering
}

// Count returns the number of paths that repeat no cave and, if it was planned
// for, of those that repeat one.
func (s *Sweep) Count(meter *work.Meter) (simple, repeating *big.Int, err error) {
	store := new(chunkStore)
	workers := make([]*sweeper, work.Cores(4))
	for i := range workers {
		workers[i] = &sweeper{store: store}
	}
	workers[0].out.reset(1, 1)
	workers[0].out.shards[0].full = [][]uint64{{0, 0, 1, 0}} // one way to have chosen nothing

	ahead := forecast{order: s.order}
	entries, countLen := 1, 1
	for i := range s.steps {
		st := &s.steps[i]
		limbs := (countLen + bits.Len(uint(entries)) + st.weightLen + 63) / 64
		watch, err := meter.Stage(ahead.step(i, entries, limbs, countLen))
		if err != nil {
			return nil, nil, err
		}
		if err := runStep(st, workers, limbs, entries, watch); err != nil {
			return nil, nil, err
		}
		if store.full.Load() {
			return nil, nil, ErrMemory
		}
		entries, countLen = 0, 0
		for _, w := range workers {
			entries += w.out.entries()
			countLen = max(countLen, w.longest+st.weightLen)
		}
	}
	simple, repeating = s.total(workers)
	return simple, repeating, nil
}

// runStep shares out the shards that the last step wrote.
func runStep(st *step, workers []*sweeper, limbs, entries int, watch work.Watch) (err error) {
	shards := len(workers[0].out.shards)
	for _, w := range workers {
		w.begin(st, limbs, entries)
	}
	var taken atomic.Int64
	take := func() int { return int(taken.Add(1) - 1) }
	work.Together(min(len(workers), shards), func(worker int) {
		w := workers[worker]
		for shard := take(); shard < shards && !w.store.full.Load(); shard = take() {
			w.sweepShard(shard, workers)
			if worker != 0 {
				continue
			}
			err = watch.Report(float64(shard) / float64(shards))
			if err != nil {
				taken.Store(int64(shards))
			}
		}
	})
	return err
}

func (s *Sweep) total(workers []*sweeper) (simple, repeating *big.Int) {
	simple, repeating = new(big.Int), new(big.Int)
	for _, w := range workers {
		simple.Add(simple, fromLimbs(w.finished[0]))
		repeating.Add(repeating, fromLimbs(w.finished[1]))
	}
	if !s.repeat {
		return simple, nil
	}
	// A path passes the two twins in either order, and was counted for both.
	return simple, repeating.Rsh(repeating, 1)
}

// A forecast scales the order's estimates of the states to come by how many there
// really were so far.
type forecast struct {
	order             *ordering
	estimated, actual float64
}

// step returns what step i will cost, and all the steps after it.
func (f *forecast) step(i, entries, limbs, countLen int) (cost, ahead float64) {
	const perStep = 2000
	perEntry := func(limbs float64) float64 { return 11 + 4.5*max(limbs, 2) }
	if i > 0 {
		f.estimated += f.order.states[i-1]
	}
	f.actual += float64(entries)
	left := float64(len(f.order.states) - 1 - i)
	growth := float64(countLen) / float64(max(i, 16)) * left / 64 // in limbs, by the last step
	entriesAhead := max(f.order.total-f.estimated, 0) * f.actual / (f.estimated + 1)
	return perStep + float64(entries)*perEntry(float64(limbs)), left*perStep + entriesAhead*perEntry(float64(limbs)+growth/2)
}
