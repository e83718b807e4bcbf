package mistakes

import (
	"slices"
	"strconv"

	"daytwelve/core"
	"daytwelve/core/hill"
	"daytwelve/core/work"
)

// A climb is the part of a program that decides the steps from any cell to its goal.
type climb struct {
	ground   hill.Rules
	stopsAtZ bool
}

// The cells from which a program may start.
const (
	atS = iota
	atTopLeft
	atLowest
	atLowestButS
	origins
)

// An outcome is the fewest steps from an origin, and a cell of it that has no
// route. Either may be hill.NoRoute.
type outcome struct{ steps, stuck int32 }

func (p program) origin() int {
	switch {
	case p.part == 1 && p.fromTopLeft:
		return atTopLeft
	case p.part == 1:
		return atS
	case p.forgetsS:
		return atLowestButS
	}
	return atLowest
}

func (d *Doctor) runHill(p program, watch work.Watch) (core.Answer, error) {
	o, err := d.outcome(p, watch)
	switch {
	case err != nil:
		return "", err
	case p.trappedBy(o):
		return p.unreachable, nil
	case o.steps == hill.NoRoute:
		return core.NoRoute, nil
	}
	return core.Answer(strconv.Itoa(int(o.steps))), nil
}

// trappedBy reports whether the program answers for a start that has no route.
func (p program) trappedBy(o outcome) bool {
	return p.part == 2 && p.unreachable != "" && o.stuck != hill.NoRoute
}

// outcome makes one backward search for all the programs that climb alike.
func (d *Doctor) outcome(p program, watch work.Watch) (outcome, error) {
	key := climb{p.ground, p.stopsAtZ}
	all, known := d.outcomes[key]
	if !known {
		trace, err := d.explore(hill.Search{From: d.search(p).To, Backward: true, Rules: p.ground}, watch)
		if err != nil {
			return outcome{}, err
		}
		for origin, cells := range d.starts() {
			all[origin] = outcome{hill.Nearest(cells, trace.Steps), hill.NoRoute}
			if i := slices.IndexFunc(cells, func(cell int32) bool { return trace.Steps[cell] == hill.NoRoute }); i >= 0 {
				all[origin].stuck = cells[i]
			}
		}
		d.outcomes[key] = all
	}
	return all[p.origin()], nil
}

// startsOf returns the cells of each origin.
func startsOf(m *hill.Map) [origins][]int32 {
	lowest := m.Sources(2)
	butS := slices.DeleteFunc(slices.Clone(lowest), func(cell int32) bool { return m.Letter(cell) == 'S' })
	return [origins][]int32{atS: m.Starts, atTopLeft: {0}, atLowest: lowest, atLowestButS: butS}
}

// search returns the search that a program makes.
func (d *Doctor) search(p program) hill.Search {
	m := &d.puzzle.Map
	s := hill.Search{From: d.starts()[p.origin()], To: m.Ends, Rules: p.ground}
	if p.stopsAtZ {
		s.To = m.Level(hill.Highest)
	}
	return s
}

func (d *Doctor) explore(s hill.Search, watch work.Watch) (*hill.Trace, error) {
	m := &d.puzzle.Map
	d.spent += len(m.Cells)
	return m.Explore(s, watch)
}
