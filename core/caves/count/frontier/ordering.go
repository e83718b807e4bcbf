package frontier

import (
	"math"
	"slices"

	"daytwelve/core/caves"
)

// The order in which a sweep retires caves decides its cost. The frontier is
// the caves that are not retired but have a neighbour that is, and the number
// of states is about the product of a factor for each: the more retired
// neighbours, the more that can have happened to it. These are the logarithms.
var frontierLog = [...]float64{0, 0.89, 1.2, 1.35}

func logFactor(retiredNeighbours int32) float64 { return frontierLog[min(retiredNeighbours, 3)] }

// An ordering is an order being built, and its estimated number of states.
type ordering struct {
	next     caves.Neighbours
	order    []int32
	retired  []bool
	touched  []int32 // retired neighbours
	frontier []int32
	log      float64   // of the states now
	states   []float64 // after each cave
	total    float64   // their sum; infinite once the frontier is too wide
}

func newOrdering(next caves.Neighbours) *ordering {
	return &ordering{next: next, retired: make([]bool, len(next)), touched: make([]int32, len(next))}
}

// growth returns what retiring a cave would add to log.
func (o *ordering) growth(cave int32) float64 {
	if len(o.next[cave])-int(o.touched[cave]) >= maxSlots {
		return math.Inf(1)
	}
	g := -logFactor(o.touched[cave])
	for _, to := range o.next[cave] {
		if !o.retired[to] {
			g += logFactor(o.touched[to]+1) - logFactor(o.touched[to])
		}
	}
	return g
}

func (o *ordering) retire(cave int32) {
	o.log += o.growth(cave)
	o.order, o.retired[cave] = append(o.order, cave), true
	o.frontier = slices.DeleteFunc(o.frontier, func(c int32) bool { return c == cave })
	for _, to := range o.next[cave] {
		o.touched[to]++
		if o.touched[to] == 1 && !o.retired[to] {
			o.frontier = append(o.frontier, to)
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
		for _, to := range o.next[cave] {
			if !o.retired[to] && o.touched[to] == 0 {
				consider(to)
				if looked == mostNeighbours {
					break
				}
				looked++
			}
		}
	}
	return best
}
