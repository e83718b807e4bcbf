package learn

import (
	"fmt"
	"slices"

	"daytwelve/core/app/wire"
	"daytwelve/core/caves/paths"
	"daytwelve/core/hill"
	"daytwelve/core/words"
	"daytwelve/core/work"
)

// effort returns a table of one row: a search's work and then, if it is over, its route.
func (p plan) effort(t *hill.Trace, expanded int, over bool) wire.Table {
	steps, cost := "…", "…"
	switch {
	case over && t.Route == nil:
		steps, cost = "no route", "–"
	case over:
		steps, cost = words.Grouped(len(t.Route)-1), words.Grouped(routeCost(t))
	}
	columns := []string{"Search", "Expanded", "Most waiting", "Steps"}
	cells := []string{p.title, words.Grouped(expanded), words.Grouped(slices.Max(t.Queued[:min(expanded+1, len(t.Queued))])), steps}
	if p.Climb > 0 {
		columns, cells = append(columns, "Cost"), append(cells, cost)
	}
	return wire.Table{Columns: columns, Rows: []wire.Row{{ID: p.id, Cells: cells}}}
}

func (c *climb) standing(at point) wire.Table {
	return c.effort(c.r.Trace, c.moment(at).Taken, c.arrived(at) || c.fails(at))
}

func (t terrain) compare(s wire.Search, watch work.Watch) (c wire.Comparison, err error) {
	expanded := map[string]float64{}
	s.Settings.From = 0
	for i, a := range hill.Algorithms {
		p := t.plan(a.ID, s)
		trace, err := t.Map.Explore(p.Search, stage(watch, i, len(hill.Algorithms)))
		if err != nil {
			return c, err
		}
		effort := p.effort(trace, len(trace.Cells), true)
		c.Table = wire.Table{Columns: effort.Columns, Rows: append(c.Table.Rows, effort.Rows...)}
		expanded[a.ID] = float64(len(trace.Cells))
	}
	c.Note = fmt.Sprintf("Here A* expands %.1f%% as many cells as Dijkstra. On real inputs it saves little, because the spiral defeats its estimate.",
		100*expanded["astar"]/expanded["dijkstra"])
	if t.plan("", s).Climb == 0 {
		c.Note += " While every step costs the same, Dijkstra differs from breadth-first only in ties."
	}
	return c, nil
}

// effort returns a table of one row: a search's work once it has taken some calls.
func effort(r *paths.Recording, taken int) wire.Table {
	method, more := methods[r.Method], ""
	if !r.Whole && taken == r.Taken() {
		more = "+"
	}
	cells := []string{method.Name, words.Grouped(taken) + more, words.Grouped(r.Peak()) + more, words.Grouped(r.Tally(taken).Paths) + more}
	return wire.Table{Columns: []string{"Search", "Calls", "Most waiting", "Paths"}, Rows: []wire.Row{{ID: method.ID, Cells: cells}}}
}

func (d *descent) standing(at point) wire.Table { return effort(d.r, d.r.At(at.step).Taken) }

func (s system) compare(search wire.Search, watch work.Watch) (c wire.Comparison, err error) {
	whole := true
	for method := range methods {
		r, err := s.run(search.Part, paths.Method(method), stage(watch, method, len(methods)))
		if err != nil {
			return c, err
		}
		effort := effort(r, r.Taken())
		c.Table = wire.Table{Columns: effort.Columns, Rows: append(c.Table.Rows, effort.Rows...)}
		whole = whole && r.Whole
		if r.Method == paths.Memoised && r.Whole {
			c.Note = fmt.Sprintf("Plain recursion makes %s calls, but they have only %s between them. ",
				words.Grouped(r.Tally(r.Taken()).Calls), words.Plural(r.States(r.Taken()), "different state"))
		}
	}
	if !whole {
		c.Note += "A search marked + was too long to record whole."
	}
	return c, nil
}
