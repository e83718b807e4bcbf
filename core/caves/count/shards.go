package count

import (
	"math/bits"
	"sync"
	"sync/atomic"
)

// shardedEntries holds entries, each a state and the limbs of its count, in
// shards chosen by the hash of the state.
type shardedEntries struct {
	shards  []shard
	shift   uint
	stride  int // words in an entry
	entries int
}

type shard struct {
	open []uint64
	full [][]uint64
}

// shardsFor returns a power of two that makes shards fit in the cache.
func shardsFor(entries int) int { return min(1<<bits.Len(uint(entries>>12)), 1024) }

func (e *shardedEntries) reset(limbs, shards int) {
	e.shards = append(e.shards[:0], make([]shard, shards)...)
	e.shift, e.stride, e.entries = uint(63-bits.TrailingZeros(uint(shards))), 2+limbs, 0
}

// append adds an entry for s and returns it, with its count still to be written.
func (e *shardedEntries) append(s state, store *chunkStore) []uint64 {
	to := &e.shards[s.hash()>>1>>(e.shift&63)]
	if len(to.open)+e.stride > cap(to.open) {
		to.full, to.open = append(to.full, to.open), store.get(e.stride)
	}
	at := len(to.open)
	to.open = to.open[:at+e.stride]
	entry := to.open[at:]
	entry[0], entry[1] = s.low, s.high
	e.entries++
	return entry
}

func (e *shardedEntries) size(shard int) (entries int) {
	for _, chunk := range e.take(shard) {
		entries += len(chunk) / e.stride
	}
	return entries
}

// take returns the chunks of a shard.
func (e *shardedEntries) take(shard int) [][]uint64 {
	if shard >= len(e.shards) {
		return nil
	}
	s := &e.shards[shard]
	if s.open != nil {
		s.full, s.open = append(s.full, s.open), nil
	}
	return s.full
}

// A chunkStore recycles the memory of entries as soon as they are read, and
// notices when the budget is spent.
type chunkStore struct {
	mutex sync.Mutex
	free  [][]uint64
	bytes int
	full  atomic.Bool
}

const chunkWords = 1024

// get returns an empty chunk with room for at least words.
func (c *chunkStore) get(words int) []uint64 {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for len(c.free) > 0 {
		chunk := c.free[len(c.free)-1]
		if c.free = c.free[:len(c.free)-1]; cap(chunk) >= words {
			return chunk[:0]
		}
		c.bytes -= 8 * cap(chunk)
	}
	words = max(2*words, chunkWords)
	if c.bytes += 8 * words; c.bytes > budget {
		c.full.Store(true)
	}
	return make([]uint64, 0, words)
}

func (c *chunkStore) put(chunk []uint64) {
	if chunk != nil {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.free = append(c.free, chunk)
	}
}
