package hill

import (
	"math/bits"
	"runtime"
	"slices"
	"unsafe"
)

// A Solver answers both parts with one breadth-first search backward from E:
// the first lowest cell that it meets ends part 2, and the first S part 1. It
// moves up to 64 cells at a time (see tiles.go), and but for long corridors (see
// narrow.go) has no branch that depends on the map.
//
// The zero value is ready to use, and reuses its memory from map to map.
type Solver struct {
	m *Map
	tiles

	// The queue is never overwritten, so it is also the record from which routes
	// are read: word queue[i] expanded the cells expanded[i].
	queue          []offset
	expanded       []uint64
	head, tail     int
	steps, counted int // the distance from E of the entry that was last counted

	colour int    // of the ends from which the recorded search ran
	best   [2]hit // for each part
}

// A hit is where a search from the ends of one colour met a goal.
type hit struct {
	steps, colour, entry int
	cells                uint64
}

// Solve returns the fewest steps for each part, or NoRoute.
func (s *Solver) Solve(m *Map) (part1, part2 int) {
	m = m.upright()
	s.m = m
	s.best = [2]hit{{steps: NoRoute}, {steps: NoRoute}}
	// A front has one colour, so ends on both colours take a search each.
	for colour := range 2 {
		if !slices.ContainsFunc(m.Ends, func(end int32) bool { x, y := m.XY(end); return (x+y)&1 == colour }) {
			continue
		}
		for part, h := range s.search(colour) {
			if h.steps != NoRoute && uint(h.steps) < uint(s.best[part].steps) {
				s.best[part] = h
			}
		}
	}
	return s.best[0].steps, s.best[1].steps
}

func (s *Solver) search(colour int) (hits [2]hit) {
	s.build(s.m)
	s.makeRoom(max(cap(s.expanded), len(s.m.Cells)/min(s.m.Width, 4)+16)) // a narrow map has few cells to an entry
	s.colour, s.head, s.tail, s.steps, s.counted = colour, 0, 0, 0, 0
	for _, end := range s.m.Ends {
		if at, bit := s.locate(s.m.XY(end)); at.colour() == colour {
			s.queue[s.tail] = at
			s.tail = s.word(at).reach(bit, s.tail)
		}
	}

	hits[1] = s.nextHit()
	for i := range s.words {
		s.words[i].goal = 0
	}
	for _, start := range s.m.Starts {
		at, bit := s.locate(s.m.XY(start))
		s.word(at).goal |= bit
	}
	hits[0] = s.nextHit()
	return hits
}

// nextHit goes on to the next word whose front holds a goal.
func (s *Solver) nextHit() hit {
	s.advance()
	if s.head == s.tail {
		return hit{steps: NoRoute}
	}
	s.countSteps()
	w := s.word(s.queue[s.head])
	return hit{s.steps, s.colour, s.head, w.front & w.goal}
}

// countSteps brings steps up to the head. The colour of the queue's words changes
// exactly where the distance grows. It reads the entries two at a time.
func (s *Solver) countSteps() {
	const colours = wordSize | wordSize<<32 // of two entries, read as one number
	queue := s.queue[s.counted : s.head+1]
	two := func(n int) uint64 { return *(*uint64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(queue)), n*4)) }
	var changes uint64
	n := 0
	for ; n+4 < len(queue); n += 4 {
		changes += (two(n)^two(n+1))&colours + (two(n+2)^two(n+3))&colours
	}
	for ; n+1 < len(queue); n++ {
		changes += uint64(queue[n]^queue[n+1]) & wordSize
	}
	s.steps += int(uint32(changes>>32)+uint32(changes)) / wordSize
	s.counted = s.head
}

// advance expands words until the queue is empty or its head holds a goal.
func (s *Solver) advance() {
	const slice = 256 // words between looks for a corridor
	for s.head < s.tail {
		if s.head == len(s.expanded) {
			s.makeRoom(len(s.m.Cells) + 1) // each entry expands at least one cell
		}
		if s.head+1 == s.tail {
			s.follow()
		}
		end := min(s.head+slice, len(s.expanded))
		s.expand(s.expanded[:end])
		if s.head < end {
			return
		}
	}
}

// makeRoom lets the queue's head go up to n. No word waits in it twice, and a
// step writes one entry ahead, which bounds the tail.
func (s *Solver) makeRoom(n int) {
	s.expanded = resize(s.expanded, n)
	s.queue = resize(s.queue, n+len(s.words)+1)
}

// expand is the inner loop, and stops when expanded is full. Bounds checks would
// be a third of it, so it does without: the margins keep every neighbour of a queued
// word within words, and makeRoom keeps the tail within queue.
func (s *Solver) expand(expanded []uint64) {
	words, queue := unsafe.Pointer(&s.words[0]), unsafe.Pointer(&s.queue[0])
	entry := func(n int) *offset { return (*offset)(unsafe.Add(queue, n*4)) }
	wordAt := func(at int) *word { return (*word)(unsafe.Add(words, at)) }
	dy := int(s.dy)
	head, tail := s.head, s.tail
	for ; head < tail && uint(head) < uint(len(expanded)); head++ {
		at := int(*entry(head))
		w := wordAt(at)
		front := w.front
		if front&w.goal != 0 {
			break
		}
		expanded[head] = front
		w.front = 0
		w.unseen ^= front

		at ^= wordSize
		*entry(tail) = offset(at)
		tail = wordAt(at).reach(w.within(front), tail)
		*entry(tail) = offset(at - dx)
		tail = wordAt(at-dx).reach((front&w.left)<<56, tail)
		*entry(tail) = offset(at + dx)
		tail = wordAt(at+dx).reach((front&w.right)>>56, tail)
		*entry(tail) = offset(at - dy)
		tail = wordAt(at-dy).reach((front&w.up&ones)<<7, tail)
		*entry(tail) = offset(at + dy)
		tail = wordAt(at+dy).reach((front&w.down&tops)>>7, tail)
	}
	s.head, s.tail = head, tail
}

// within returns where some cells arrive, by their moves, in their own tile.
func (w *word) within(cells uint64) uint64 {
	return (cells&w.left)>>8 | (cells&w.right)<<8 | cells&w.across | (cells&w.up&^ones)>>1 | (cells&w.down&^tops)<<1
}

// reach adds the unseen ones among cells to the front. It returns the queue's
// tail, moved on by one if the word must now join the queue.
func (w *word) reach(cells uint64, tail int) int {
	before := w.front
	w.front = before | cells&w.unseen
	return oneMoreIfLess(tail, w.front-1, before-1) // only when before is 0 and front is not
}

// oneMoreIfLess takes two instructions where there is a carry flag, which makes
// the search a seventh faster than the plain form does.
func oneMoreIfLess(n int, a, b uint64) int {
	if runtime.GOARCH == "wasm" {
		return n + oneIf(a < b)
	}
	_, borrow := bits.Sub64(a, b, 0)
	sum, _ := bits.Add64(uint64(n), 0, borrow)
	return int(sum)
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// resize returns s with length n. Unlike slices.Grow it leaves new memory
// untouched, so that the part which a search never uses costs nothing.
func resize[T any](s []T, n int) []T {
	if n <= cap(s) {
		return s[:n]
	}
	longer := make([]T, n)
	copy(longer, s)
	return longer
}
