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
	merger  merger
	book    moveBook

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
	entries := 0
	for _, from := range all {
		entries += from.in.size(shard)
	}
	m := &w.merger
	m.reset(entries, w.out.stride, len(w.in.shards))
	for _, from := range all {
		for _, chunk := range from.in.take(shard) {
			m.add(chunk, from.in.stride)
			w.store.put(chunk)
		}
	}
	w.longest = max(w.longest, m.longest())
	w.expand(m.merged[:m.used])
}

// expand makes every move from some entries, until the budget is spent.
func (w *sweeper) expand(entries []uint64) {
	stride, book, shards, shift := w.out.stride, &w.book, w.out.shards, w.out.shift&63
	for at := 0; at < len(entries); at += stride {
		from := (*head)(entries[at : at+headWords])
		s := state{from[0], from[1]}
		key := book.step.key(s)
		p := &book.pages[int(key.hash()>>(64-pageBits))&(len(book.pages)-1)]
		if p.key != key {
			book.write(p, key)
		}
		for _, m := range book.moves[p.from:p.to] {
			next := s.xor(m.change)
			if m.complete {
				w.finish(next, entries[at+stateWords:at+stride], m.weight)
				continue
			}
			shard := &shards[next.hash()>>1>>shift]
			if shard.used+stride > len(shard.open) && !shard.extend(w.store, stride) {
				return
			}
			entry := shard.open[shard.used:][:stride]
			shard.used += stride
			to := (*head)(entry)
			to[0], to[1], to[2], to[3] = next.low, next.high, from[2], from[3]
			for i := headWords; i < stride; i++ { // quicker than copy, for so few
				entry[i] = entries[at+i]
			}
			if m.weight != 1 {
				multiply(entry[stateWords:], m.weight)
			}
		}
	}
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
	add(*total, product, 0)
}
