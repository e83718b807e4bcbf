package caves

import "slices"

// The numbers of the two caves that every graph has.
const (
	Start = 0
	End   = 1
)

// A Graph is a cave system without names. No passage is listed twice.
type Graph struct {
	Big      []bool // for each cave
	Passages [][2]int32
}

// Neighbours lists, for each cave, the caves that are one step away.
type Neighbours [][]int32

// Neighbours returns the other end of each passage of each cave, in the order
// of the passages. A cave with a passage to itself is listed once as its own.
func (g *Graph) Neighbours() Neighbours { return g.NeighboursIn(nil) }

// NeighboursIn is Neighbours in the memory of an earlier result.
func (g *Graph) NeighboursIn(next Neighbours) Neighbours {
	next = slices.Grow(next[:0], len(g.Big))[:len(g.Big)]
	for cave := range next {
		next[cave] = next[cave][:0]
	}
	for _, p := range g.Passages {
		next[p[0]] = append(next[p[0]], p[1])
		if p[0] != p[1] {
			next[p[1]] = append(next[p[1]], p[0])
		}
	}
	return next
}

// Unreached is the distance to a cave that no steps lead to.
const Unreached = -1

// StepsFrom returns the fewest steps from one cave to each, by breadth-first search.
func (next Neighbours) StepsFrom(from int32) []int32 {
	steps := slices.Repeat([]int32{Unreached}, len(next))
	steps[from] = 0
	queue := append(make([]int32, 0, len(next)), from)
	for ; len(queue) > 0; queue = queue[1:] {
		for _, to := range next[queue[0]] {
			if steps[to] == Unreached {
				steps[to] = steps[queue[0]] + 1
				queue = append(queue, to)
			}
		}
	}
	return steps
}
