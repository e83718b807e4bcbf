package mistakes

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"daytwelve/core"
	"daytwelve/core/hill"
	"daytwelve/core/input"
	"daytwelve/core/work"
)

type hillModel struct {
	*runner
	m     *hill.Map
	toEnd []int32 // under the puzzle's rules, once needed
	climb *climb
}

func newHillModel(r *runner) model { return &hillModel{runner: r, m: &r.puzzle.Map} }

// meanings takes for "no route" the numbers that programs start from or give up with.
func (h *hillModel) meanings(t typed) reading {
	r := t.literally()
	if t.nothing || t.endless {
		r.meanings = []core.Answer{core.NoRoute}
	}
	if t.numbers == nil {
		return r
	}
	n, cells := t.numbers[0], big.NewInt(int64(len(h.m.Cells)))
	digits := n.String()
	round := len(digits) >= 3 && strings.Trim(digits, "9") == "" || len(digits) >= 4 && strings.TrimRight(digits, "0") == "1"
	switch {
	case n.Sign() <= 0 || n.Cmp(cells) == 0 || n.BitLen() > 30:
		r.meanings, r.note = append(r.meanings, core.NoRoute), "No route here can have that many steps, so it is read as “no route”."
	case n.Cmp(cells) > 0:
		r.fallback, r.note = core.NoRoute, "No route here can have that many steps, so it is read as “no route”."
	case round:
		r.fallback, r.note = core.NoRoute, "That looks like the number that a minimum started from, so it is read as “no route”."
	}
	return r
}

// An ascent is what a program finds on a hill.
type ascent struct {
	answer core.Answer
	route  []int32
	stuck  int32       // a start with no route that decides the answer, or hill.NoRoute
	trace  *hill.Trace // of a program with a wrong rule
}

func (h *hillModel) search(p program, watch work.Watch) (core.Answer, error) {
	a, err := h.ascend(p, watch)
	return a.answer, err
}

func (h *hillModel) ascend(p program, watch work.Watch) (ascent, error) {
	if len(h.m.Cells) > hill.MaxExplored {
		return ascent{}, hill.ErrTooLarge // before any copy of the map is made
	}
	if p.isHabit() {
		return h.actOut(p, watch)
	}
	none, m := ascent{answer: core.NoRoute, stuck: hill.NoRoute}, h.mapOf(p)
	if m == nil {
		return none, nil
	}
	if p.unreachable != "" {
		toEnd, err := h.stepsToEnd(watch)
		if err != nil {
			return none, err
		}
		for _, cell := range m.Sources(2) {
			if toEnd[cell] == hill.NoRoute {
				return ascent{answer: p.unreachable, stuck: cell}, nil
			}
		}
	}
	trace, err := m.Explore(searchOf(m, p), watch)
	if err != nil {
		return none, err
	}
	h.spent += len(m.Cells)
	none.trace = trace
	if trace.Route == nil {
		return none, nil
	}
	return ascent{core.Answer(strconv.Itoa(len(trace.Route) - 1)), trace.Route, hill.NoRoute, trace}, nil
}

// mapOf returns the map that a program reads, or nil if that has no S or no E.
func (h *hillModel) mapOf(p program) *hill.Map {
	if !p.withoutLastLine {
		return h.m
	}
	last := 0
	for offset := range input.Lines(h.puzzle.Text) {
		last = offset
	}
	if shorter := new(hill.Map); shorter.Parse(h.puzzle.Text[:last]) == nil {
		return shorter
	}
	return nil
}

// searchOf returns the search of a program with a wrong rule.
func searchOf(m *hill.Map, p program) hill.Search {
	s := hill.Search{From: m.Sources(p.part), To: m.Ends, Rules: p.ground}
	switch {
	case p.fromTopLeft:
		s.From = []int32{0}
	case p.forgetsS:
		s.From = slices.DeleteFunc(s.From, func(cell int32) bool { return m.Letter(cell) == 'S' })
	case p.stopsAtZ:
		s.To = m.Level(hill.Highest)
	}
	return s
}

func (h *hillModel) stepsToEnd(watch work.Watch) (_ []int32, err error) {
	if h.toEnd == nil {
		h.toEnd, err = h.m.StepsToEnd(watch)
	}
	return h.toEnd, err
}

// actOut runs a program with a wrong habit.
func (h *hillModel) actOut(p program, watch work.Watch) (ascent, error) {
	best := ascent{answer: core.NoRoute, stuck: hill.NoRoute}
	toEnd, err := h.stepsToEnd(watch.Span(0, 0))
	if err != nil {
		return best, err
	}
	if h.climb == nil {
		h.climb = newClimb(h.m)
	}
	c, sources, goals := h.climb, h.m.Sources(p.part), h.m.Ends
	if p.climber.starts == backFromE {
		sources, goals = goals, sources
	}
	each := len(sources)
	if p.climber.starts >= oneByOne {
		each = 1
	}
	c.begin(p.climber, goals)
	least := int32(hill.NoRoute)
	for i := 0; i < len(sources); i += each {
		if p.climber.starts == oneByOne && !h.matters(toEnd[sources[i]], least) {
			continue
		}
		if w, ok := c.search(sources[i : i+each]); ok && uint32(w.cost) < uint32(least) {
			least, best.route, best.answer = w.cost, c.route(w.cell), core.Answer(strconv.Itoa(int(w.cost)))
		}
		h.spent, c.work = h.spent+c.work, 0
		if h.spent > budget {
			return best, errOverBudget
		}
	}
	if c.crashed {
		best.answer = Crashed
	}
	return best, nil
}

// matters reports whether a start that is some steps from E could change what is
// said of a minimum. No climber takes an illegal step, so it cannot do in fewer.
func (h *hillModel) matters(steps, least int32) bool {
	if steps == hill.NoRoute || least == hill.NoRoute {
		return steps != hill.NoRoute
	}
	return steps < least && int(steps) <= h.ceiling && int(least) >= h.floor
}
