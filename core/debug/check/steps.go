package check

import (
	"fmt"
	"slices"

	"daytwelve/core/debug/fault"
	"daytwelve/core/hill"
)

// A table and a set both go wrong at a step: one that is missed, or one that is forbidden.

// stepInto returns a cell from which a search first reaches another.
func (j *judge) stepInto(s *search, cell int32) int32 {
	before := j.before(s, cell)
	return before[slices.IndexFunc(before, func(from int32) bool { return s.steps[from] == s.steps[cell]-1 })]
}

func (j *judge) missed(w cellWork, s *search, cell int32) *Report {
	from := j.stepInto(s, cell)
	return &Report{
		Verdict: fmt.Sprintf("It never reaches %s, although the search may go there from %s.", j.describe(w.notation, cell), j.describe(w.notation, from)),
		Site:    fault.Site{Step: []int32{from, cell}},
	}
}

func (j *judge) forbidden(w cellWork, s *search, from, to int32, claim string) *Report {
	low, high, way := from, to, "from"
	if s.backward {
		low, high, way = to, from, "to"
	}
	return &Report{
		Verdict: fmt.Sprintf("%s, but the step %s %s climbs %d levels.", claim, way, j.describe(w.notation, from), j.m.Cells[high]-j.m.Cells[low]),
		Site:    fault.Site{Step: []int32{low, high}},
	}
}

// stoppedShort returns the nearest cell that was not reached, if the work has
// neither come to the goal nor to every cell that it could.
func (j *judge) stoppedShort(w cellWork, s *search) (cell int32, short bool) {
	goal := hill.Nearest(s.goals, s.steps)
	cell = hill.NoRoute
	for c, steps := range s.steps {
		_, reached := w.cells[int32(c)]
		// The goal need not be stored, and a search stops in the middle of a level.
		needed := steps > 0 && (goal == hill.NoRoute || steps < goal-1) && !j.keepsLetter(w, int32(c))
		if needed && !reached && (cell == hill.NoRoute || steps < s.steps[cell]) {
			cell = int32(c)
		}
	}
	return cell, cell != hill.NoRoute
}

// keepsLetter reports whether a cell is an S or an E that the work does not mark.
func (j *judge) keepsLetter(w cellWork, cell int32) bool {
	return w.markless && j.m.Letter(cell) < hill.Lowest
}
