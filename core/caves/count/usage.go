package count

import (
	"math/big"
	"slices"

	"daytwelve/core/caves"
	"daytwelve/core/work"
)

// usagePatience is the work that Usage may take, in nanoseconds of one core.
const usagePatience = 2e9

// Through returns how many of the total paths of a finite part use a passage that
// matches: all but those that are left when such passages are closed.
func Through(g *caves.Graph, part int, total *big.Int, match func(passage [2]int32) bool, watch work.Watch) (*big.Int, error) {
	return new(Counter).through(g, part, total, match, &work.Meter{Watch: watch, Limit: patience})
}

func (c *Counter) through(g *caves.Graph, part int, total *big.Int, match func([2]int32) bool, meter *work.Meter) (*big.Int, error) {
	const perCount, perPassage = 5000, 300 // to prune and split the graph
	if err := meter.Pause(perCount + perPassage*float64(len(g.Passages))); err != nil {
		return nil, refusal(err)
	}
	c.Reset(&caves.Graph{Big: g.Big, Passages: slices.DeleteFunc(slices.Clone(g.Passages), match)})
	others, err := c.count(part, false, meter)
	if err != nil {
		return nil, err
	}
	return new(big.Int).Sub(total, others), nil
}

// Usage returns, for each passage, how many of the total paths of a finite part use
// it. That takes one count each. Each has its share of the work, and the first few
// some slack, so that ErrTooLarge comes early, and alike on every machine.
func Usage(g *caves.Graph, part int, total *big.Int, watch work.Watch) ([]*big.Int, error) {
	usage, c, spent := make([]*big.Int, len(g.Passages)), new(Counter), 0.0
	for i, passage := range g.Passages {
		allowed := usagePatience * (float64(i+1)/float64(len(usage)) + 0.025)
		meter := &work.Meter{Watch: watch.Step(i, len(usage)), Limit: allowed - spent}
		paths, err := c.through(g, part, total, func(p [2]int32) bool { return p == passage }, meter)
		if err != nil {
			return nil, err
		}
		usage[i], spent = paths, spent+meter.Spent
	}
	return usage, nil
}
