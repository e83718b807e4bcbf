package mistakes

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"daytwelve/core"
	"daytwelve/core/examples"
	"daytwelve/core/testing/cases"
	"daytwelve/core/testing/large"
)

func loaded(t testing.TB, text string) *runner {
	t.Helper()
	r, err := load([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func ask(r *runner, part int, answer string) Question {
	return Question{Puzzle: r.puzzle, Right: r.right, Part: part, Answer: answer}
}

func explain(t testing.TB, q Question) (e Explanation, names []string) {
	t.Helper()
	e, err := Explain(q, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range e.Suspects {
		names = append(names, s.Name)
	}
	return e, names
}

// checkExplained wants a mistake among the suspects, with evidence and a test that it fails.
func checkExplained(t *testing.T, q Question, name string) {
	t.Helper()
	e, names := explain(t, q)
	i := slices.Index(names, name)
	if i < 0 {
		t.Errorf("%s in part %d: got %q, want %s on\n%.400s", q.Answer, q.Part, names, name, q.Puzzle.Text)
		return
	}
	if test := e.Suspects[i].Test; test == nil || test.Wrong == "" || test.Wrong == test.Right || len(test.Input) > 200 {
		t.Errorf("%s, part %d: the test is %+v", name, q.Part, test)
	}
	if evidence, err := Show(q, name, nil); err != nil || evidence.Note == "" {
		t.Errorf("%s, part %d: no evidence: %v on\n%.400s", name, q.Part, err, q.Puzzle.Text)
	}
}

func TestKnownWrongAnswers(t *testing.T) {
	for _, c := range cases.Mistakes(t) {
		part, _ := strconv.Atoi(c.Part)
		checkExplained(t, ask(loaded(t, string(cases.Read(t, c.File))), part, c.Wrong), c.Name)
	}
}

func TestReportedWrongAnswers(t *testing.T) {
	want := []string{
		"only level or one-up steps", "S one below a", "each step costs the height of the cell entered", "depth-first search with shared marks",
		"second-visit flag leaks into later calls", "visited tested as a substring of the path", "second visit never handed back",
		"end recognised only after the hyphen", "a repeated passage kept twice",
	}
	for i, c := range cases.Reported(t)[:len(want)] {
		part, _ := strconv.Atoi(c.Part)
		checkExplained(t, ask(loaded(t, string(cases.Read(t, c.File))), part, c.Wrong), want[i])
	}
}

func TestOwnWrongAnswers(t *testing.T) {
	for _, c := range []struct {
		text         string
		part         int
		answer, want string
	}{
		{examples.Hill, 1, "3407", "each step costs the height of the cell entered"},
		{examples.Hill, 1, "39", "depth-first search with shared marks"},
		{examples.Hill, 1, "IndexError: list index out of range", "width and height swapped in the bounds"},
		{rows("S" + up + "E"), 2, "100000000000000000", "S one below a"},
		{examples.Caves + "b-A\nstart-A\n", 1, "41", "a repeated passage kept twice"},
		{"start-a\nend-a\n", 1, "0", "end recognised only after the hyphen"},
		{"start-A\nA-B\nB-end\nA-c\n", 1, "1", "passages one-way"},
	} {
		checkExplained(t, ask(loaded(t, c.text), c.part, c.answer), c.want)
	}
}

func TestVerdicts(t *testing.T) {
	r := loaded(t, examples.Hill)
	for typed, want := range map[string]string{
		"31.000":         "That is the right answer, so there is no mistake to find.",
		"38":             "That is too high, and no known mistake gives it.",
		"3":              "That is too low, and no known mistake gives it.",
		"32":             "That is too high. 1 known mistake would give this number.",
		"never finishes": "These are the usual causes. Each is a guess until you have checked it.",
	} {
		if e, names := explain(t, ask(r, 1, typed)); e.Verdict != want {
			t.Errorf("%s: got %q, %q", typed, e.Verdict, names)
		}
	}
	q := ask(loaded(t, twoRooms), 1, "19")
	q.EitherPart = true
	if e, _ := explain(t, q); e.Verdict != "That is too high, and no known mistake gives it in part 1; but 1 would give this number in part 2." {
		t.Errorf("got %q", e.Verdict)
	}
}

func TestImpossibleNumbersMeanNoRoute(t *testing.T) {
	r := loaded(t, string(examples.RandomHill(1)))
	for _, typed := range []string{"0", "-1", strconv.Itoa(len(r.puzzle.Map.Cells)), "9999", "10^17", "1e+17", "2147483647", "1.7976931348623157e308"} {
		if e, names := explain(t, ask(r, 1, typed)); !slices.Contains(names, "S keeps its character code") || !strings.Contains(e.Reading, "no route") {
			t.Errorf("%s: got %q, %q", typed, names, e.Reading)
		}
	}
}

func TestSymptomsGetTheirCauses(t *testing.T) {
	for _, c := range [][3]string{
		{examples.Hill, "it never finishes", "cells marked only when they leave the queue"},
		{examples.Hill, "RecursionError: maximum recursion depth exceeded", "a recursive search"},
		{examples.Caves, "stack overflow", "the second visit never recorded"},
		{examples.Caves, "KeyError: 'd'", "a cave with no list of neighbours"},
	} {
		if _, names := explain(t, ask(loaded(t, c[0]), 2, c[1])); !slices.Contains(names, c[2]) {
			t.Errorf("%s: got %q", c[1], names)
		}
	}
}

func TestTestsTellSuspectsApart(t *testing.T) {
	for _, q := range []Question{ask(loaded(t, string(examples.RandomHill(1))), 1, "None"), ask(loaded(t, twoRooms), 2, "24"), ask(loaded(t, twoRooms), 1, "1")} {
		e, names := explain(t, q)
		if len(names) < 2 {
			t.Errorf("%s: only %q", q.Answer, names)
		}
		for _, s := range e.Suspects {
			tiny := loaded(t, s.Test.Input)
			for _, other := range e.Suspects {
				got, _ := tiny.run(other.programs[0], nil)
				if other.Name != s.Name && string(got) == s.Test.Wrong && !strings.Contains(s.Test.Advice, other.Name) {
					t.Errorf("%s also gives %s: %s", other.Name, got, s.Test.Advice)
				}
			}
		}
	}
}

func TestHiddenAnswersStayHidden(t *testing.T) {
	q := ask(loaded(t, examples.Hill), 1, "32")
	q.Hide = true
	e, _ := explain(t, q)
	evidence, err := Show(q, e.Suspects[0].Name, nil)
	if advice := e.Suspects[0].Test.Advice; err != nil || evidence.Walk != nil || evidence.Step == nil || strings.Contains(advice, "31") {
		t.Errorf("got %q, %+v, %v", advice, evidence, err)
	}
}

func TestTooLargeIsNotChecked(t *testing.T) {
	e, names := explain(t, ask(loaded(t, string(large.Slope(2100, 0, 1))), 1, "4199"))
	if len(e.NotChecked) == 0 || !slices.Contains(names, "cells counted rather than steps") {
		t.Errorf("got %q, and %d unchecked", names, len(e.NotChecked))
	}
}

func TestEvidencePointsAtTheStep(t *testing.T) {
	for _, c := range [][4]string{
		{besideCliff, "1", "E keeps its character code", "Its route steps from S at row 1, column 1 to E at row 2, column 1, which the rules forbid."},
		{rows("Sbca"+up+"zE", strings.Repeat("z", 30)), "31", "part 2 forgets S", ""},
		{rows("Sbc" + up + "zE"), "None", "only level or one-up steps", "It misses the step from c at row 1, column 3 to b at row 1, column 4, which the rules allow."},
		{twoRooms, "19", "every small cave allowed twice", "It counts start,A,b,A,b,A,c,A,c,A,end, but the rules forbid step 8, to c."},
		{"start-a\nend-a\n", "0", "end recognised only after the hyphen", "After start,a it misses the step to end, which the rules allow."},
		{"start-a\na-start\na-end\n", "2", "a repeated passage kept twice", "After start it steps to a more than once, and counts the same paths again."},
	} {
		e, err := Show(ask(loaded(t, c[0]), 2, c[1]), c[2], nil)
		if e.Note != c[3] || c[3] == "" && !errors.Is(err, errNotSuspect) {
			t.Errorf("got %q, %v", e.Note, err)
		}
	}
}

func TestAgreeing(t *testing.T) {
	run := func(text string, part int, result string) Run { return Run{[]byte(text), part, result} }
	for want, runs := range map[string][]Run{
		"second visit spent on start":     {run(twoRooms, 1, "5"), run(twoRooms, 2, "24"), run("start-A\nA-end\nstart-b", 2, "3")},
		"cells counted rather than steps": {run(examples.Hill, 1, "32"), run(examples.Hill, 2, "29"), run(besideCliff, 1, "Some(52)")},
		"only level or one-up steps":      {run(rows("Sbc"+up+"zE"), 1, Crashed), run(trappedA, 1, "26")},
		"":                                {run(examples.Hill, 1, Crashed), run(trappedA, 1, Hung)},
	} {
		found, err := Agreeing(runs, nil)
		var names []string
		for _, m := range found {
			names = append(names, m.Name)
		}
		if err != nil || want == "" && names != nil || want != "" && names[0] != want {
			t.Errorf("got %q, %v; want %q", names, err, want)
		}
	}
}

func TestOnlyASteadyNumberStandsForNoRoute(t *testing.T) {
	for _, step := range []int{0, 1} {
		var runs []Run
		for seed := range 4 {
			runs = append(runs, Run{examples.RandomHill(uint64(seed)), 1, strconv.Itoa(99_999 + step*seed)})
		}
		if found, err := Agreeing(runs, nil); err != nil || (len(found) > 0) != (step == 0) {
			t.Errorf("a number that grows by %d: %d mistakes agree, %v", step, len(found), err)
		}
	}
}

func TestAnswersAsPeopleTypeThem(t *testing.T) {
	r := loaded(t, examples.Hill)
	for text, want := range map[string]core.Answer{
		"180,612": "180612", " 180 612 ": "180612", "180.612": "180612", "Part 2: 0341": "341", "341.0": "341", "341 steps": "341", "339.000": "339",
		"Some(341)": "341", "Ok(Some(339))": "339", "83475n": "83475", "np.int64(20)": "20", "[31]": "31", "Just 31": "31", "3.39e2": "339",
		"There are 29,446 paths here.": "29446", "Part 1 takes 341.": "341", "⭐ 341": "341",
		"no path": core.NoRoute, "None": core.NoRoute, "-1": core.NoRoute, "inf": core.NoRoute,
	} {
		if got, err := readAnswer(text); err != nil || !r.meanings(got).means(want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "banana", "3.5", "31 29", "(31, 29)", "part 2", "31 or 29 steps"} {
		if got, err := readAnswer(text); !errors.Is(err, ErrUnreadable) {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func FuzzAnswer(f *testing.F) {
	for _, seed := range []string{"Ok(339)", "1,000.0n", "10^17", "no path.", "RecursionError"} {
		f.Add(seed)
	}
	runners := []*runner{loaded(f, examples.Hill), loaded(f, examples.Caves)}
	f.Fuzz(func(t *testing.T, text string) {
		for _, r := range runners {
			if given, err := readAnswer(text); err == nil && len(r.meanings(given).meanings) == 0 {
				t.Error("it means nothing")
			}
		}
	})
}

func TestADearMistakeLeavesTheOthersChecked(t *testing.T) {
	e, _ := explain(t, ask(loaded(t, string(large.Slope(260, 0, 1))), 2, "7777"))
	if !slices.Contains(e.NotChecked, "depth-first search with shared marks") || slices.Contains(e.NotChecked, "each step costs the height of the cell entered") {
		t.Errorf("not checked: %q", e.NotChecked)
	}
}
