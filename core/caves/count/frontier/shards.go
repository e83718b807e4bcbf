package frontier

import (
	"math/bits"
	"sync"
	"sync/atomic"
)

// An entry is a state and then the limbs of its count. Every entry has at least
// a head, which is handled without a loop.
const (
	stateWords = 2
	headWords  = stateWords + 2
)

type head = [headWords]uint64

// shardedEntries holds entries in shards chosen by the hash of the state.
type shardedEntries struct {
	shards []shard
	shift  uint
	stride int // words in an entry
}

type shard struct {
	open []uint64
	used int // of open
	full [][]uint64
}

// shardsFor returns a power of two that makes shards fit in the cache.
func shardsFor(entries int) int { return min(1<<bits.Len(uint(entries>>12)), 1024) }

func (e *shardedEntries) reset(limbs, shards int) {
	e.shards = append(e.shards[:0], make([]shard, shards)...)
	e.shift, e.stride = uint(63-bits.TrailingZeros(uint(shards))), max(stateWords+limbs, headWords)
}

// extend opens a new chunk, and reports whether the budget still holds.
func (s *shard) extend(store *chunkStore, stride int) bool {
	s.close()
	s.open = store.get(stride)
	return !store.full.Load()
}

func (s *shard) close() {
	if s.open != nil {
		s.full, s.open, s.used = append(s.full, s.open[:s.used]), nil, 0
	}
}

func (e *shardedEntries) entries() (n int) {
	for shard := range e.shards {
		n += e.size(shard)
	}
	return n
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
	s.close()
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

// get returns a chunk of at least words.
func (c *chunkStore) get(words int) []uint64 {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for len(c.free) > 0 {
		chunk := c.free[len(c.free)-1]
		c.free = c.free[:len(c.free)-1]
		if cap(chunk) >= words {
			return chunk[:cap(chunk)]
		}
		c.bytes -= 8 * cap(chunk)
	}
	words = max(2*words, chunkWords)
	c.bytes += 8 * words
	if c.bytes > memory {
		c.full.Store(true)
	}
	return make([]uint64, words)
}

func (c *chunkStore) put(chunk []uint64) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.free = append(c.free, chunk)
}
