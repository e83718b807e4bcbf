package check_test

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"daytwelve/core"
	"daytwelve/core/debug/check"
	"daytwelve/core/examples"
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

func checkRoute(p *core.Puzzle, part int, text string) (check.Report, error) {
	toEnd, _ := p.Map.StepsToEnd(nil)
	return check.Route(&p.Map, part, toEnd, []byte(text))
}

func TestOurOwnRoutesPassInEveryForm(t *testing.T) {
	for seed := range uint64(6) {
		p, part := load(t, string(examples.RandomHill(seed))), 1+int(seed%2)
		route := p.Route(part)
		lines := strings.Fields(string(p.Map.Coordinates(route)))
		var swapped []string
		for _, line := range slices.Backward(lines) {
			row, column, _ := strings.Cut(line, ",")
			swapped = append(swapped, "("+column+", "+row+")")
		}
		for text, want := range map[string]string{
			strings.Join(lines, " -> "):   "Read as row, column, counted from 1.",
			strings.Join(swapped, ", "):   "Read as column, row, counted from 1, listed from E back.",
			string(p.Map.ArrowMap(route)): "Read as a map of arrows.",
		} {
			if r, err := checkRoute(p, part, text); err != nil || !r.Right || r.Reading != want {
				t.Errorf("seed %d: got %q %q, %v; want %q", seed, r.Reading, r.Verdict, err, want)
			}
		}
	}
}

func TestRouteVerdicts(t *testing.T) {
	const shortest = "v>v>vv>>>>>^^^^<<<<vvv>>>^^<<v>"
	p := load(t, examples.Hill)
	for _, c := range []struct {
		part          int
		text, reading string
		verdict       string
	}{
		{1, shortest, "arrows from S", "This route of 31 steps is legal, and none is shorter."},
		{1, "><" + shortest, "arrows from S", "stops being shortest at step 2, from a at row 1, column 2 to S"},
		{2, shortest, "arrows from S", "another start is nearer"},
		{2, ">^>v" + shortest[6:], "arrows that end on E", "This route of 29 steps"},
		{1, "right, right, right", "arrows from S", "Step 3, from b at row 1, column 3, climbs 15 levels to q"},
		{1, "0,0 0,1 1,2", "row, column, counted from 0", "Step 2, from a at row 1, column 2, jumps to c"},
		{1, "[(0, 0), (-1, 0)]", "row, column, counted from 0", "leaves the map"},
		{1, "1,1 2,1 3,1", "row, column, counted from 1", "stops on a at row 3, column 1, not on E"},
	} {
		r, err := checkRoute(p, c.part, c.text)
		if err != nil || r.Reading != "Read as "+c.reading+"." || !strings.Contains(r.Verdict, c.verdict) {
			t.Errorf("%q: got %q %q, %v", c.text, r.Reading, r.Verdict, err)
		}
	}
	for _, text := range []string{"", "1,2,3", "hello", "99999999999 1"} {
		if r, err := checkRoute(p, 1, text); err == nil {
			t.Errorf("%q: got %+v", text, r)
		}
	}
}

func TestPaths(t *testing.T) {
	p := load(t, examples.Caves)
	all, _ := oracle.Paths(examples.Caves, 1)
	if r, _ := check.Paths(&p.System, 1, big.NewInt(10), []byte(strings.Join(all, "\r\n")), false, nil); !r.Right {
		t.Errorf("got %+v", r)
	}
	text := "['start', 'b', 'A', 'b', 'end']\n\n7. start -> c\nstart,q\n" + strings.Join(all[1:], "\n") + "\n" + all[1]
	r, _ := check.Paths(&p.System, 1, big.NewInt(10), []byte(text), false, nil)
	want := []string{
		"Line 1 is illegal: step 3 visits b once too often.",
		"Line 3 is illegal: step 1 needs a passage start-c, and there is none.",
		`Line 4 is illegal: there is no cave "q".`,
		"Line 14 repeats line 5: start,A,b,A,end",
		"Missing: start,A,b,A,c,A,end",
	}
	if r.Verdict != "3 illegal, 1 repeated, 1 missing." || !slices.Equal(r.Details, want) {
		t.Errorf("got %q %q", r.Verdict, r.Details)
	}
	if r, _ := check.Paths(&p.System, 1, big.NewInt(10), []byte(all[0]), true, nil); r.Verdict != "0 illegal, 0 repeated, some missing." {
		t.Errorf("got %q", r.Verdict)
	}
}

func FuzzRoute(f *testing.F) {
	p := load(f, examples.Hill)
	for _, seed := range []string{"v>v>vv>>", "(0, 0), (1, 0)", "up down", string(p.Map.ArrowMap(p.Route(1))), string(p.Map.Coordinates(p.Route(2)))} {
		f.Add(seed, false)
	}
	f.Fuzz(func(t *testing.T, text string, second bool) {
		part := map[bool]int{false: 1, true: 2}[second]
		r, err := checkRoute(p, part, text)
		if err == nil && r.Right && (!oracle.IsRoute(examples.Hill, part, r.Walk) || len(r.Walk)-1 != oracle.FewestSteps(examples.Hill, part)) {
			t.Errorf("passed %v", r.Walk)
		}
		if err == nil && r.Verdict == "" {
			t.Error("no verdict")
		}
	})
}

func FuzzPaths(f *testing.F) {
	p := load(f, examples.Caves)
	all, _ := oracle.Paths(examples.Caves, 1)
	f.Add(strings.Join(all, "\n"))
	f.Add("1. start -> A -> c\n#\n,,\nEND")
	f.Fuzz(func(t *testing.T, text string) {
		r, err := check.Paths(&p.System, 1, big.NewInt(10), []byte(text), false, nil)
		if err == nil && (r.Right != (len(r.Details) == 0) || r.Right && !strings.Contains(r.Reading, " 10 paths")) {
			t.Errorf("got %+v", r)
		}
	})
}
