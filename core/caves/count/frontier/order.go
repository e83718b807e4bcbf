package frontier

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"daytwelve/core/caves"
	"daytwelve/core/work"
)

// An orderSearch keeps the best of the orders that it tries.
type orderSearch struct {
	next   caves.Neighbours
	best   *ordering
	most   float64 // states that a better one must be under
	random *rand.Rand
}

// narrowOrder searches for the order with the fewest states, and returns nil if
// it finds none with fewer than most.
//
// Greedy growth suits irregular systems, but cuts a lattice diagonally. A crossing,
// which sorts by the sum or difference of the distances from two far caves, cuts it
// straight. Both are tried, for a time in proportion to what the count will take.
func narrowOrder(next caves.Neighbours, most float64, meter *work.Meter) (*ordering, error) {
	s := orderSearch{next: next, most: most, random: rand.New(rand.NewPCG(1, 2))}
	crossings := crossingsOf(next)
	effort, perRound := 0.0, 20*float64(len(next)) // in the time of one state
	cost := roundCost(next)
	mostRounds := int(min(3000, min(meter.Limit/20, 4e8)/cost))
	for round := 0; round < mostRounds && effort < min(s.most/50, 2e6) || round < len(crossings); round++ {
		crossing := crossings[round%len(crossings)]
		switch {
		case round < len(crossings):
			s.try(func(o *ordering) int32 { return crossing[len(o.order)] })
			if effort < s.most/10 {
				s.grow(crossing, 1e-6, 0)
			}
		case round%2 == 0:
			s.grow(crossing, 0.1*s.random.Float64(), 0.4*s.random.Float64())
		default:
			from := next.StepsFrom(s.random.Int32N(int32(len(next))))
			s.grow(sortedBy(from, from, 0), 0.02*s.random.Float64(), 0.2*s.random.Float64())
		}
		effort += perRound
		if err := meter.Pause(cost); err != nil {
			return nil, err
		}
	}
	return s.best, nil
}

// roundCost returns the nanoseconds that one greedy order takes.
func roundCost(next caves.Neighbours) (cost float64) {
	for _, neighbours := range next {
		n := float64(min(len(neighbours), maxSlots))
		cost += 100 + 20*n*n
	}
	return cost
}

func (s *orderSearch) try(choose func(o *ordering) int32) {
	o := newOrdering(s.next)
	for len(o.order) < len(s.next) && o.total < s.most {
		o.retire(choose(o))
	}
	if o.total < s.most {
		s.best, s.most = o, o.total
	}
}

// grow tries a greedy order that is pulled along a guide, with some noise.
func (s *orderSearch) grow(guide []int32, pull, noise float64) {
	bias := make([]float64, len(guide))
	for rank, cave := range guide {
		bias[cave] = pull*float64(rank) + noise*s.random.Float64()
	}
	s.try(func(o *ordering) int32 {
		if len(o.order) == 0 {
			return guide[0]
		}
		return o.cheapest(bias)
	})
}

// crossingsOf returns orders that cross the piece between its far corners.
func crossingsOf(next caves.Neighbours) (crossings [][]int32) {
	corners := [][]int32{next.StepsFrom(caves.Start), next.StepsFrom(caves.End)}
	for len(corners) < 5 {
		remoteness := func(cave int) int {
			nearest := int32(math.MaxInt32)
			for _, from := range corners {
				nearest = min(nearest, from[cave])
			}
			return int(nearest)*maxSlots - min(len(next[cave]), maxSlots-1)
		}
		far := 0
		for cave := range next {
			if remoteness(cave) > remoteness(far) {
				far = cave
			}
		}
		corners = append(corners, next.StepsFrom(int32(far)))
	}
	for i, a := range corners {
		for j, b := range corners {
			if i != j {
				crossings = append(crossings, sortedBy(a, b, -1), sortedBy(a, b, +1))
			}
		}
	}
	return crossings
}

// sortedBy sorts the caves by a+sign*b, and then by a and b.
func sortedBy(a, b []int32, sign int32) []int32 {
	sorted := make([]int32, len(a))
	for cave := range sorted {
		sorted[cave] = int32(cave)
	}
	slices.SortFunc(sorted, func(u, v int32) int {
		return int(cmp.Or(a[u]+sign*b[u]-a[v]-sign*b[v], a[u]-a[v], b[u]-b[v], u-v))
	})
	return sorted
}
