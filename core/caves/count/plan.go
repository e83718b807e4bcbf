package count

import (
	"errors"
	"math"

	"daytwelve/core/caves"
	"daytwelve/core/work"
)

// A plan is a chosen way to tally a piece. run is nil if there is none.
type plan struct {
	run  func(work.Watch) (tally, error)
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
func (c *Counter) plan(piece *caves.Graph, repeat bool) plan {
	if t, ok := c.table.count(piece); ok {
		if !repeat {
			t.repeating = nil // this piece lacks the detours that part 2 can take
		}
		return plan{func(work.Watch) (tally, error) { return t, nil }, 1, true}
	}
	f := fold(piece)
	dense := plan{cost: math.Inf(1)}
	if l := newLayers(f, repeat); l != nil {
		dense = plan{l.count, l.cost(), true}
	}
	if dense.cost < 2*millisecond {
		return dense
	}
	s := newSweep(f, repeat, dense.cost)
	if s == nil {
		return dense
	}
	// A sweep's estimate can be far too low where passages cross, so it gets
	// only as long as the dense engine would take.
	run := func(watch work.Watch) (tally, error) {
		t, err := s.count(dense.cost, watch)
		if errors.Is(err, ErrTooLarge) && dense.run != nil {
			return dense.run(watch)
		}
		return t, err
	}
	return plan{run, s.cost, s.cost < instant}
}
