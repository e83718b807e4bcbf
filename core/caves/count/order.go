package count

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"daytwelve/core/caves"
)

// An edge is a weight to another cave of a sparse piece.
type edge struct {
	to     int32
	weight uint64
}

// The order in which a sweep retires caves decides its cost. The frontier is
// the caves that are not retired but have a neighbour that is, and the number
// of states is about the product of a factor for each: the more retired
// neighbours, the more that can have happened to it. These are the logarithms.
var frontierLog = [...]float64{0, 0.89, 1.2, 1.35}

func logFactor(retiredNeighbours int32) float64 { return frontierLog[min(retiredNeighbours, 3)] }

// An ordering is an order being built, and its estimated number of states.
type ordering struct {
	edges    [][]edge
	order    []int32
	retired  []bool
	touched  []int32 // retired neighbours
	frontier []int32
	log      float64   // of the states now
	states   []float64 // after each cave
	total    float64   // their sum; infinite once the frontier is too wide
}

func newOrdering(edges [][]edge) *ordering {
	return &ordering{edges: edges, retired: make([]bool, len(edges)), touched: make([]int32, len(edges))}
}

// growth returns what retiring a cave would add to log.
func (o *ordering) growth(cave int32) float64 {
	if len(o.edges[cave])-int(o.touched[cave]) >= maxSlots {
		return math.Inf(1)
	}
	g := -logFactor(o.touched[cave])
	for _, e := range o.edges[cave] {
		if !o.retired[e.to] {
			g += logFactor(o.touched[e.to]+1) - logFactor(o.touched[e.to])
		}
	}
	return g
}

func (o *ordering) retire(cave int32) {
	o.log += o.growth(cave)
	o.order, o.retired[cave] = append(o.order, cave), true
	o.frontier = slices.DeleteFunc(o.frontier, func(c int32) bool { return c == cave })
	for _, e := range o.edges[cave] {
		if o.touched[e.to]++; o.touched[e.to] == 1 && !o.retired[e.to] {
			o.frontier = append(o.frontier, e.to)
		}
	}
	states := math.Exp(o.log)
	o.states, o.total = append(o.states, states), o.total+states
	if len(o.frontier) >= maxSlots {
		o.total = math.Inf(1)
	}
}

// cheapest returns the cave on or next to the frontier that adds least, where
// bias breaks ties.
func (o *ordering) cheapest(bias []float64) int32 {
	const mostNeighbours = 16
	best, least := o.frontier[0], math.Inf(1)
	consider := func(cave int32) {
		if g := o.growth(cave) + bias[cave]; g < least {
			best, least = cave, g
		}
	}
	for _, cave := range o.frontier {
		consider(cave)
		looked := 0
		for _, e := range o.edges[cave] {
			if !o.retired[e.to] && o.touched[e.to] == 0 {
				if consider(e.to); looked == mostNeighbours {
					break
				}
				looked++
			}
		}
	}
	return best
}

// narrowOrder searches for the order with the fewest states, and returns nil if
// it finds none with fewer than most.
//
// Greedy growth suits irregular systems, but cuts a lattice diagonally. Sorting
// by the sum or difference of the distances from two far caves cuts it straight.
// Both are tried, for a time in proportion to what the count will take.
func narrowOrder(edges [][]edge, most float64) *ordering {
	var best *ordering
	try := func(next func(o *ordering) int32) {
		o := newOrdering(edges)
		for len(o.order) < len(edges) && o.total < most {
			o.retire(next(o))
		}
		if o.total < most {
			best, most = o, o.total
		}
	}
	greedy := func(sweep []int32, pull, noise float64, random *rand.Rand) {
		bias := make([]float64, len(sweep))
		for rank, cave := range sweep {
			bias[cave] = pull*float64(rank) + noise*random.Float64()
		}
		try(func(o *ordering) int32 {
			if len(o.order) == 0 {
				return sweep[0]
			}
			return o.cheapest(bias)
		})
	}

	random, sweeps := rand.New(rand.NewPCG(1, 2)), sweepsOf(edges)
	effort := 0.0 // in the time of one state
	for round := 0; round < 3000 && effort < min(most/50, 2e6) || round < len(sweeps); round++ {
		sweep := sweeps[round%len(sweeps)]
		switch {
		case round < len(sweeps):
			try(func(o *ordering) int32 { return sweep[len(o.order)] })
			if effort < most/10 {
				greedy(sweep, 1e-6, 0, random)
			}
		case round%2 == 0:
			greedy(sweep, 0.1*random.Float64(), 0.4*random.Float64(), random)
		default:
			from := distances(edges, random.Int32N(int32(len(edges))))
			greedy(sortedBy(from, from, 0), 0.02*random.Float64(), 0.2*random.Float64(), random)
		}
		effort += 20 * float64(len(edges))
	}
	return best
}

// sweepsOf returns orders that cross the piece between its far corners.
func sweepsOf(edges [][]edge) (sweeps [][]int32) {
	corners := [][]int32{distances(edges, caves.Start), distances(edges, caves.End)}
	for len(corners) < 5 {
		remoteness := func(cave int) int {
			nearest := int32(math.MaxInt32)
			for _, from := range corners {
				nearest = min(nearest, from[cave])
			}
			return int(nearest)*maxSlots - min(len(edges[cave]), maxSlots-1)
		}
		far := 0
		for cave := range edges {
			if remoteness(cave) > remoteness(far) {
				far = cave
			}
		}
		corners = append(corners, distances(edges, int32(far)))
	}
	for i, a := range corners {
		for j, b := range corners {
			if i != j {
				sweeps = append(sweeps, sortedBy(a, b, -1), sortedBy(a, b, +1))
			}
		}
	}
	return sweeps
}

// sortedBy sorts the caves by a+sign*b, and then by a and b.
func sortedBy(a, b []int32, sign int32) []int32 {
	caves := make([]int32, len(a))
	for cave := range caves {
		caves[cave] = int32(cave)
	}
	slices.SortFunc(caves, func(u, v int32) int {
		return int(cmp.Or(a[u]+sign*b[u]-a[v]-sign*b[v], a[u]-a[v], b[u]-b[v], u-v))
	})
	return caves
}

func distances(edges [][]edge, from int32) []int32 {
	steps := make([]int32, len(edges))
	steps[from] = 1
	for queue := []int32{from}; len(queue) > 0; queue = queue[1:] {
		for _, e := range edges[queue[0]] {
			if steps[e.to] == 0 {
				steps[e.to], queue = steps[queue[0]]+1, append(queue, e.to)
			}
		}
	}
	return steps
}
