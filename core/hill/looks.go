package hill

// A Fate is what became of a neighbour when a search looked at it.
type Fate uint8

// The fates.
const (
	TooSteep Fate = iota
	Expanded      // it has been taken from the queue already
	Kept          // it is waiting, and keeps the way that it had
	Replaced      // it is waiting, and now has this way
	Added
)

// A Look is a search's look at one neighbour.
type Look struct {
	Direction Direction
	Cell      int32
	Fate      Fate
	Cost      int32 // by this way
	Known     int32 // by the way that it had before, if any
}

// Reached reports whether the cell taken at a time, from 1, ended the search.
func (r *Recording) Reached(time int) bool { return r.Route != nil && time == len(r.Cells) }

// LookCount returns the length of Looks.
func (r *Recording) LookCount(time int) (n int) {
	if r.Reached(time) {
		return 0
	}
	for range r.neighbours(r.Cells[time-1]) {
		n++
	}
	return n
}

// Looks returns what became of each neighbour of the cell taken at a time, from 1.
func (r *Recording) Looks(time int) (looks []Look) {
	if r.Reached(time) {
		return nil
	}
	cell, before, after := r.Cells[time-1], r.logged(Moment{Taken: time}), r.logged(After(time))
	for d, next := range r.neighbours(cell) {
		look := Look{Direction: d, Cell: next, Cost: r.Steps[cell] + r.Search.stepCost(r.m, cell, next), Known: NoRoute}
		had, has := r.current(next, before), r.current(next, after)
		if had != NoRoute {
			look.Known = r.ways[had].Cost
		}
		switch {
		case !r.allows(cell, next):
			look.Fate = TooSteep
		case r.Done(next, After(time)):
			look.Fate = Expanded
		case had == has:
			look.Fate = Kept
		case had != NoRoute:
			look.Fate = Replaced
		default:
			look.Fate = Added
		}
		looks = append(looks, look)
	}
	return looks
}

func (r *Recording) allows(cell, next int32) bool {
	if r.Search.Backward {
		return r.m.CanStep(next, cell)
	}
	return r.m.CanStep(cell, next)
}
