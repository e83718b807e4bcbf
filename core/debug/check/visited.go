package check

import (
	"fmt"
	"maps"
	"slices"

	"daytwelve/core/debug/fault"
	"daytwelve/core/hill"
)

// A set is visited cells, to be compared with one search.
type set struct {
	cellWork
	*search
}

// cellSet judges listed cells that are not a route.
func (j *judge) cellSet(pairs [][2]value) (*Report, error) {
	report, err := j.bestSet(j.works(pairs, nil, "cells as "))
	if report != nil && !report.Right && j.isEndOfLog(pairs) {
		return nil, notUnderstood("these cells are the end of a search from S, whose beginning is missing; print to a file, and use all of it")
	}
	return report, err
}

// isEndOfLog reports whether cells come in the order of a forward search that is well under way,
// as they do when a terminal has kept only its last lines.
func (j *judge) isEndOfLog(pairs [][2]value) bool {
	const byChance = 10
	for _, s := range j.searches {
		for _, n := range j.notations() {
			var steps []int32
			for _, pair := range pairs {
				p := n.point(pair[0].n, pair[1].n)
				if cell, ok := j.m.At(p.x, p.y); ok {
					steps = append(steps, s.steps[cell])
				}
			}
			if !s.backward && len(steps) == len(pairs) && len(steps) > byChance && steps[0] > 1 && slices.IsSorted(steps) {
				return true
			}
		}
	}
	return false
}

// bestSet judges cells in no order: as a route if they are one, and otherwise as
// what the search that reaches most of them has visited.
func (j *judge) bestSet(works []cellWork) (*Report, error) {
	for _, w := range works {
		if report := j.unorderedRoute(w); report != nil {
			return report, nil
		}
	}
	searches, err := j.allSearches()
	if err != nil {
		return nil, err
	}
	var best set
	most := 0
	for _, w := range works {
		for i := range searches {
			s := set{w, &searches[i]}
			if n := j.fit(s); n > most {
				best, most = s, n
			}
		}
	}
	if most == 0 {
		return nil, notUnderstood("these cells are not a route, nor what a search from S, from every a or back from E could have visited")
	}
	report := j.judgeSet(best)
	report.Reading = fmt.Sprintf("Read as %s, visited by a search %s.", best.how, best.name)
	return report, nil
}

// unorderedRoute judges cells that lie in one line from E, with no choice of way.
func (j *judge) unorderedRoute(w cellWork) *Report {
	left := maps.Clone(w.cells)
	cell, points := j.m.Ends[0], []point(nil)
	for {
		delete(left, cell)
		points = append(points, j.point(cell))
		// A shortest route never touches itself, but across a cliff.
		onward := slices.DeleteFunc(j.around(cell), func(from int32) bool {
			_, ok := left[from]
			return !ok || j.toEnd[from] != j.toEnd[cell]+1 || !j.m.CanStep(from, cell)
		})
		if len(onward) != 1 {
			break
		}
		cell = onward[0]
	}
	if len(left) > 0 {
		return nil
	}
	how := "the cells of a route in no order, given as " + w.how
	return j.bestRoute(j.withEnds(route{how: how, notation: w.notation, points: reversed(points)}))
}

// has reports whether a cell is in the set, or need not be shown to be.
func (j *judge) has(s set, cell int32) bool {
	_, ok := s.cells[cell]
	return ok || s.steps[cell] == 0
}

// flood returns the cells of a set that legal steps within it lead to from a start.
func (j *judge) flood(s set) map[int32]bool {
	reached, ground := map[int32]bool{}, j.m.Under(hill.Rules{})
	var stack []int32
	for cell, steps := range s.steps {
		if steps == 0 {
			stack = append(stack, int32(cell))
		}
	}
	for len(stack) > 0 {
		cell := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if !reached[cell] && (j.has(s, cell) || j.keepsLetter(s.cellWork, cell)) {
			reached[cell] = true
			stack = ground.AppendSteps(stack, cell, s.backward)
		}
	}
	return reached
}

// fit is higher the likelier it is that a search made a set, and 0 if it did not:
// most of the set must be joined to its start, and most of its starts be in the set.
func (j *judge) fit(s set) int {
	reached, joined, starts, absent := j.flood(s), 0, 0, 0
	for cell := range reached {
		_, ok := s.cells[cell]
		joined, starts, absent = joined+oneIf(ok), starts+oneIf(s.steps[cell] == 0), absent+oneIf(!ok && s.steps[cell] == 0)
	}
	if 2*joined <= len(s.cells) || absent > 1 && 2*absent > starts {
		return 0
	}
	_, short := j.stoppedShort(s.cellWork, s.search)
	return 8*joined + 4*oneIf(!short) + 2*oneIf(j.arrives(s, reached)) + oneIf(absent == 0)
}

// arrives reports whether a search has come to a goal, or to a step from one.
func (j *judge) arrives(s set, reached map[int32]bool) bool {
	return slices.ContainsFunc(s.goals, func(goal int32) bool {
		return reached[goal] || slices.ContainsFunc(j.before(s.search, goal), func(from int32) bool { return reached[from] })
	})
}

// judgeSet blames a cell that no legal step leads to; or, if the search gave up
// short of its goal, the nearest that it missed. A search that arrives may leave
// out any cell, as A* does.
func (j *judge) judgeSet(s set) *Report {
	reached := j.flood(s)
	stray := slices.DeleteFunc(slices.Sorted(maps.Keys(s.cells)), func(cell int32) bool { return reached[cell] })
	from, to := int32(hill.NoRoute), int32(hill.NoRoute)
	for _, cell := range stray {
		for _, beside := range j.around(cell) {
			if reached[beside] && (from == hill.NoRoute || s.steps[beside] < s.steps[from]) {
				from, to = beside, cell
			}
		}
	}
	missed, short := j.stoppedShort(s.cellWork, s.search)
	switch {
	case from != hill.NoRoute:
		return j.forbidden(s.cellWork, s.search, from, to, "It has visited "+j.describe(s.notation, to))
	case len(stray) > 0:
		return &Report{Verdict: "It has visited " + j.describe(s.notation, stray[0]) + ", but no visited cell leads there.", Site: fault.Site{Step: stray[:1]}}
	case !short:
		return &Report{Right: true, Verdict: "Legal steps lead to every visited cell, and none that the search needs is missed."}
	case !j.arrives(s, reached):
		return j.missed(s.cellWork, s.search, missed)
	}
	return &Report{
		Right:   true,
		Verdict: "Legal steps lead to every visited cell, and the search comes to its goal.",
		Details: []string{"A breadth-first search would also have visited " + j.describe(s.notation, missed) + "; A* or a depth-first search need not."},
	}
}
