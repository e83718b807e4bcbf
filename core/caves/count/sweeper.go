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

func (w *sweeper) emit(s state, weight uint64) {
	entry := w.out.append(s, w.store)
	for i, limb := range w.count { // quicker than copy, for so few
		entry[2+i] = limb
	}
	if weight != 1 {
		multiply(entry[2:], weight)
	}
}
