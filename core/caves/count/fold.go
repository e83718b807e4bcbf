package count

import (
	"iter"
	"slices"

	"daytwelve/core/caves"
	"daytwelve/core/caves/count/frontier"
)

// A folded is a graph seen as its small caves, with weights between them. Every
// engine starts from it. The weights are not stored: one big cave can make a
// hundred million of them.
type folded struct {
	big   []bool
	next  caves.Neighbours
	caves []int32  // the small caves that are left, Start and End first
	gone  []bool   // dead ends, which live on in the self of the cave before them
	self  []uint64 // the ways to leave a cave and return, meeting no cave that is left
}

// fold makes f the folding of g, reusing its memory. No passage of g may join big caves.
func (f *folded) fold(g *caves.Graph) *folded {
	n := len(g.Big)
	f.big, f.next, f.caves = g.Big, g.NeighboursIn(f.next), f.caves[:0]
	f.gone, f.self = zeroed(f.gone, n), zeroed(f.self, n)
	for cave := range int32(n) {
		if g.Big[cave] {
			continue
		}
		if gate, ways := f.onlyNeighbour(cave); cave > caves.End && ways > 0 {
			f.self[gate] += ways * ways
			continue
		}
		f.caves = append(f.caves, cave)
		for _, to := range f.next[cave] {
			if to == cave || g.Big[to] {
				f.self[cave]++
			}
		}
	}
	for cave, big := range g.Big {
		f.gone[cave] = !big
	}
	for _, cave := range f.caves {
		f.gone[cave] = false
	}
	return f
}

func zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

// beyond returns the small caves that a cave's passage number i leads to: the one at
// its other end, or if that is big, all that are around it.
func (f *folded) beyond(cave int32, i int) []int32 {
	next := f.next[cave]
	if f.big[next[i]] {
		return f.next[next[i]]
	}
	return next[i : i+1]
}

// moves yields each other small cave once for every way to it.
func (f *folded) moves(cave int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for i := range f.next[cave] {
			for _, to := range f.beyond(cave, i) {
				if to != cave && !f.gone[to] && !yield(to) {
					return
				}
			}
		}
	}
}

// onlyNeighbour returns the one cave that all moves lead to, and how many there
// are; or 0 moves if they lead to several.
func (f *folded) onlyNeighbour(cave int32) (only int32, ways uint64) {
	for to := range f.moves(cave) {
		if ways > 0 && to != only {
			return 0, 0
		}
		only, ways = to, ways+1
	}
	return only, ways
}

// sparse numbers the caves from 0 and stores their weights. It returns nil if a big
// cave has too many neighbours for that.
func (f *folded) sparse() *frontier.System {
	for cave, next := range f.next {
		if f.big[cave] && len(next) > frontier.MaxNeighbours {
			return nil
		}
	}
	number, weight := make([]int32, len(f.big)), make([]uint64, len(f.big))
	for i, cave := range f.caves {
		number[cave] = int32(i)
	}
	n := len(f.caves)
	s := &frontier.System{Next: make(caves.Neighbours, n), Weights: make([][]uint64, n), Self: make([]uint64, n)}
	for i, cave := range f.caves {
		s.Self[i] = f.self[cave]
		for to := range f.moves(cave) {
			weight[to]++
		}
		for to := range f.moves(cave) {
			if weight[to] != 0 {
				s.Next[i], s.Weights[i] = append(s.Next[i], number[to]), append(s.Weights[i], weight[to])
				weight[to] = 0
			}
		}
	}
	return s
}
