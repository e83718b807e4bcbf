package mistakes

import (
	"fmt"
	"math/big"
	"slices"

	"daytwelve/core"
	"daytwelve/core/hill"
	"daytwelve/core/work"
)

// Evidence shows a mistake at work on the user's own input.
type Evidence struct {
	Note   string
	Walk   []int32 // the mistaken route, or a path that is wrongly counted or missed
	Step   []int32 // the step that Note is about, as from and to; or one cell; or nothing
	Number int     // of that step in a path
}

// Show returns the evidence for a match of a part.
func (d *Doctor) Show(part int, m Match, watch work.Watch) (Evidence, error) {
	p, runner := programOf(part, m...), d
	if p.otherPart {
		p.part = 3 - part
	}
	if p.withoutLastLine {
		runner = d.shorterDoctor()
	}
	if d.puzzle.Kind == core.Hill {
		return d.showRoute(part, p, runner, watch)
	}
	return d.showPath(part, p, watch)
}

func (d *Doctor) showRoute(part int, p program, runner *Doctor, watch work.Watch) (Evidence, error) {
	m := &d.puzzle.Map
	if runner.puzzle == nil {
		return Evidence{Note: "The last row holds S or E, which the program never sees."}, nil
	}
	if o, err := runner.outcome(p, watch); err != nil {
		return Evidence{}, err
	} else if p.trappedBy(o) {
		return Evidence{Note: "No route leads from the a at " + m.Place(o.stuck) + ".", Step: []int32{o.stuck}}, nil
	}
	trace, err := runner.explore(runner.search(p), watch)
	if err != nil {
		return Evidence{}, err
	}

	right, ground := d.puzzle.Route(part), runner.puzzle.Map.Under(p.ground)
	e := Evidence{Walk: alongside(trace, ground, right)}
	describe := func(step []int32) string {
		return fmt.Sprintf("from %c at %s to %c at %s", m.Letter(step[0]), m.Place(step[0]), m.Letter(step[1]), m.Place(step[1]))
	}
	last := len(e.Walk) - 1
	forbidden, missed := firstStepNotOn(m.Under(hill.Rules{}), e.Walk), firstStepNotOn(ground, right)
	switch {
	case e.Walk != nil && !slices.Contains(m.Sources(part), e.Walk[0]):
		e.Step, e.Note = e.Walk[:1], fmt.Sprintf("Its route starts at %s, where part %d may not.", m.Place(e.Walk[0]), part)
	case forbidden != nil:
		e.Step, e.Note = forbidden, "Its route steps "+describe(forbidden)+", which the rules forbid."
	case e.Walk != nil && m.Letter(e.Walk[last]) != 'E':
		e.Step, e.Note = e.Walk[last:], "Its route stops at "+m.Place(e.Walk[last])+", short of E."
	case missed != nil:
		e.Step, e.Note = missed, "It misses the step "+describe(missed)+", which the rules allow."
	case right != nil && !slices.Contains(runner.search(p).From, right[0]):
		e.Step, e.Note = right[:1], "It never tries the start at "+m.Place(right[0])+"."
	case e.Walk != nil:
		e.Step, e.Note = e.Walk[:1], "Its route is right, but the start is counted as a step."
	}
	return e, nil
}

// alongside returns a route as short as the one traced that keeps to the right
// one where it can, so that the two part only because of the mistake.
func alongside(trace *hill.Trace, ground *hill.Ground, right []int32) []int32 {
	route, onRight := slices.Clone(trace.Route), map[int32]bool{}
	for _, cell := range right {
		onRight[cell] = true
	}
	for i := len(route) - 2; i >= 0; i-- {
		before := slices.DeleteFunc(ground.AppendSteps(nil, route[i+1], true), func(cell int32) bool { return int(trace.Steps[cell]) != i })
		route[i] = before[max(0, slices.IndexFunc(before, func(cell int32) bool { return onRight[cell] }))]
	}
	return route
}

// firstStepNotOn returns the first step of a route that the ground does not allow.
func firstStepNotOn(ground *hill.Ground, route []int32) []int32 {
	for i := 1; i < len(route); i++ {
		if !ground.Allows(route[i-1], route[i]) {
			return route[i-1 : i+1]
		}
	}
	return nil
}

func (d *Doctor) showPath(part int, p program, watch work.Watch) (Evidence, error) {
	s := &d.puzzle.System
	if p == (program{part: part, wrap: p.wrap}) {
		return Evidence{Note: "It finds the right paths, but there are too many for its counter."}, nil
	}
	right, err := d.index(program{part: part}, watch)
	if err != nil {
		return Evidence{}, err
	}
	if p.withoutLastLine {
		p.walk.WithoutLastPassage = true
	}
	wrong, err := d.index(p, watch)
	if err != nil {
		return Evidence{}, err
	}
	if path, step := wrong.PathNotIn(right); path != nil {
		note := fmt.Sprintf("It counts %s, but the rules forbid step %d, to %s.", s.Format(path), step, s.Name(path[step]))
		return Evidence{note, path, path[step-1 : step+1], step}, nil
	}
	if path, step := right.PathNotIn(wrong); path != nil {
		note := fmt.Sprintf("It misses %s: it never takes step %d, to %s.", s.Format(path), step, s.Name(path[step]))
		return Evidence{note, path, path[step-1 : step+1], step}, nil
	}
	simple, err := d.index(program{part: 1}, watch)
	if err != nil {
		return Evidence{}, err
	}
	path := simple.Path(new(big.Int))
	if p.simplePaths == leftOut {
		return Evidence{Note: "It misses " + s.Format(path) + ", which has no second visit.", Walk: path}, nil
	}
	return Evidence{Note: "It counts " + s.Format(path) + " once for every small cave.", Walk: path}, nil
}
