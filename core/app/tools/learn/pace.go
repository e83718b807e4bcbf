package learn

// Unless a speed is chosen, a hill's search takes about playSeconds.
const (
	playSeconds = 12
	slowestRate = 4 // steps a second, which is also the pace in caves
)

// A hillPace gives every ring of a search's wave the same time, so that the
// narrow climb is not over in a flash after the wide plains.
type hillPace struct {
	queued []int32 // before each expansion
	steps  int     // those, and then the route's
	total  float64 // of all durations
}

func newHillPace(queued []int32, steps int) hillPace {
	p := hillPace{queued: queued, steps: steps}
	for step := range steps {
		p.total += p.duration(step)
	}
	return p
}

func (p hillPace) duration(step int) float64 {
	if step >= len(p.queued) {
		return 0.06
	}
	return 1 / (float64(p.queued[step]) + 4)
}

// rate returns the steps a second at a step.
func (p hillPace) rate(step int) float64 {
	return max(slowestRate, p.total/playSeconds/p.duration(step))
}
