package count

import (
	"errors"
	"math"
	"math/big"

	"daytwelve/core/caves"
	"daytwelve/core/caves/count/frontier"
	"daytwelve/core/work"
)

// A plan is a chosen way to tally a piece.
type plan struct {
	run  func(*work.Meter) (tally, error)
	cost float64 // an estimate, in nanoseconds

	// worthSharing says that part 1 loses little by waiting for this pass over
	// both parts.
	worthSharing bool
}

const (
	millisecond = 1e6
	instant     = 20 * millisecond
)

// plan chooses the engine for a piece, and for part 2 as well if repeat.
func (c *Counter) plan(piece *caves.Graph, repeat bool, meter *work.Meter) (plan, error) {
	if simple, repeating, ok := c.table.count(piece); ok {
		t := tally{simple: new(big.Int).SetUint64(simple)}
		if repeat { // otherwise the piece lacks the detours that part 2 can take
			t.repeating = new(big.Int).SetUint64(repeating)
		}
		return plan{func(*work.Meter) (tally, error) { return t, nil }, 1, true}, nil
	}
	f := new(folded).fold(piece)
	dense, denseErr := planLayers(f, repeat, meter)
	if denseErr != nil && !errors.Is(denseErr, ErrTooLarge) || dense.cost < 2*millisecond {
		return dense, denseErr
	}
	sparse := f.sparse()
	if sparse == nil {
		return dense, denseErr
	}
	sweep, err := frontier.Plan(sparse, repeat, dense.cost, meter)
	switch {
	case err != nil:
		return plan{}, refusal(err)
	case sweep == nil:
		return dense, denseErr
	}
	run := func(meter *work.Meter) (tally, error) { return sweepOrLayers(sweep, dense, meter) }
	return plan{run, sweep.Cost, sweep.Cost < instant}, nil
}

// planLayers gives an infinite cost with its error.
func planLayers(f *folded, repeat bool, meter *work.Meter) (plan, error) {
	l, err := newLayers(f, repeat, meter)
	if err != nil {
		return plan{cost: math.Inf(1)}, refusal(err)
	}
	cost, _ := l.forecast(1, 0)
	if meter.Spent+cost > meter.Limit {
		return plan{cost: math.Inf(1)}, ErrTooSlow
	}
	return plan{l.count, cost, true}, nil
}

// sweepOrLayers gives a sweep only as long as the layers would take, and as they can
// spare: its estimate can be far too low where passages cross.
func sweepOrLayers(sweep *frontier.Sweep, dense plan, meter *work.Meter) (t tally, err error) {
	limit := meter.Limit
	if dense.run != nil {
		meter.Limit = min(meter.Spent+dense.cost+meter.Later, limit-dense.cost)
	}
	t.simple, t.repeating, err = sweep.Count(meter)
	meter.Limit = limit
	if dense.run != nil && errors.Is(refusal(err), ErrTooLarge) {
		return dense.run(meter)
	}
	return t, err
}

// refusal puts the limit that an engine met in the words of this package.
func refusal(err error) error {
	switch {
	case errors.Is(err, work.ErrOverLimit):
		return ErrTooSlow
	case errors.Is(err, frontier.ErrMemory):
		return errMemory
	}
	return err
}
