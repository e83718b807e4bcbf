package mistakes

import (
	"fmt"
	"slices"

	"daytwelve/core/debug/fault"
	"daytwelve/core/hill"
	"daytwelve/core/work"
)

// show keeps only the faulty step if the answers are hidden: the rest of a
// mistaken route is mostly the right one.
func (h *hillModel) show(p program, hide bool, watch work.Watch) (Evidence, error) {
	right := h.puzzle.Route(p.part)
	ran := p
	if p.otherPart {
		ran.part = 3 - p.part
	}
	a, err := h.ascend(ran, watch)
	if err != nil {
		return Evidence{}, err
	}
	var e Evidence
	switch {
	case a.stuck != hill.NoRoute:
		e = h.at([]int32{a.stuck}, "No route leads from the a at %s.")
	case p.isHabit():
		e = h.wrongHabit(p.climber, a, right)
		e.Walk = a.route
	case a.trace == nil:
		e.Note = "The last row holds S or E, which the program never sees."
	default:
		m := h.mapOf(p)
		ground := m.Under(p.ground)
		route := alongside(a.trace, ground, right)
		e = h.wrongRule(p.part, route, right, ground, searchOf(m, ran).From)
		e.Walk = route
	}
	if hide {
		e.Walk = nil
	}
	return e, nil
}

// at returns evidence about a cell or a step, which it puts into words for format.
func (h *hillModel) at(step []int32, format string) Evidence {
	m, place := h.m, h.m.Place(step[0])
	if len(step) > 1 {
		place = fmt.Sprintf("from %c at %s to %c at %s", m.Letter(step[0]), place, m.Letter(step[1]), m.Place(step[1]))
	}
	return Evidence{fmt.Sprintf(format, place), fault.Site{Step: step}}
}

func (h *hillModel) wrongRule(part int, route, right []int32, ground *hill.Ground, starts []int32) Evidence {
	last := len(route) - 1
	forbidden, missed := firstStepNotOn(h.m.Under(hill.Rules{}), route), firstStepNotOn(ground, right)
	switch {
	case route != nil && !slices.Contains(h.m.Sources(part), route[0]):
		return h.at(route[:1], "Its route starts at %s, where this part may not.")
	case forbidden != nil:
		return h.at(forbidden, "Its route steps %s, which the rules forbid.")
	case route != nil && h.m.Letter(route[last]) != 'E':
		return h.at(route[last:], "Its route stops at %s, short of E.")
	case missed != nil:
		return h.at(missed, "It misses the step %s, which the rules allow.")
	case right != nil && !slices.Contains(starts, right[0]):
		return h.at(right[:1], "It never tries the start at %s.")
	case route != nil:
		return h.at(route[:1], "Its route is right, but the start at %s is counted as a step.")
	}
	return Evidence{Note: "It finds no route."}
}

// wrongHabit looks at the climb that has just been acted out. All its steps are legal.
func (h *hillModel) wrongHabit(who climber, a ascent, right []int32) Evidence {
	switch {
	case a.answer == Crashed:
		return Evidence{Note: "Its test of bounds lets it step off the map."}
	case who.cost != oneAStep && a.route != nil:
		return h.at(a.route[:2], "Its step %s does not cost 1.")
	}
	for i := 1; i < len(a.route); i++ {
		if h.toEnd[a.route[i]] != h.toEnd[a.route[i-1]]-1 {
			return h.at(a.route[i-1:i+1], "Its route stops being shortest with the step %s.")
		}
	}
	if a.route != nil {
		return h.at(a.route[:1], "Its route starts at %s, but another start is nearer to E.")
	}
	reached := func(cell int32) bool { return h.climb.taken[cell] == h.climb.round }
	for i := 1; i < len(right); i++ {
		if reached(right[i-1]) != reached(right[i]) {
			return h.at(right[i-1:i+1], "It misses the step %s, which the rules allow.")
		}
	}
	return Evidence{Note: "It finds no route."}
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
