package check_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"daytwelve/core"
	"daytwelve/core/debug/check"
	"daytwelve/core/examples"
	"daytwelve/core/hill"
	"daytwelve/core/testing/oracle"
)

// expectNoFault wants each work to pass or be not understood, with some words.
func expectNoFault(t *testing.T, p *core.Puzzle, part int, works [][2]string) {
	t.Helper()
	for _, work := range works {
		r, err := checked(p, part, work[0])
		_, unread := errors.AsType[*check.NotUnderstood](err)
		if said := fmt.Sprint(r.Reading, r.Verdict, err); !r.Right && !unread || !strings.Contains(said, work[1]) {
			t.Errorf("%.50q: got %s, want %q", work[0], said, work[1])
		}
	}
}

func TestPartOfRightWorkOnAHillIsNoFault(t *testing.T) {
	p := load(t, string(examples.RandomHill(2)))
	m, out, route := &p.Map, printer{&p.Map}, p.Route(1)
	trace, _ := m.Explore(hill.Search{From: m.Starts, To: m.Ends}, nil)
	log := reached(trace.Steps)
	slices.SortStableFunc(log, func(a, b int32) int { return int(trace.Steps[a] - trace.Steps[b]) })
	numbered := func(cells []int32, limit int32) string {
		return out.grid(func(cell int32) string {
			if !slices.Contains(cells, cell) {
				return "."
			}
			return fmt.Sprint(trace.Steps[cell] % limit)
		}, " ", "", "\n")
	}
	var upward []string
	for _, cell := range route {
		x, y := m.XY(cell)
		upward = append(upward, fmt.Sprint(x, m.Height-1-y))
	}
	expectNoFault(t, p, 1, [][2]string{
		{strings.ReplaceAll(out.cells(route, nil, "($c+${r}j)", ", "), "(0+", "("), "none is shorter"},
		{strings.Join(upward, "\n"), "from the bottom"},
		{out.cells(route[:100], nil, "[ $r, $c ]", ", ") + "\n  ... 239 more items\n]", "left out where"},
		{out.cells(log[len(log)-100:], nil, "at ($r, $c)", "\n"), "beginning is missing"},
		{numbered(route, 1000), "that it gives is right"},
		{numbered(log, 100), "last digits"},
	})

	toEnd, _ := m.StepsToEnd(nil)
	starts := slices.DeleteFunc(reached(toEnd), func(cell int32) bool { return m.Cells[cell] != hill.Lowest })
	expectNoFault(t, p, 2, [][2]string{{out.cells(starts, toEnd, "($r, $c): $d", "\n"), "that it gives is right"}})
	toEnd[starts[3]]++
	if r, err := checked(p, 2, out.cells(starts, toEnd, "($r, $c): $d", "\n")); err != nil || r.Right || !slices.Contains(r.Step, starts[3]) {
		t.Errorf("a wrong start: got %q, %v", r.Verdict, err)
	}
}

func TestMoreOrLessThanThePathsIsNoFault(t *testing.T) {
	all, _ := oracle.Paths(examples.Caves, 1)
	whole := strings.Join(all, "\n")
	expectNoFault(t, load(t, examples.Caves), 1, [][2]string{
		{"start\n" + strings.ReplaceAll(whole, ",end", "") + "\n" + whole, "on their way"},
		{"{'start': ['A', 'b'], 'A': ['start', 'c', 'b', 'end'],\n 'c': ['A']}\n" + whole, "none is missing"},
		{strings.Join(all[:4], "\n") + "\n... 6 more items", "left out where"},
		{strings.ReplaceAll(whole, "A,", ""), "only small caves"},
	})
}
