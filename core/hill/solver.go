package hill

import (
	"slices"
	"unsafe"
)

// A Solver answers both parts with one breadth-first search backward from E:
// the first lowest cell that it meets ends part 2, and the first S part 1. It
// moves up to 64 cells at a time and has no branch that depends on the map.
//
// The zero value is ready to use, and reuses its memory from map to map.
type Solver struct {
	m *Map
	tiles

	// The queue is never overwritten, so it is also the record from which routes
	// are read: word queue[i] expanded the cells expanded[i].
	queue      []offset
	expanded   []uint64
	head, tail int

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
	s.makeRoom(max(cap(s.expanded), len(s.m.Cells)/4+16))
	s.colour, s.head, s.tail = colour, 0, 0
	for _, end := range s.m.Ends {
		if at, bit := s.locate(s.m.XY(end)); at.colour() == colour {
			s.queue[s.tail] = at
			s.tail += s.word(at).reach(bit)
		}
	}

	hits[1] = s.nextHit(hit{})
	for i := range s.words {
		s.words[i].goal = 0
	}
	for _, start := range s.m.Starts {
		at, bit := s.locate(s.m.XY(start))
		s.word(at).goal |= bit
	}
	hits[0] = s.nextHit(hits[1])
	return hits
}

// nextHit goes on from the last hit to the next. The colour of the queue's
// words changes exactly where the distance grows, which gives the steps.
func (s *Solver) nextHit(last hit) hit {
	if s.advance(); s.head == s.tail {
		return hit{steps: NoRoute}
	}
	steps, previous := last.steps, s.queue[last.entry]
	for _, at := range s.queue[last.entry : s.head+1] {
		steps, previous = steps+(at^previous).colour(), at
	}
	w := s.word(previous)
	return hit{steps, s.colour, s.head, w.front & w.goal}
}

// advance expands words until the queue is empty or its head holds a goal.
func (s *Solver) advance() {
	if s.expand(); s.head == len(s.expanded) {
		s.makeRoom(len(s.m.Cells) + 1) // each entry expands at least one cell
		s.expand()
	}
}

// makeRoom lets the queue's head go up to n. No word waits in it twice, and a
// step writes one entry ahead, which bounds the tail.
func (s *Solver) makeRoom(n int) {
	s.expanded = resize(s.expanded, n)
	s.queue = resize(s.queue, n+len(s.words)+1)
}

// expand is the inner loop. Bounds checks would be a third of it, so it does
// without: the margins keep every neighbour of a queued word within words, and
// makeRoom keeps the tail within queue.
func (s *Solver) expand() {
	words, queue := unsafe.Pointer(&s.words[0]), unsafe.Pointer(&s.queue[0])
	entry := func(n int) *offset { return (*offset)(unsafe.Add(queue, n*4)) }
	dx, dy := int(s.dx), int(s.dy)
	head, tail := s.head, s.tail
	for ; head < tail && uint(head) < uint(len(s.expanded)); head++ {
		at := int(*entry(head))
		w := (*word)(unsafe.Add(words, at))
		front := w.front
		if front&w.goal != 0 {
			break
		}
		s.expanded[head] = front
		w.front = 0
		w.unseen ^= front

		at ^= wordSize
		left, right, up, down := front&w.left, front&w.right, front&w.up, front&w.down
		*entry(tail) = offset(at)
		tail += (*word)(unsafe.Add(words, at)).reach(left>>8 | right<<8 | front&w.across | (up&^ones)>>1 | (down&^tops)<<1)
		*entry(tail) = offset(at - dx)
		tail += (*word)(unsafe.Add(words, at-dx)).reach(left << 56)
		*entry(tail) = offset(at + dx)
		tail += (*word)(unsafe.Add(words, at+dx)).reach(right >> 56)
		*entry(tail) = offset(at - dy)
		tail += (*word)(unsafe.Add(words, at-dy)).reach((up & ones) << 7)
		*entry(tail) = offset(at + dy)
		tail += (*word)(unsafe.Add(words, at+dy)).reach((down & tops) >> 7)
	}
	s.head, s.tail = head, tail
}

// reach adds the unseen ones among cells to the front. It returns 1 if the word
// must now join the queue, and otherwise 0.
func (w *word) reach(cells uint64) int {
	before := w.front
	w.front = before | cells&w.unseen
	return oneIf(before-1 > w.front-1) // only when before is 0 and front is not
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
