package check

import (
	"fmt"
	"slices"

	"daytwelve/core/debug/fault"
	"daytwelve/core/hill"
	"daytwelve/core/words"
)

// A route is one way to understand a printed route. It has at least one point.
type route struct {
	how      string
	notation notation
	points   []point
	added    int // how many of its ends are not in the text
}

// legalPart returns the cells of a route up to its first illegal step.
func (j *judge) legalPart(points []point) (cells []int32) {
	for i, p := range points {
		cell, ok := j.m.At(p.x, p.y)
		if !ok || i > 0 && (!p.beside(points[i-1]) || !j.m.CanStep(cells[i-1], cell)) {
			break
		}
		cells = append(cells, cell)
	}
	return cells
}

func (j *judge) legalSteps(points []point) (steps int) {
	for i := 1; i < len(points); i++ {
		from, fromOK := j.m.At(points[i-1].x, points[i-1].y)
		to, toOK := j.m.At(points[i].x, points[i].y)
		steps += oneIf(fromOK && toOK && points[i].beside(points[i-1]) && j.m.CanStep(from, to))
	}
	return steps
}

func (j *judge) startsRight(p point) bool {
	return j.letter(p) == 'S' || j.part == 2 && j.letter(p) == hill.Lowest
}

// score is higher for a likelier reading: one with more legal steps, and above
// all one that lands on S or E, which is seldom chance.
func (j *judge) score(r route) int {
	points, score := r.points, 2*j.legalSteps(r.points)+2-3*r.added
	first, last := points[0], points[len(points)-1]
	marks := oneIf(j.letter(first) == 'S') + oneIf(j.letter(last) == 'E') - r.added
	whole := j.startsRight(first) && j.letter(last) == 'E' && len(j.legalPart(points)) == len(points)
	return score + 3*oneIf(j.startsRight(first)) + len(points)*(marks+8*oneIf(whole))
}

// withEnds returns a reading, and the same with a start or an E that it stops beside.
func (j *judge) withEnds(r route) []route {
	all := []route{r}
	start, ok := j.markBeside(r.points, 0, 'S')
	if j.part == 2 && !ok {
		start, ok = j.markBeside(r.points, 0, hill.Lowest)
	}
	if ok && !j.startsRight(r.points[0]) {
		all = append(all, route{r.how + ", with its start left out", r.notation, append([]point{start}, r.points...), 1})
	}
	if end, ok := j.markBeside(r.points, len(r.points)-1, 'E'); ok {
		for _, r := range all {
			if longer := append(slices.Clip(r.points), end); j.legalSteps(longer[len(longer)-2:]) == 1 {
				all = append(all, route{r.how + ", with E left out", r.notation, longer, r.added + 1})
			}
		}
	}
	return all
}

func (j *judge) markBeside(points []point, i int, mark byte) (point, bool) {
	for _, d := range hill.Directions {
		if p := points[i].plus(d); j.letter(p) == mark && !slices.Contains(points, p) {
			return p, true
		}
	}
	return point{}, false
}

func reversed(points []point) []point {
	points = slices.Clone(points)
	slices.Reverse(points)
	return points
}

// bestRoute judges the likeliest of some readings. It returns nil if that has
// neither end where a route would, or is mostly off the map.
func (j *judge) bestRoute(readings []route) *Report {
	var best route
	most := -1
	for _, r := range readings {
		if score := j.score(r); score > most {
			best, most = r, score
		}
	}
	if most < 0 {
		return nil
	}
	var walk []int32
	for _, p := range best.points {
		if cell, ok := j.m.At(p.x, p.y); ok {
			walk = append(walk, cell)
		}
	}
	first, last := best.points[0], best.points[len(best.points)-1]
	anchors := oneIf(j.letter(first) == 'S') + oneIf(j.letter(last) == 'E') - best.added
	sure := anchors > 0 || len(j.legalPart(best.points)) >= 10 && (j.startsRight(first) || best.added > 0)
	if !sure || 2*len(walk) < len(best.points) {
		return nil
	}
	report := &Report{Reading: "Read as " + best.how + "."}
	report.Step, report.Verdict = j.routeFault(best)
	report.Walk, report.Right = walk, report.Verdict == ""
	if report.Right {
		report.Verdict = "This route of " + words.Plural(len(walk)-1, "step") + " is legal, and none is shorter."
	}
	return report
}

// routeFault returns the first fault in a route, or no verdict.
func (j *judge) routeFault(r route) (step []int32, verdict string) {
	cells := j.legalPart(r.points)
	n := len(cells)
	name := func(i int) string { return j.describe(r.notation, cells[i]) }
	switch {
	case n == 0:
		return nil, "The route starts off the map."
	case !j.startsRight(r.points[0]):
		return cells[:1], fmt.Sprintf("The route starts on %s, where part %d may not.", name(0), j.part)
	case n < len(r.points):
		return j.illegalStep(r, n, cells[n-1])
	case j.m.Letter(cells[n-1]) != 'E':
		return cells[n-1:], "Every step is legal, but the route stops on " + name(n-1) + ", not on E."
	case j.toEnd[cells[0]] > hill.Nearest(j.m.Sources(j.part), j.toEnd):
		return cells[:1], "Every step is legal, but another start is nearer to E than " + name(0) + "."
	}
	for i := 1; i < n; i++ {
		if j.toEnd[cells[i]] != j.toEnd[cells[i-1]]-1 {
			return fault.At(cells, i).Step, fmt.Sprintf("Every step is legal, but the route stops being shortest at step %d, from %s to %s.", i, name(i-1), name(i))
		}
	}
	return nil, ""
}

func (j *judge) illegalStep(r route, n int, from int32) (step []int32, verdict string) {
	a, b := r.points[n-1], r.points[n]
	to, ok := j.m.At(b.x, b.y)
	opening := fmt.Sprintf("Step %d, from %s, ", n, j.describe(r.notation, from))
	switch {
	case !ok:
		return []int32{from}, opening + "leaves the map."
	case to == from:
		return []int32{from}, opening + "stays where it is."
	case !a.beside(b):
		return []int32{from, to}, opening + "jumps to " + j.describe(r.notation, to) + ", which is not beside it."
	}
	return []int32{from, to}, fmt.Sprintf("%sclimbs %d levels to %s.", opening, j.m.Cells[to]-j.m.Cells[from], j.describe(r.notation, to))
}
