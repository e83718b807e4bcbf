package trial_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"daytwelve/core"
	"daytwelve/core/debug/trial"
	"daytwelve/core/debug/trial/inputs"
	"daytwelve/core/debug/trial/output"
	"daytwelve/core/examples"
)

var (
	realHill = string(examples.RandomHill(3))
	system   = examples.LargerCaves
)

func try(t *testing.T, own string, program trial.Program, options trial.Options) trial.Report {
	t.Helper()
	var p core.Puzzle
	if err := p.Load([]byte(own)); err != nil {
		t.Fatal(err)
	}
	options.Lines = trial.LinesOf([]byte(own))
	report, err := trial.Try(&p, program, options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func expect(t *testing.T, r trial.Report, outcome trial.Outcome, words ...string) {
	t.Helper()
	said := strings.Join(append([]string{r.Headline, r.Mistake}, r.Notes...), "\n")
	if r.Outcome != outcome {
		t.Errorf("the outcome is %q, want %q: %s", r.Outcome, outcome, said)
	}
	for _, want := range words {
		if !strings.Contains(said, want) {
			t.Errorf("%q is not in %q", want, said)
		}
	}
}

// verified checks a failing input against the oracle and the program itself.
func verified(t *testing.T, r trial.Report, solve func(string) (int, int)) {
	t.Helper()
	if r.Outcome != trial.Failed {
		t.Fatalf("not found: %s", r.Headline)
	}
	one, two := answers(r.Input)
	gave1, gave2 := solve(r.Input)
	right, got := []int{one, two}[r.Part-1], []int{gave1, gave2}[r.Part-1]
	if fmt.Sprint(right) != string(r.Right[r.Part-1]) || fmt.Sprint(got) != r.Got || got == right || right < 1 {
		t.Errorf("part %d: reported %s for %s; it is %d for %d", r.Part, r.Got, r.Right, got, right)
	}
}

func TestRightProgramsPass(t *testing.T) {
	for format, says := range map[string]string{
		labelled:                        "both parts",
		"{2}\n{1}\n":                    "both parts",
		"visited {n} cells\n{1}\n":      "part 1 is",
		"{n}\n{2}\nNone\n":              "part 2 is",
		"31\n29\n{1}\n{2}\nin {n} ms\n": "both parts",
	} {
		t.Run(format, func(t *testing.T) {
			expect(t, try(t, realHill, printing(format, answers), trial.Options{}), trial.Passed, says, "yours among them")
		})
	}
	expect(t, try(t, system, printing(labelled, offBy(1, 0)), trial.Options{Part: 2, Patience: time.Second / 4}), trial.Passed, "part 2 is")
}

func TestAnAnswerLostInALongOutputIsNoFault(t *testing.T) {
	for _, format := range []string{"Part 1: %d\nPart 2: %d\n", "%d\n%d\n"} {
		program := unless(func(job trial.Job) (trial.Run, bool) {
			one, two := answers(job.Input)
			text := fmt.Sprintf(format, one, two)
			if two > 100 {
				_, second, _ := strings.Cut(text, "\n")
				text = "start,A,end" + output.Gap + second
			}
			return trial.Run{Output: text}, true
		})
		r := try(t, system, program, trial.Options{Patience: time.Second / 4})
		expect(t, r, trial.Passed, "both parts")
		if strings.Contains(r.Headline, "yours") {
			t.Errorf("more is claimed than was read: %s", r.Headline)
		}
	}
}

func TestWrongAnswersAreFoundSmall(t *testing.T) {
	withoutFirstLine := func(text string) string { return text[strings.Index(text, "\n")+1:] }
	for name, c := range map[string]struct {
		own, format string
		solve       func(string) (int, int)
		most        int // bytes
		says        string
	}{
		"one too many":   {realHill, labelled, offBy(1, 1), 30, "cells counted"},
		"with no labels": {realHill, "{1}\n{2}\n", offBy(0, -1), 30, "the second value"},
		"one part":       {system, "{2}\n", offBy(0, 1), 30, "too high"},
		"a line lost":    {system, labelled, misreading(withoutFirstLine), 50, "as it does on yours"},
		"only elsewhere": {system, labelled, misreading(strings.NewReplacer("start-end\n", "").Replace), 40, "It is right on your input, but"},
	} {
		t.Run(name, func(t *testing.T) {
			r := try(t, c.own, printing(c.format, c.solve), trial.Options{})
			verified(t, r, c.solve)
			expect(t, r, trial.Failed, c.says)
			if len(r.Input) > c.most || r.FromOwn {
				t.Errorf("the input is large, or the user's:\n%s", r.Input)
			}
		})
	}
}

func TestAMistakeIsNamedOnlyIfItGoesOnAgreeing(t *testing.T) {
	late := inputs.Of(core.Hill).Tests()[5].Text
	solve := func(text string) (int, int) {
		if text == late {
			return answers(text)
		}
		return offBy(1, 1)(text)
	}
	if r := try(t, realHill, printing(labelled, solve), trial.Options{}); r.Outcome != trial.Failed || r.Mistake != "" {
		t.Errorf("%s: %q", r.Outcome, r.Mistake)
	}
}

func TestOwnInputIsShrunkWhenOnlyItFails(t *testing.T) {
	solve := func(text string) (int, int) {
		one, two := answers(text)
		return one + min(strings.Count(text, "kj-sa"), 1), two
	}
	r := try(t, system, printing(labelled, solve), trial.Options{})
	verified(t, r, solve)
	if !r.FromOwn || strings.Count(r.Input, "\n") > 4 {
		t.Errorf("not cut from the user's:\n%s", r.Input)
	}
}

func TestTheUsersFaultIsPreferredToAnAssumption(t *testing.T) {
	program := unless(func(job trial.Job) (trial.Run, bool) {
		one, two := answers(job.Input)
		if strings.Count(job.Input, "\n") < 3 {
			return crash("IndexError: too few rows"), true
		}
		return trial.Run{Output: fmt.Sprint("Part 1: ", one, "\nPart 2: ", two+max(0, one-two-3))}, true
	})
	own := inputs.Of(core.Hill).Tests()[6].Text
	expect(t, try(t, own, program, trial.Options{}), trial.Failed, "part 2 too high", "as it does on yours")
}

func TestEveryInputKeepsThePromises(t *testing.T) {
	for _, own := range []string{realHill, system} {
		var p core.Puzzle
		if err := p.Load([]byte(own)); err != nil {
			t.Fatal(err)
		}
		try(t, own, unless(func(job trial.Job) (trial.Run, bool) {
			if _, ok := inputs.Read(inputs.Of(p.Kind), job.Input); !ok {
				t.Errorf("tried:\n%s", job.Input)
			}
			return crash("KeyError"), len(job.Input) > 70
		}), trial.Options{})
	}
}

func TestAnErrorEndsTheTrial(t *testing.T) {
	var p core.Puzzle
	if err := p.Load([]byte(realHill)); err != nil {
		t.Fatal(err)
	}
	stop, wrong := errors.New("stop"), printing(labelled, misreading(strings.NewReplacer("y", "z").Replace))
	for last := range 10 {
		runs := 0
		_, err := trial.Try(&p, func(job trial.Job) (trial.Run, error) {
			if runs++; runs > last {
				return trial.Run{}, stop
			}
			return wrong(job)
		}, trial.Options{})
		if !errors.Is(err, stop) || runs != last+1 {
			t.Errorf("stopped at run %d: %v after %d runs", last+1, err, runs)
		}
	}
}
