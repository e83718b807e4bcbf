// Package count counts the paths through a cave system, exactly.
//
// Big caves are folded away: the weight between two small caves is the number
// of ways from one to the other that meet no third. What no path can use is
// pruned, the rest is split at the caves that every path must pass, and each
// piece goes to whichever engine is estimated to be quickest:
//
//   - table: up to 8 small caves, in one table of subsets;
//   - layers: dense systems, two layers of subsets at a time;
//   - package frontier: narrow systems, a few caves at a time.
//
// Each engine forecasts its work and its memory, so that a count beyond the limits
// is refused at once or within seconds. The package is the app's own, and may change.
package count

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/big"

	"daytwelve/core/caves"
	"daytwelve/core/work"
)

// memory is what the layers may hold, in bytes. It leaves the rest of 1 GiB to the
// garbage collector, the program and, in a browser, the page.
const memory = 540 << 20

// patience is the work that one count may take, in nanoseconds of one core.
const patience = 8e9

// ErrTooLarge is wrapped by every refusal of a count.
var ErrTooLarge = errors.New("the caves are too many and too closely joined to count")

// ErrTooSlow refuses a count that a Patient Counter would go on with.
var ErrTooSlow = fmt.Errorf("%w within the limit of about 10 seconds", ErrTooLarge)

var errMemory = fmt.Errorf("%w within the limit of 1 GiB of memory", ErrTooLarge)

// A tally counts the paths that repeat no small cave, and those that repeat
// one. repeating is nil if it was not asked for.
type tally struct{ simple, repeating *big.Int }

// A Counter counts the paths of one graph at a time. The zero value is ready
// for Reset.
type Counter struct {
	Patient bool // a count may take any time

	table   table
	small   [2]uint64 // the answers, if the table held the whole graph
	survey  *survey   // if it did not
	tallies []tally   // of each piece
	refused [2]error  // of each part
}

// Reset makes g the graph to count.
func (c *Counter) Reset(g *caves.Graph) {
	c.survey, c.tallies, c.refused = nil, nil, [2]error{}
	if simple, repeating, ok := c.table.count(g); ok {
		c.small = [2]uint64{simple, simple + repeating}
		return
	}
	c.survey = newSurvey(g)
	c.tallies = make([]tally, c.survey.pieces)
}

// Known returns the count of a part if Reset has found it, as it does for a system
// of the puzzle's own size.
func (c *Counter) Known(part int) (uint64, bool) { return c.small[part-1], c.survey == nil }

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
	meter := &work.Meter{Watch: watch, Limit: patience}
	if c.Patient {
		meter.Limit = math.MaxFloat64
	}
	return c.count(part, both, meter)
}

func (c *Counter) count(part int, both bool, meter *work.Meter) (*big.Int, error) {
	if paths, ok := c.Known(part); ok {
		return new(big.Int).SetUint64(paths), nil
	}
	if _, endless := c.Loop(part); endless {
		return nil, nil
	}
	_, endless := c.Loop(2)
	if err := c.tallyOrRefuse(part, both && !endless, meter); err != nil {
		return nil, err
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

// tallyOrRefuse is never refused twice over the same thing. Part 2 needs all that
// part 1 does, but part 1 may fit alone where the two together do not.
func (c *Counter) tallyOrRefuse(part int, both bool, meter *work.Meter) error {
	if err := cmp.Or(c.refused[0], c.refused[part-1]); err != nil {
		return err
	}
	shared, err := c.tallyPieces(part, both, meter)
	if errors.Is(err, ErrTooLarge) && shared {
		c.refused[1] = err
		_, err = c.tallyPieces(part, false, meter)
	}
	if errors.Is(err, ErrTooLarge) {
		c.refused[part-1] = err
	}
	return err
}

// tallyPieces makes sure that every piece has the tally that a part needs. It
// reports whether it took on work for part 2 that part 1 did not need.
func (c *Counter) tallyPieces(part int, both bool, meter *work.Meter) (shared bool, err error) {
	pieces := c.survey.split(part)
	var withDetours []*caves.Graph
	if part == 1 && both {
		withDetours = c.survey.split(2)
	}

	plans, total := make([]plan, len(pieces)), 0.0
	for i, t := range c.tallies {
		if t.repeating != nil || t.simple != nil && part == 1 {
			continue
		}
		if withDetours != nil {
			plans[i], err = c.plan(withDetours[i], true, meter)
		}
		shared = shared || plans[i].worthSharing
		if !plans[i].worthSharing && (err == nil || errors.Is(err, ErrTooLarge)) {
			plans[i], err = c.plan(pieces[i], part == 2, meter)
		}
		if err != nil {
			return false, err
		}
		total += plans[i].cost
	}

	for i, p := range plans {
		if p.run == nil {
			continue
		}
		total = max(total-p.cost, 0)
		meter.Later = total
		t, err := p.run(meter)
		if err != nil {
			return shared, refusal(err)
		}
		c.tallies[i] = t
	}
	return shared, nil
}
