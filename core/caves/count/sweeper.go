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
	book    moveBook

	index  []int32  // open addressing into merged, plus one
	merged []uint64 // entries with distinct states

	longest  int         // bits in the largest count of this step
	finished [2][]uint64 // complete paths without and with the repeat

	_ [64]byte // keeps two sweepers off one cache line
}

func (w *sweeper) begin(st *step, limbs, entries int) {
	w.in, w.out = w.out, w.in
	w.out.reset(limbs, shardsFor(entries))
	w.book.open(st, min(1<<bits.Len(uint(entries)), mostPages))
	w.longest = 0
}

func (w *sweeper) sweepShard(shard int, all []*sweeper) {
	w.merge(shard, all)
	stride, book := w.out.stride, &w.book
	for at := 0; at < len(w.merged) && !w.store.full.Load(); at += stride {
		entry := w.merged[at : at+stride]
		s, count := state{entry[0], entry[1]}, entry[2:]
		top := len(count) - 1
		for top > 0 && count[top] == 0 {
			top--
		}
		w.longest = max(w.longest, 64*top+bits.Len64(count[top]))
		key := book.step.key(s)
		p := &book.pages[int(key.hash()>>40)&(len(book.pages)-1)]
		if p.key != key {
			book.write(p, key)
		}
		for _, m := range book.moves[p.from:p.to] {
			if m.complete {
				w.finish(s.xor(m.change), count, m.weight)
				continue
			}
			entry := w.out.append(s.xor(m.change), w.store)
			for i, limb := range count {
				entry[2+i] = limb
			}
			if m.weight != 1 {
				multiply(entry[2:], m.weight)
			}
		}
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

// finish counts paths from Start to End, unless something is left over.
func (w *sweeper) finish(s state, count []uint64, weight uint64) {
	if s.looseEnds() {
		return
	}
	total := &w.finished[min(s.get(repeatSlot), 1)]
	for len(*total) <= len(count) {
		*total = append(*total, 0)
	}
	product := slices.Clone(count)
	multiply(product, weight)
	add(*total, product)
}
