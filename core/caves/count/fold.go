package count

import (
	"iter"

	"daytwelve/core/caves"
)

// A folded piece is seen as its small caves, with weights between them. The
// weights are not stored: one big cave can make a hundred million of them.
type folded struct {
	big   []bool
	next  [][]int32
	caves []int32  // the small caves that are left, Start and End first
	gone  []bool   // dead ends, which live on in the self of the cave before them
	self  []uint64 // the ways to leave a cave and return, meeting no cave that is left
}

func fold(g *caves.Graph) *folded {
	n := len(g.Big)
	f := &folded{big: g.Big, next: g.Neighbours(), gone: make([]bool, n), self: make([]uint64, n)}
	var deadEnds []int32
	for cave := range int32(n) {
		if g.Big[cave] {
			continue
		}
		if gate, ways := f.onlyNeighbour(cave); cave > caves.End && ways > 0 {
			f.self[gate] += ways * ways
			deadEnds = append(deadEnds, cave)
			continue
		}
		f.caves = append(f.caves, cave)
		for _, to := range f.next[cave] {
			if to == cave || g.Big[to] {
				f.self[cave]++
			}
		}
	}
	for _, cave := range deadEnds {
		f.gone[cave] = true
	}
	return f
}

// moves yields each other small cave once for every way to it.
func (f *folded) moves(cave int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for i, to := range f.next[cave] {
			beyond := f.next[cave][i : i+1]
			if f.big[to] {
				beyond = f.next[to]
			}
			for _, to := range beyond {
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
