// Package check reads a route, or a list of cave paths, that someone's own
// program printed, and says where it goes wrong.
package check

import (
	"fmt"
	"slices"

	"daytwelve/core/hill"
	"daytwelve/core/words"
)

// A Report says what was found. It never gives away the right answer.
type Report struct {
	Right   bool
	Reading string   // how the text was understood
	Verdict string   // one sentence
	Details []string // one line each
	Walk    []int32  // a route or path to draw
	Step    []int32  // the step of it to mark, as from and to; or one cell; or nothing
	Number  int      // of that step in a path
}

// Route checks a route for a part. toEnd is the map's StepsToEnd. Of all the
// ways to read the text, it takes the one that goes right for longest.
func Route(m *hill.Map, part int, toEnd []int32, text []byte) (Report, error) {
	readings, err := readRoute(m, text)
	if err != nil {
		return Report{}, err
	}
	j := routeJudge{m, part, toEnd}
	best := slices.MaxFunc(readings, func(a, b reading) int { return j.score(a) - j.score(b) })
	report := j.report(best.points)
	report.Reading = "Read as " + best.how + "."
	return report, nil
}

type routeJudge struct {
	m     *hill.Map
	part  int
	toEnd []int32
}

// legalPart returns the cells of a route up to its first illegal step.
func (j routeJudge) legalPart(points []point) (cells []int32) {
	for i, p := range points {
		cell, ok := j.m.At(p.x, p.y)
		if !ok || i > 0 && (!p.beside(points[i-1]) || !j.m.CanStep(cells[i-1], cell)) {
			break
		}
		cells = append(cells, cell)
	}
	return cells
}

func (j routeJudge) letter(p point) byte {
	if cell, ok := j.m.At(p.x, p.y); ok {
		return j.m.Letter(cell)
	}
	return 0
}

func (j routeJudge) startsRight(p point) bool {
	return j.letter(p) == 'S' || j.part == 2 && j.letter(p) == hill.Lowest
}

// score is higher for a likelier reading. Landing on S or E is seldom chance.
func (j routeJudge) score(r reading) int {
	points := r.points
	score := 2 * len(j.legalPart(points))
	switch {
	case r.addedS:
	case j.letter(points[0]) == 'S':
		score += 2 * len(points)
	case j.startsRight(points[0]):
		score += 5
	}
	if j.letter(points[len(points)-1]) == 'E' {
		score += 2 * len(points)
	}
	return score
}

func (j routeJudge) report(points []point) Report {
	m, cells := j.m, j.legalPart(points)
	r := Report{}
	for _, p := range points {
		if cell, ok := m.At(p.x, p.y); ok {
			r.Walk = append(r.Walk, cell)
		}
	}
	switch n := len(cells); {
	case n == 0:
		r.Verdict = "The route starts off the map."
	case !j.startsRight(points[0]):
		r.Step, r.Verdict = cells[:1], fmt.Sprintf("The route starts on %s, where part %d may not.", j.describe(cells[0]), j.part)
	case n < len(points):
		r.Step, r.Verdict = j.illegalStep(n, cells[n-1], points[n-1], points[n])
	case m.Letter(cells[n-1]) != 'E':
		r.Step, r.Verdict = cells[n-1:], "Every step is legal, but the route stops on "+j.describe(cells[n-1])+", not on E."
	case j.toEnd[cells[0]] > hill.Nearest(m.Sources(j.part), j.toEnd):
		r.Step, r.Verdict = cells[:1], "Every step is legal, but another start is nearer to E than "+j.describe(cells[0])+"."
	default:
		for i := 1; i < n; i++ {
			if j.toEnd[cells[i]] != j.toEnd[cells[i-1]]-1 {
				r.Step = cells[i-1 : i+1]
				r.Verdict = fmt.Sprintf("Every step is legal, but the route stops being shortest at step %d, from %s to %s.", i, j.describe(cells[i-1]), j.describe(cells[i]))
				return r
			}
		}
		r.Right, r.Verdict = true, "This route of "+words.Plural(n-1, "step")+" is legal, and none is shorter."
	}
	return r
}

func (j routeJudge) illegalStep(n int, from int32, a, b point) (step []int32, verdict string) {
	to, ok := j.m.At(b.x, b.y)
	opening := fmt.Sprintf("Step %d, from %s, ", n, j.describe(from))
	switch {
	case !ok:
		return []int32{from}, opening + "leaves the map."
	case to == from:
		return []int32{from}, opening + "stays where it is."
	case !a.beside(b):
		return []int32{from, to}, opening + "jumps to " + j.describe(to) + ", which is not beside it."
	}
	return []int32{from, to}, fmt.Sprintf("%sclimbs %d levels to %s.", opening, j.m.Cells[to]-j.m.Cells[from], j.describe(to))
}

func (j routeJudge) describe(cell int32) string {
	return fmt.Sprintf("%c at %s", j.m.Letter(cell), j.m.Place(cell))
}
