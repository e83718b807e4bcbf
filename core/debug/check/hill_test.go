package check_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"daytwelve/core"
	"daytwelve/core/debug/check"
	"daytwelve/core/examples"
	"daytwelve/core/hill"
	"daytwelve/core/testing/cases"
	"daytwelve/core/testing/oracle"
)

func load(t testing.TB, text string) *core.Puzzle {
	t.Helper()
	p := new(core.Puzzle)
	if err := p.Load([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return p
}

func checked(p *core.Puzzle, part int, text string) (check.Report, error) {
	return check.Work(p, part, []byte(text), false, nil)
}

// A printer writes work on a map as programs do.
type printer struct{ *hill.Map }

// cells takes a format of row, column, place in the list and distance.
func (p printer) cells(cells, steps []int32, format, between string) string {
	var out []string
	for i, cell := range cells {
		x, y := p.XY(cell)
		out = append(out, os.Expand(format, func(name string) string {
			switch name {
			case "l":
				return string(p.Letter(cell))
			case "d":
				return strconv.Itoa(int(steps[cell]))
			}
			return strconv.Itoa([]int{y, x, y + 1, x + 1, i + 1}[strings.Index("rcRCi", name)])
		}))
	}
	return strings.Join(out, between)
}

func (p printer) grid(cell func(int32) string, between, before, after string) (out string) {
	for y := range p.Height {
		var row []string
		for x := range p.Width {
			row = append(row, cell(int32(y*p.Width+x)))
		}
		out += before + strings.Join(row, between) + after
	}
	return out
}

func (p printer) moves(route []int32) (moves []string) {
	for i := 1; i < len(route); i++ {
		moves = append(moves, map[int32]string{1: ">", -1: "<", int32(p.Width): "v", int32(-p.Width): "^"}[route[i]-route[i-1]])
	}
	return moves
}

// over draws some marks on some cells, over the letters or over dots.
func (p printer) over(cells []int32, marks []string, letters bool) string {
	drawn := map[int32]string{}
	for i, cell := range cells {
		drawn[cell] = marks[i%len(marks)]
	}
	return p.grid(func(cell int32) string {
		if mark, ok := drawn[cell]; ok {
			return mark
		} else if letters || p.Letter(cell) == 'E' {
			return string(p.Letter(cell))
		}
		return "."
	}, "", "", "\n")
}

func backward[T any](s []T) []T {
	s = slices.Clone(s)
	slices.Reverse(s)
	return s
}

func (p printer) routes(route []int32) map[string]string {
	last, moves, back := len(route)-1, p.moves(route), backward(route)
	return map[string]string{
		"tuples":              "[" + p.cells(route, nil, "($r, $c)", ", ") + "]\nPart 1: 339\n",
		"labelled":            "Part 2 path: " + p.cells(route, nil, "($c,$r)", " -> ") + "\nTook 0.25 s",
		"numbered":            p.cells(route, nil, "$i. $R,$C", "\n"),
		"steps":               p.cells(route, nil, "Step $i: row $r, col $c ($l)", "\r\n"),
		"with a third number": p.cells(route, nil, "($r, $c, 7)", " "),
		"numpy":               p.cells(back, nil, "(np.int64($r), np.int64($c))", ", ") + "\n339",
		"structs":             p.cells(route[1:], nil, "Point { x: $c, y: $r }", ",\n"),
		"complex":             p.cells(route[:last], nil, "($c+${r}j)", ", "),
		"arrows":              strings.Join(moves, "") + "\nPart 1: 339",
		"words":               "moves: " + strings.NewReplacer(">", "Right", "<", "Left", "v", "Down", "^", "Up").Replace(strings.Join(moves, ", ")),
		"arrows from E":       strings.Join(p.moves(back), " "),
		"arrows last first":   strings.Join(backward(moves), ""),
		"map":                 p.over(route[:last], moves, false),
		"map with letters":    "Route:\n" + p.over(route[:last], moves, true) + "Part 1: 339",
		"map from E":          p.over(back[:last], p.moves(back), true),
		"map of arrivals":     p.over(route[1:], moves, true),
		"map of marks":        p.over(route[:last], []string{"#"}, true),
		"set":                 "{" + p.cells(slices.Sorted(slices.Values(route)), nil, "($r, $c)", ", ") + "}",
	}
}

func reached(steps []int32) (cells []int32) {
	for cell, n := range steps {
		if n != hill.NoRoute {
			cells = append(cells, int32(cell))
		}
	}
	return cells
}

func (p printer) tables(steps []int32) map[string]string {
	number := func(none string) func(int32) string {
		return func(cell int32) string { return strings.Replace(fmt.Sprint(steps[cell]), "-1", none, 1) }
	}
	cells := reached(steps)
	return map[string]string{
		"grid":       p.grid(number("."), " ", "", "\n") + "Part 1: 339",
		"lists":      "dist = [" + p.grid(number("inf"), ", ", "[", "], ") + "]",
		"filled":     p.grid(number("999"), "\t", "", "\n"),
		"zeros":      p.grid(number("0"), " ", " [", "]\n"),
		"columns":    printer{&hill.Map{Width: p.Height, Height: p.Width}}.grid(func(i int32) string { return number("-1")(i%int32(p.Height)*int32(p.Width) + i/int32(p.Height)) }, " ", "", "\n"),
		"options":    p.grid(number("2147483647"), ", ", "[", "],\n"),
		"dict":       "{" + p.cells(cells, steps, "($r, $c): $d", ", ") + "}",
		"javascript": fmt.Sprintf("Map(%d) {\n", len(cells)) + p.cells(cells, steps, "  '$c,$r' => $d", ",\n") + "\n}",
		"go":         "map[" + p.cells(cells, steps, "{$c $r}:$d", " ") + "]",
		"log":        p.cells(cells, steps, "$d ($R, $C)", "\n"),
	}
}

func (p printer) sets(steps []int32) map[string]string {
	cells := reached(steps)
	shuffled := slices.Clone(cells)
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(cells), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
	return map[string]string{
		"set":        "visited: {" + p.cells(shuffled, nil, "($r, $c)", ", ") + "}",
		"sorted":     p.cells(cells, nil, "$c $r", "\n"),
		"javascript": fmt.Sprintf("Set(%d) { ", len(cells)) + p.cells(shuffled, nil, "'$r,$c'", ", ") + " }",
		"marks":      p.over(cells, []string{"#"}, false),
		"letters":    p.over(cells, []string{"*"}, true),
		"truths":     p.grid(func(cell int32) string { return map[bool]string{true: "True", false: "False"}[steps[cell] >= 0] }, ", ", "[", "]\n"),
	}
}

func checkRightWork(t *testing.T, name, text string, part int) {
	t.Helper()
	p := load(t, text)
	m, out := &p.Map, printer{&p.Map}
	wantRight := func(kind string, forms map[string]string) {
		for form, work := range forms {
			if r, err := checked(p, part, work); err != nil || !r.Right {
				t.Errorf("%s, part %d, %s, %s: %q %q, %v", name, part, kind, form, r.Reading, r.Verdict, err)
			}
		}
	}
	wantRight("route", out.routes(p.Route(part)))
	for kind, s := range map[string]hill.Search{
		"forward": {From: m.Sources(part), To: m.Ends}, "backward": {From: m.Ends, Backward: true},
		"A*": {From: m.Sources(part), To: m.Ends, Order: hill.AStar},
	} {
		trace, _ := m.Explore(s, nil)
		wantRight(kind+" table", out.tables(trace.Steps))
		wantRight(kind+" set", out.sets(trace.Steps))
	}
}

func TestRightWorkPassesInEveryForm(t *testing.T) {
	checkRightWork(t, "open field", string(examples.OpenField()), 1)
	for part := 1; part <= 2; part++ {
		checkRightWork(t, "example", examples.Hill, part)
	}
	checkRightWork(t, "generated", string(examples.RandomHill(2)), 2)
}

func TestRightWorkOnARealHill(t *testing.T) {
	checkRightWork(t, "real", string(cases.Read(t, "real/hill/02.txt")), 2)
}

func TestWrongRulesAreFoundInEveryForm(t *testing.T) {
	p := load(t, string(examples.RandomHill(3)))
	m, out := &p.Map, printer{&p.Map}
	ground := m.Under(hill.Rules{})
	for _, rules := range []hill.Rules{{Slope: hill.UpOneDownNone}, {Slope: hill.UpAnyDownOne}} {
		trace, _ := m.Explore(hill.Search{From: m.Starts, Rules: rules}, nil)
		wrong := m.Under(rules)
		for _, forms := range []map[string]string{out.tables(trace.Steps), out.sets(trace.Steps)} {
			for form, work := range forms {
				r, err := checked(p, 1, work)
				if strings.Contains(r.Reading, "visited") && r.Right {
					continue // it arrives, and a set does not show by which steps
				}
				if err != nil || r.Right || len(r.Step) != 2 || ground.Allows(r.Step[0], r.Step[1]) == wrong.Allows(r.Step[0], r.Step[1]) {
					t.Errorf("%v, %s: %+v, %v", rules, form, r, err)
				}
			}
		}
	}
}

func TestHillVerdicts(t *testing.T) {
	const shortest = "v>v>vv>>>>>^^^^<<<<vvv>>>^^<<v>"
	p := load(t, examples.Hill)
	for _, c := range []struct {
		part                   int
		text, reading, verdict string
	}{
		{1, shortest, "arrows, starting on S", "This route of 31 steps is legal, and none is shorter."},
		{1, "><" + shortest, "arrows, starting on S", "stops being shortest at step 2, from a at row 1, column 2 to S"},
		{2, shortest, "arrows, starting on S", "another start is nearer"},
		{2, ">^>v" + shortest[6:], "arrows, ending on E", "This route of 29 steps"},
		{1, "right, right, right", "arrows, starting on S", "Step 3, from b at row 1, column 3, climbs 15 levels to q"},
		{1, "0,0 0,1 1,2", "(row, column) counted from 0", "Step 2, from a at (0, 1), jumps to c at (1, 2)"},
		{1, "[(0, 0), (-1, 0)]", "(row, column) counted from 0", "leaves the map"},
		{1, "1,1 2,1 3,1", "(row, column) counted from 1", "stops on a at (3, 1), not on E"},
		{1, "{(0,0): 0, (1,0): 1, (0,1): 1, (2,0): 2, (3,0): 3}", "search from S", "It never reaches b at (0, 2), although the search may go there from a at (0, 1)."},
		{1, "{(0,0): 0, (1,0): 1, (0,1): 1, (0,2): 2, (1,1): 2, (2,0): 2, (0,3): 3, (1,2): 3, (2,1): 3, (3,0): 3, (4,0): 4, (3,1): 4, (2,2): 4, (4,1): 5, (3,2): 5, (2,3): 0, (4,2): 6}", "search from S", "The distance of q at (0, 3) is 3, but the step from b at (0, 2) climbs 15 levels."},
		{1, "{(0,0): 0, (1,0): 1, (1,1): 2, (0,1): 3}", "search from S", "The distance of a at (0, 1) is 3, but it is one step from S at (0, 0), which is at 0."},
		{1, "####....\n###.....\n###.....\n###.....\n###.....", "visited by a search from S", "It has visited q at row 1, column 4, but the step from b at row 1, column 3 climbs 15 levels."},
		{1, "###.....\n##......\n#.......\n#.......\n##......", "visited by a search from S", "It never reaches c at row 2, column 3"},
	} {
		r, err := checked(p, c.part, c.text)
		if err != nil || !strings.Contains(r.Reading, c.reading) || !strings.Contains(r.Verdict, c.verdict) {
			t.Errorf("%q: got %q %q, %v", c.text, r.Reading, r.Verdict, err)
		}
	}
}

func TestOtherTextIsNotUnderstood(t *testing.T) {
	p := load(t, string(examples.RandomHill(1)))
	for _, text := range []string{
		"", "1,2,3", "hello", "339", "Part 1: 339\nPart 2: 332", "339\n332", "99999999999 1", string(p.Text), examples.Caves, "5 7 9 30 2 11 8 8",
		"Traceback (most recent call last):\n  File \"day12.py\", line 12, in <module>\n  File \"day12.py\", line 7, in bfs\nIndexError",
		string(load(t, examples.Hill).Map.ArrowMap(load(t, examples.Hill).Route(1))), strings.Repeat(">v", 200),
		printer{&p.Map}.grid(func(cell int32) string { return fmt.Sprint(p.Map.Cells[cell] - 'a') }, " ", "", "\n"),
	} {
		r, err := checked(p, 2, text)
		if _, ok := errors.AsType[*check.NotUnderstood](err); !ok {
			t.Errorf("%.40q: got %q %q, %v", text, r.Reading, r.Verdict, err)
		}
	}
}

func FuzzHill(f *testing.F) {
	p := load(f, examples.Hill)
	out := printer{&p.Map}
	steps, _ := p.Map.StepsToEnd(nil)
	for _, forms := range []map[string]string{out.routes(p.Route(1)), out.tables(steps), out.sets(steps)} {
		for _, work := range forms {
			f.Add(work, false)
		}
	}
	f.Fuzz(func(t *testing.T, text string, second bool) {
		part := map[bool]int{false: 1, true: 2}[second]
		r, err := checked(p, part, text)
		if r.Right && r.Walk != nil && (!oracle.IsRoute(examples.Hill, part, r.Walk) || len(r.Walk)-1 != oracle.FewestSteps(examples.Hill, part)) {
			t.Errorf("passed %v", r.Walk)
		}
		if err == nil && (r.Verdict == "" || r.Reading == "") {
			t.Error("no verdict")
		}
	})
}
