package count

import (
	"math/bits"
	"slices"
)

// A sweeper is one core's share of a sweep. It takes a shard of the entries
// that the last step wrote, merges equal states in a table small enough for the
// cache, and writes each state's successors to the shards of the next step.
type sweeper struct {
	store   *chunkStore
	in, out shardedEntries
	step    *step

	index  []int32  // open addressing into merged, plus one
	merged []uint64 // entries with distinct states

	count    []uint64    // of the state being expanded
	longest  int         // bits in the largest count of this step
	finished [2][]uint64 // complete paths without and with the repeat

	_ [64]byte // keeps two sweepers off one cache line
}

func (w *sweeper) begin(st *step, limbs, shards int) {
	w.in, w.out = w.out, w.in
	w.out.reset(limbs, shards)
	w.step, w.longest = st, 0
}

func (w *sweeper) sweepShard(shard int, all []*sweeper) {
	w.merge(shard, all)
	stride, arriving := w.out.stride, w.step.arriving
	for at := 0; at < len(w.merged) && !w.store.full.Load(); at += stride {
		entry := w.merged[at : at+stride]
		w.count = entry[2:]
		top := len(w.count) - 1
		for top > 0 && w.count[top] == 0 {
			top--
		}
		w.longest = max(w.longest, 64*top+bits.Len64(w.count[top]))
		w.retire(state{entry[0] | arriving.low, entry[1] | arriving.high})
	}
}

// merge adds up the entries of a shard that have the same state.
func (w *sweeper) merge(shard int, all []*sweeper) {
	entries := 0
	for _, from := range all {
		entries += from.in.size(shard)
	}
	size, stride := 2<<bits.Len(uint(entries)), w.out.stride
	w.index = slices.Grow(w.index[:0], size)[:size]
	clear(w.index)
	index, merged, used := w.index, slices.Grow(w.merged[:0], entries*stride)[:entries*stride], 0

	for _, from := range all {
		// Limbs beyond the new stride are zero.
		inStride, width := from.in.stride, min(from.in.stride, stride)
		for _, chunk := range from.in.take(shard) {
			for at := 0; at < len(chunk); at += inStride {
				entry := chunk[at : at+width]
				for i := int(state{entry[0], entry[1]}.hash() >> 24); ; i++ {
					slot := &index[i&(len(index)-1)]
					if *slot == 0 {
						fresh := merged[used : used+stride]
						for j := range fresh {
							if fresh[j] = 0; j < len(entry) {
								fresh[j] = entry[j]
							}
						}
						*slot, used = int32(used+1), used+stride
						break
					}
					if old := merged[*slot-1:][:stride]; old[0] == entry[0] && old[1] == entry[1] {
						add(old[2:], entry[2:])
						break
					}
				}
			}
			w.store.put(chunk)
		}
	}
	w.merged = merged[:used]
}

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

func (w *sweeper) emit(s state, weight uint64) {
	entry := w.out.append(s, w.store)
	for i, limb := range w.count {
		entry[2+i] = limb
	}
	if weight != 1 {
		multiply(entry[2:], weight)
	}
}

// add adds n to sum, which is at least as long and has room.
func add(sum, n []uint64) {
	var carry uint64
	for i, limb := range n {
		sum[i], carry = bits.Add64(sum[i], limb, carry)
	}
	for i := len(n); carry != 0; i++ {
		sum[i], carry = bits.Add64(sum[i], 0, carry)
	}
}

// multiply multiplies n, which has room, in place.
func multiply(n []uint64, factor uint64) {
	var carry uint64
	for i, limb := range n {
		high, low := bits.Mul64(limb, factor)
		n[i], carry = bits.Add64(low, carry, 0)
		carry += high
	}
}
