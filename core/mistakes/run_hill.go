package mistakes

import (
	"slices"
	"strconv"

	"daytwelve/core"
	"daytwelve/core/hill"
	"daytwelve/core/work"
)

func (d *Doctor) runHill(p program, watch work.Watch) (core.Answer, error) {
	if p.unreachable != "" {
		stuck, err := d.stuckStart(p, watch)
		if err != nil || stuck != hill.NoRoute {
			return p.unreachable, err
		}
		p.unreachable = ""
		return d.run(p, watch)
	}
	trace, err := d.explore(d.search(p), watch)
	switch {
	case err != nil:
		return "", err
	case trace.Route == nil:
		return core.NoRoute, nil
	}
	return core.Answer(strconv.Itoa(len(trace.Route) - 1)), nil
}

// search returns the search that a program makes.
func (d *Doctor) search(p program) hill.Search {
	m := &d.puzzle.Map
	s := hill.Search{From: m.Sources(p.part), To: m.Ends, Rules: p.ground}
	if p.fromTopLeft && p.part == 1 {
		s.From = []int32{0}
	}
	if p.forgetsS && p.part == 2 {
		s.From = slices.DeleteFunc(s.From, func(cell int32) bool { return m.Letter(cell) == 'S' })
	}
	if p.stopsAtZ {
		s.To = m.Level(hill.Highest)
	}
	return s
}

// stuckStart returns a start of part 2 from which a program finds no route.
func (d *Doctor) stuckStart(p program, watch work.Watch) (int32, error) {
	s := d.search(p)
	trace, err := d.explore(hill.Search{From: s.To, Backward: true, Rules: s.Rules}, watch)
	if err != nil || p.part == 1 {
		return hill.NoRoute, err
	}
	for _, cell := range s.From {
		if trace.Steps[cell] == hill.NoRoute {
			return cell, nil
		}
	}
	return hill.NoRoute, nil
}

func (d *Doctor) explore(s hill.Search, watch work.Watch) (*hill.Trace, error) {
	m := &d.puzzle.Map
	d.spent += len(m.Cells)
	return m.Explore(s, watch)
}
