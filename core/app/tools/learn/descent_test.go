package learn

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"daytwelve/core/app/wire"
	"daytwelve/core/caves"
	"daytwelve/core/examples"
	"daytwelve/core/testing/cases"
	"daytwelve/core/testing/oracle"
	"daytwelve/core/words"
)

// A caver searches by hand, with a whole path for a state.
type caver struct {
	text string
	part int

	found   [][]string
	calls   int
	memo    map[string]int
	total   int // paths, with those from the memo
	entries []diary
}

// A diary is what the caver has after one step.
type diary struct {
	path                []string
	list                string
	total, found, calls int
	states              int
}

func isSmall(cave string) bool { return cave == strings.ToLower(cave) }

func visited(path []string) (small []string, twice string) {
	for _, cave := range path[1:] {
		if slices.Contains(small, cave) {
			twice = cave
		} else if isSmall(cave) && cave != "end" {
			small = append(small, cave)
		}
	}
	slices.Sort(small)
	return small, twice
}

func (c *caver) usedUp(path []string) []string {
	if small, twice := visited(path); c.part == 1 || twice != "" {
		return small
	}
	return nil
}

func (c *caver) onward(path []string) (paths [][]string) {
	here := path[len(path)-1]
	var next []string
	for line := range strings.FieldsSeq(c.text) {
		if ends := strings.Split(line, "-"); here != "end" && slices.Contains(ends, here) {
			next = append(next, ends[1-slices.Index(ends, here)])
		}
	}
	for _, cave := range slices.Compact(slices.Sorted(slices.Values(next))) {
		if cave != "start" && !slices.Contains(c.usedUp(path), cave) && (isSmall(here) || isSmall(cave)) {
			paths = append(paths, append(slices.Clone(path), cave))
		}
	}
	return paths
}

func (c *caver) write(path []string, list [][]string) {
	var lines []string
	for _, path := range list {
		small, twice := visited(path)
		line := path[len(path)-1] + " " + cmp.Or(strings.Join(small, ","), "–")
		if twice != "" {
			line += " spent on " + twice
		} else if c.part == 2 {
			line += " not spent"
		}
		lines = append(lines, line)
	}
	c.entries = append(c.entries, diary{path, strings.Join(lines, " | "), c.total, len(c.found), c.calls, len(c.memo)})
}

func (c *caver) arrive(path []string) {
	c.calls++
	if path[len(path)-1] == "end" {
		c.found, c.total = append(c.found, path), c.total+1
	}
}

func (c *caver) loop(stack bool) {
	list := [][]string{{"start"}}
	c.write(nil, list)
	for len(list) > 0 {
		path := list[0]
		c.arrive(path)
		if stack {
			list = append(c.onward(path), list[1:]...)
		} else {
			list = append(list[1:], c.onward(path)...)
		}
		c.write(path, list)
	}
}

func (c *caver) recurse(stack [][]string) {
	path, before := stack[0], c.total
	small, twice := visited(path)
	state := fmt.Sprint(path[len(path)-1], small, twice != "")
	c.arrive(path)
	known, met := c.memo[state]
	c.total += known
	if c.memo != nil {
		c.memo[state] = known
	}
	c.write(path, stack)
	if met {
		return
	}
	for _, next := range c.onward(path) {
		c.recurse(append([][]string{next}, stack...))
		c.write(path, stack)
	}
	if c.memo != nil && path[len(path)-1] != "end" {
		c.memo[state] = c.total - before
	}
}

func names(s *caves.System, numbers []int32) (all []string) {
	for _, cave := range numbers {
		all = append(all, s.Name(cave))
	}
	return all
}

// through counts the paths that use each passage.
func through(s *caves.System, paths []string) (counts []int32) {
	for _, p := range s.Passages {
		a, b, n := s.Name(p[0]), s.Name(p[1]), int32(0)
		for _, path := range paths {
			if path = "," + path + ","; strings.Contains(path, ","+a+","+b+",") || strings.Contains(path, ","+b+","+a+",") {
				n++
			}
		}
		counts = append(counts, n)
	}
	return counts
}

func TestEveryStepInCavesAgreesWithACaver(t *testing.T) {
	random, checked := rand.New(rand.NewPCG(3, 13)), 0
	for round := range 600 {
		text, part, method := oracle.RandomCaves(random, 3), 1+random.IntN(2), methods[round%4].ID
		if round < 4 {
			text, part = examples.LargerCaves+"sa-HN\n", 2 // enough paths for their counts to be kept part way
		}
		want, infinite := oracle.Paths(text, part)
		if infinite || len(want) > 100 && round >= 4 {
			continue
		}
		s, hand := new(caves.System), &caver{text: text, part: part}
		must(0, s.Parse([]byte(text)))
		switch method {
		case "memo":
			hand.memo = map[string]int{}
			fallthrough
		case "recursion":
			hand.recurse([][]string{{"start"}})
		default:
			hand.loop(method == "stack")
		}
		inOrder := want
		if method == "queue" {
			inOrder = slices.SortedStableFunc(slices.Values(want), func(a, b string) int { return strings.Count(a, ",") - strings.Count(b, ",") })
		}

		c := attend(t, text, part, wire.Settings{Algorithm: method})
		if c.steps() != len(hand.entries)-1 || hand.total != len(want) {
			t.Fatalf("%s: %d steps, want %d on\n%s", method, c.steps(), len(hand.entries)-1, text)
		}
		for step, e := range hand.entries {
			f := must(c.Frame(wire.Moment{Search: c.search, Position: step, Rows: 1 << 20, TreeWidth: 20, TreeHeight: 100}, nil))
			wrong := rows(f.Rows) != e.list || !slices.Equal(names(s, f.Marks.Walk), e.path) ||
				f.Caption != words.Plural(e.total, "path")+" found" || f.Tree.Counts[0] != words.Plural(e.calls, "call") ||
				method == "memo" && f.Tree.Counts[1] != words.Plural(e.states, "state") ||
				e.path != nil && !slices.Equal(names(s, f.Marks.UsedUp), hand.usedUp(e.path)) ||
				step%7 == 0 && !slices.Equal(f.Marks.Through, through(s, inOrder[:e.total]))
			if wrong || f.Line < 0 {
				t.Fatalf("%s, part %d, step %d: got %+v and %v, want %+v on\n%s", method, part, step, f, f.Tree.Counts, e, text)
			}
			checked++
		}
	}
	if checked < 10_000 {
		t.Errorf("only %d steps were checked", checked)
	}
}

