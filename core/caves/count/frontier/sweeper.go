package frontier

import "math/bits"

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

// expand makes every move from some entries, until the budget is spent. In
// WebAssembly each branch that is taken costs as much as a move, so all that is
// unusual about one hides behind a single test.
func (w *sweeper) expand(entries []uint64) {
	stride, book, shards, shift := w.out.stride, &w.book, w.out.shards, w.out.shift&63
	long := uint64(stride - headWords)
	for at := 0; at < len(entries); at += stride {
		from := (*head)(entries[at : at+headWords])
		s := state{from[0], from[1]}
		key := book.step.key(s)
		p := &book.pages[int(key.hash()>>(64-pageBits))&(len(book.pages)-1)]
		if d := p.key.xor(key); d.low|d.high != 0 {
			book.write(p, key)
		}
		for _, m := range book.moves[p.from:p.to] {
			next := s.xor(m.change)
			shard := &shards[next.hash()>>1>>shift]
			if shard.used+stride > len(shard.open) && !shard.extend(w.store, stride) {
				return
			}
			to := (*head)(shard.open[shard.used : shard.used+headWords])
			to[0], to[1], to[2], to[3] = next.low, next.high, from[2], from[3]
			shard.used += stride
			if long|(m.weight^1) != 0 {
				w.complete(shard, entries[at:at+stride], m.weight)
			}
		}
	}
}

// complete writes the rest of the last entry of a shard, and takes it back if
// its paths have reached End. They count unless something is left over.
func (w *sweeper) complete(shard *shard, from []uint64, weight uint64) {
	entry := shard.open[shard.used-len(from) : shard.used]
	for i := headWords; i < len(from); i++ { // quicker than copy, for so few
		entry[i] = from[i]
	}
	s, count := state{entry[0], entry[1]}, entry[stateWords:]
	if weight&^ending != 1 {
		multiply(count, weight&^ending)
	}
	if weight&ending == 0 {
		return
	}
	shard.used -= len(from)
	if !s.looseEnds() {
		total := &w.finished[min(s.get(repeatSlot), 1)]
		for len(*total) <= len(count) {
			*total = append(*total, 0)
		}
		add(*total, count, 0)
	}
}
