package hill

import (
	"math/big"

	"daytwelve/core/work"
)

// StepsToEnd returns the fewest steps from each cell to an E, or NoRoute.
func (m *Map) StepsToEnd(watch work.Watch) ([]int32, error) {
	return m.distances(Search{From: m.Ends, Backward: true}, watch)
}

// StepsFromStart returns the fewest steps from an S to each cell, or NoRoute.
func (m *Map) StepsFromStart(watch work.Watch) ([]int32, error) {
	return m.distances(Search{From: m.Starts}, watch)
}

func (m *Map) distances(s Search, watch work.Watch) ([]int32, error) {
	t, err := m.Explore(s, watch)
	if err != nil {
		return nil, err
	}
	return t.Steps, nil
}

// Nearest returns the fewest steps from any of the cells, or NoRoute.
func Nearest(cells, toEnd []int32) int32 {
	best := int32(NoRoute)
	for _, cell := range cells {
		best = int32(min(uint32(best), uint32(toEnd[cell])))
	}
	return best
}

// ShortestRoutes counts a part's equally short routes, and marks with 1 every
// cell that is on one. toEnd is the result of StepsToEnd.
func (m *Map) ShortestRoutes(part int, toEnd []int32, watch work.Watch) (*big.Int, []byte, error) {
	sources, on := m.Sources(part), make([]byte, len(m.Cells))
	steps := Nearest(sources, toEnd)
	ways := map[int32]*big.Int{}
	for _, cell := range sources {
		if steps != NoRoute && toEnd[cell] == steps {
			ways[cell], on[cell] = big.NewInt(1), 1
		}
	}
	ground := m.Under(Rules{})
	var buffer [8]int32
	for left := steps; left > 0; left-- {
		onward := make(map[int32]*big.Int, len(ways))
		for cell, n := range ways {
			for _, next := range ground.AppendSteps(buffer[:0], cell, false) {
				if toEnd[next] != left-1 {
					continue
				}
				if on[next] == 0 {
					onward[next], on[next] = new(big.Int), 1
				}
				onward[next].Add(onward[next], n)
			}
		}
		ways = onward
		if left%16 == 0 {
			if err := watch.Report(1 - float64(left)/float64(steps)); err != nil {
				return nil, nil, err
			}
		}
	}
	total := new(big.Int)
	for _, n := range ways {
		total.Add(total, n)
	}
	return total, on, nil
}