func TestCaveSentences(t *testing.T) {
	for _, test := range []struct {
		part, position int
		settings       wire.Settings
		code, want     string
	}{
		{1, 4, wire.Settings{}, "total += count", "In A: b is refused, being small and visited; c is entered."},
		{2, 4, wire.Settings{}, "total += count", "In A: b, spending the second visit, is entered."},
		{2, 6, wire.Settings{}, "total += count", "In A: b is refused, being visited with the second visit spent; c is entered."},
		{2, 9, wire.Settings{}, "return total", "The call in end returns 1 path to A."},
		{1, 2, wire.Settings{Algorithm: "queue"}, "add (", "The state in A has waited longest, so it is taken; b is added; c is added; end is added; start is never entered again."},
		{1, 2, wire.Settings{Algorithm: "stack"}, "add (", "The state in A is on top, so it is taken; start is never entered again; end is added; c is added; b is added."},
		{1, 7, wire.Settings{Algorithm: "stack", ByLine: true}, "take the newest", "The state in A is on top, so it is taken."},
	} {
		c := attend(t, examples.Caves, test.part, test.settings)
		f := c.at(test.position)
		if code := must(c.Outline(c.search, nil)).Code[f.Line]; f.Sentence != test.want || !strings.Contains(code, test.code) {
			t.Errorf("%+v: got %q at %q", test, f.Sentence, code)
		}
	}
}

func TestAStateJoinsAStackOnTopAndAQueueBehind(t *testing.T) {
	for method, want := range map[string]string{"stack": "[b b] [A – | b b]", "queue": "[A –] [A – | b b]"} {
		c := attend(t, examples.Caves, 1, wire.Settings{Algorithm: method, ByLine: true})
		if got := fmt.Sprintf("[%s] [%s]", rows(c.at(4).Rows), rows(c.at(6).Rows)); got != want {
			t.Errorf("%s: got %s, want %s", method, got, want)
		}
	}
}

func treeAtEnd(c class) *wire.Tree {
	return must(c.Frame(wire.Moment{Search: c.search, Position: theEnd, Rows: 1, TreeWidth: 800, TreeHeight: 300}, nil)).Tree
}

func TestTheMemoCollapsesTheTree(t *testing.T) {
	const text = "start-A\nA-b\nA-c\nA-end\n"
	whole, shared := treeAtEnd(attend(t, text, 1, wire.Settings{})), treeAtEnd(attend(t, text, 1, wire.Settings{Algorithm: "memo"}))
	if got := fmt.Sprint(whole.Counts, len(whole.Knots), shared.Counts, len(shared.Knots)); got != "[15 calls] 15 [14 calls 13 states 15 without the memo] 14" {
		t.Errorf("got %s", got)
	}
	for _, knot := range shared.Knots {
		if !slices.ContainsFunc(whole.Knots, func(k wire.Knot) bool { return k.X == knot.X && k.Y == knot.Y && k.Name == knot.Name }) {
			t.Errorf("%+v has moved", knot)
		}
	}
	if strings.Count(shared.Shares, "M") != 1 || whole.Shares != "" {
		t.Errorf("shared states: %q and %q", shared.Shares, whole.Shares)
	}
}

func TestTheMemoCountsPast64Bits(t *testing.T) {
	text := "start-c0\nc45-end\n"
	for i := range 45 {
		text += fmt.Sprintf("c%[1]d-A%[1]d\nA%[1]d-c%[2]d\nc%[1]d-B%[1]d\nB%[1]d-c%[2]d\nc%[1]d-C%[1]d\nC%[1]d-c%[2]d\n", i, i+1)
	}
	if got := attend(t, text, 1, wire.Settings{Algorithm: "memo"}).at(theEnd).Caption; got != "2,954,312,706,550,833,698,643 paths found" {
		t.Errorf("got %s, want 3 to the 45th", got)
	}
}

func TestCallsAndStatesOfARealInput(t *testing.T) {
	cases.Under(t, "real/caves")
	tree := treeAtEnd(attend(t, cases.Read(t, "real/caves/17.txt"), 2, wire.Settings{Algorithm: "memo"}))
	if got := fmt.Sprint(tree.Counts); got != "[2,318 calls 940 states 486,226 without the memo]" {
		t.Errorf("got %s", got)
	}
}
