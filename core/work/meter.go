package work

import "errors"

// ErrOverLimit stops work that has passed its limit, or is forecast to.
var ErrOverLimit = errors.New("the work would pass its limit")

// A Meter holds work to a limit and turns it into progress. Work is counted, in
// nanoseconds of one core as estimated by whoever does it, and never timed: the
// same input is answered or refused alike on every machine, however busy.
type Meter struct {
	Watch Watch
	Limit float64
	Later float64 // what is planned after the present task
	Spent float64

	shown float64
}

// Stage charges for the next stage of a task, which is forecast to need ahead
// more after that, and returns the Watch for the stage.
//
// Progress takes the stage's share of what is left, so it never runs backward
// when a forecast changes. An early forecast can be far out, so it is trusted in
// full only once a quarter of the limit is spent; one of twenty times the limit is
// believed at a twentieth.
func (m *Meter) Stage(cost, ahead float64) (Watch, error) {
	m.Spent += cost
	ahead += m.Later
	trust := min(1, 4*m.Spent/m.Limit)
	if m.Spent+ahead*trust*trust > m.Limit {
		return nil, ErrOverLimit
	}
	from := m.shown
	if cost > 0 {
		m.shown += (1 - from) * cost / (cost + ahead)
	}
	return m.Watch.Span(from, m.shown), m.Watch.Report(from)
}

// Pause charges for work that shows no progress, such as planning.
func (m *Meter) Pause(cost float64) error {
	m.Spent += cost
	if m.Spent > m.Limit {
		return ErrOverLimit
	}
	return m.Watch.Report(m.shown)
}
