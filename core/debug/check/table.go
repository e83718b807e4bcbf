package check

import (
	"fmt"
	"maps"
	"slices"

	"daytwelve/core/debug/fault"
	"daytwelve/core/hill"
	"daytwelve/core/words"
)

// A cellWork is one way to understand a table of distances, or a set of cells.
type cellWork struct {
	how      string
	notation notation
	cells    map[int32]int32 // for each cell that was reached, its distance; 0 in a set
	markless bool            // S and E keep their letters, whether they were reached or not
}

// A table is distances, to be compared with one search.
type table struct {
	cellWork
	*search
	first int32 // the distance of a start: 0, or 1 where cells are counted
}

// bestTable judges the reading and the search that agree on most cells. They must
// agree on where the search starts, and on some cells beyond.
func (j *judge) bestTable(works []cellWork) (*Report, error) {
	searches, err := j.allSearches()
	if err != nil || len(works) == 0 {
		return nil, err
	}
	var best table
	most := 0
	for _, w := range works {
		for i := range searches {
			for first := range int32(2) {
				t := table{w, &searches[i], first}
				if n := t.agreement(); n > most {
					best, most = t, n
				}
			}
		}
	}
	if most == 0 {
		return nil, notUnderstood("these numbers are not distances from S, from every a or back from E")
	}
	if best.keepsLastDigits() {
		return nil, notUnderstood("these are only the last digits of the distances; print them in full")
	}
	report := j.judgeTable(best.withoutFiller())
	report.Reading = fmt.Sprintf("Read as %s, of a search %s.", best.how, best.name)
	if best.first == 1 {
		report.Reading += " Its start is at 1, so the answer is one less than the table says."
	}
	return report, nil
}

// agreement counts the right distances, or is 0 unless most starts are among them.
func (t table) agreement() (right int) {
	starts, rightStarts := 0, 0
	for cell, steps := range t.steps {
		given, ok := t.cells[int32(cell)]
		agrees := ok && steps != hill.NoRoute && given == steps+t.first
		right += oneIf(agrees && steps > 0)
		starts, rightStarts = starts+oneIf(steps == 0), rightStarts+oneIf(agrees && steps == 0)
	}
	// Some programs never store the start, but then what they do store must fit.
	if 2*rightStarts <= starts && 2*right <= len(t.cells) || right == 0 {
		return 0
	}
	return 2*right + oneIf(rightStarts > 0)
}

// withoutFiller drops the number that the table was filled with before the search:
// 0 away from a start, or a large one that has no cell one step nearer.
func (t table) withoutFiller() table {
	values := slices.Compact(slices.Sorted(maps.Values(t.cells)))
	largest := values[len(values)-1]
	filled := len(values) > 1 && values[len(values)-2] < largest-1
	t.cells = maps.Clone(t.cells)
	maps.DeleteFunc(t.cells, func(cell, given int32) bool { return given == 0 && t.steps[cell] != 0 || filled && given == largest })
	return t
}

// judgeTable blames the cell nearest to the start. A search may have stopped at
// any time, so a cell is missed only if one two steps farther was reached.
func (j *judge) judgeTable(t table) *Report {
	farthest := slices.Max(append(slices.Collect(maps.Values(t.cells)), 0)) - t.first
	selection := t.isSelection()
	worst, nearest, wrong, spared := int32(hill.NoRoute), int32(0), 0, 0
	for cell, steps := range t.steps {
		given, ok := t.cells[int32(cell)]
		at := given - t.first
		switch {
		case ok && at == steps, !ok && (selection || steps <= 0 || steps >= farthest-1):
			continue
		case ok && steps == 0 && at == 2 && len(j.before(t.search, int32(cell))) > 0:
			continue // a start that was not marked is reached again, which does no harm
		case !ok || steps != hill.NoRoute && steps < at:
			at = steps
			spared += oneIf(j.aStarMaySpare(t, int32(cell)))
		}
		wrong++
		if worst == hill.NoRoute || at < nearest {
			worst, nearest = int32(cell), at
		}
	}
	if wrong == 0 && selection {
		return &Report{Right: true, Verdict: "Every distance that it gives is right.", Details: []string{"It gives them for only some cells, so the rest of the search was not checked."}}
	}
	if wrong == 0 {
		if cell, ok := j.stoppedShort(t.cellWork, t.search); ok {
			return j.missed(t.cellWork, t.search, cell)
		}
		return &Report{Right: true, Verdict: "Every distance is right, and no cell is missed."}
	}
	report := j.wrongDistance(t, worst)
	report.Details = []string{"This is the nearest of " + words.Plural(wrong, "cell") + " with a wrong or missing distance."}
	if spared == wrong && farthest <= t.steps[j.m.Ends[0]] {
		report.Details = []string{report.Verdict, "That is a fault only if the search is meant to be breadth-first."}
		report.Right, report.Verdict = true, "Every distance that A* needs is right."
	}
	return report
}

// aStarMaySpare reports whether a forward search that has come to E need not have
// expanded the cell before this one.
func (j *judge) aStarMaySpare(t table, cell int32) bool {
	end := j.m.Ends[0]
	if given, ok := t.cells[end]; !ok || t.backward || given-t.first != t.steps[end] || t.steps[cell] == 0 {
		return false
	}
	from := j.stepInto(t.search, cell)
	p, e := j.point(from), j.point(end)
	estimate := max(max(p.x-e.x, e.x-p.x)+max(p.y-e.y, e.y-p.y), int(hill.Highest-j.m.Cells[from]))
	return t.steps[from]+int32(estimate) >= t.steps[end]
}

func (j *judge) wrongDistance(t table, cell int32) *Report {
	given, ok := t.cells[cell]
	name, steps := j.describe(t.notation, cell), t.steps[cell]
	switch {
	case !ok:
		return j.missed(t.cellWork, t.search, cell)
	case steps == 0:
		return &Report{Verdict: fmt.Sprintf("The search starts on %s, but that has distance %d.", name, given), Site: fault.At([]int32{cell}, 0)}
	case steps != hill.NoRoute && steps < given-t.first:
		from := j.stepInto(t.search, cell)
		verdict := fmt.Sprintf("The distance of %s is %d, but it is one step from %s", name, given, j.describe(t.notation, from))
		if !j.hide {
			verdict += fmt.Sprintf(", which is at %d", steps-1+t.first)
		}
		return &Report{Verdict: verdict + ".", Site: fault.Site{Step: []int32{from, cell}}}
	}
	for _, from := range j.around(cell) {
		if before, ok := t.cells[from]; ok && before == given-1 {
			return j.forbidden(t.cellWork, t.search, from, cell, fmt.Sprintf("The distance of %s is %d", name, given))
		}
	}
	return &Report{Verdict: fmt.Sprintf("The distance of %s is %d, but no cell beside it is at %d.", name, given, given-1), Site: fault.Site{Step: []int32{cell}}}
}
