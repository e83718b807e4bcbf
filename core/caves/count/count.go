// Package count counts the paths through a cave system, exactly.
//
// Big caves are folded away: the weight between two small caves is the number
// of ways from one to the other that meet no third. What no path can use is
// pruned, the rest is split at the caves that every path must pass, and each
// piece goes to whichever engine is estimated to be quickest:
//
//   - table: up to 8 small caves, in one table of subsets;
//   - layers: dense systems, two layers of subsets at a time;
//   - frontier: narrow systems of any length.
package count

import (
	"errors"
	"math/big"

	"daytwelve/core/caves"
	"daytwelve/core/work"
)

// budget is the memory that an engine may hold, in bytes. It leaves the rest of
// 1 GiB to the garbage collector and the program.
const budget = 720 << 20

// ErrTooLarge refuses a count that does not fit in memory.
var ErrTooLarge = errors.New("the caves are too many and too closely joined to count within the limit of 1 GiB of memory")

var errSharedTooLarge = errors.New("the two parts do not fit together")

// A tally counts the paths that repeat no small cave, and those that repeat
// one. repeating is nil if it was not asked for.
type tally struct{ simple, repeating *big.Int }

// A Counter counts the paths of one graph at a time. The zero value is ready
// for Reset.
type Counter struct {
	table   table
	survey  *survey
	tallies []tally // of each piece
	refused [2]bool // of each part
}

// Reset makes g the graph to count.
func (c *Counter) Reset(g *caves.Graph) {
	c.survey, c.tallies, c.refused = nil, c.tallies[:0], [2]bool{}
	if whole, ok := c.table.count(g); ok {
		c.tallies = append(c.tallies, whole)
		return
	}
	c.survey = newSurvey(g)
	c.tallies = append(c.tallies, make([]tally, c.survey.pieces)...)
}

// Loop returns a passage between two big caves that some path of the part can
// use. The part has infinitely many paths exactly when there is one.
func (c *Counter) Loop(part int) ([2]int32, bool) {
	if c.survey == nil {
		return [2]int32{}, false
	}
	return c.survey.loop(part)
}

// Count returns the number of paths of a part, or nil for infinitely many.
// The caller must not change it. If part 2 is going to be asked for as well,
// both should be true: where one pass gives the two parts, it is made once.
func (c *Counter) Count(part int, both bool, watch work.Watch) (*big.Int, error) {
	if c.survey != nil {
		if _, endless := c.Loop(part); endless {
			return nil, nil
		}
		_, endless := c.Loop(2)
		if err := c.tallyOrRefuse(part, both && !endless, watch); err != nil {
			return nil, err
		}
	}
	if len(c.tallies) == 0 {
		return new(big.Int), nil
	}
	// The one repeat is spent in one piece, and the others are crossed simply.
	simple, repeating := c.tallies[0].simple, c.tallies[0].repeating
	for _, t := range c.tallies[1:] {
		if part == 2 {
			repeating = new(big.Int).Mul(repeating, t.simple)
			repeating.Add(repeating, new(big.Int).Mul(simple, t.repeating))
		}
		simple = new(big.Int).Mul(simple, t.simple)
	}
	if part == 2 {
		return new(big.Int).Add(simple, repeating), nil
	}
	return simple, nil
}

// tallyOrRefuse never runs out of memory twice over the same thing. Part 2 needs
// all that part 1 does, but part 1 may fit alone where the two together do not.
func (c *Counter) tallyOrRefuse(part int, both bool, watch work.Watch) error {
	if c.refused[0] || c.refused[part-1] {
		return ErrTooLarge
	}
	err := c.tallyPieces(part, both, watch)
	if errors.Is(err, errSharedTooLarge) {
		c.refused[1], err = true, c.tallyPieces(part, false, watch)
	}
	if errors.Is(err, ErrTooLarge) {
		c.refused[part-1] = true
	}
	return err
}

// tallyPieces makes sure that every piece has the tally that a part needs.
func (c *Counter) tallyPieces(part int, both bool, watch work.Watch) error {
	pieces := c.survey.split(part)
	var withDetours []*caves.Graph
	if part == 1 && both {
		withDetours = c.survey.split(2)
	}

	plans, shared, total := make([]plan, len(pieces)), make([]bool, len(pieces)), 0.0
	for i, t := range c.tallies {
		if t.repeating != nil || t.simple != nil && part == 1 {
			continue
		}
		if withDetours != nil {
			plans[i] = c.plan(withDetours[i], true)
		}
		if shared[i] = plans[i].worthSharing; !shared[i] {
			plans[i] = c.plan(pieces[i], part == 2)
		}
		if plans[i].run == nil {
			return ErrTooLarge
		}
		total += plans[i].cost
	}

	done := 0.0
	for i, p := range plans {
		if p.run == nil {
			continue
		}
		t, err := p.run(watch.Span(done/total, (done+p.cost)/total))
		if errors.Is(err, ErrTooLarge) && shared[i] {
			return errSharedTooLarge
		} else if err != nil {
			return err
		}
		c.tallies[i], done = t, done+p.cost
	}
	return nil
}
