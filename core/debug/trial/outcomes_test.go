package trial_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"daytwelve/core"
	"daytwelve/core/debug/trial"
	"daytwelve/core/debug/trial/inputs"
	"daytwelve/core/examples"
)

func TestOutcomes(t *testing.T) {
	hung := trial.Run{Ending: trial.Hung}
	isHill := func(job trial.Job) bool { return job.Input != "" && !strings.Contains(job.Input, "-") }
	isOwn := func(job trial.Job) bool { return job.Input == realHill }
	runs := 0
	type job = trial.Job
	for name, c := range map[string]struct {
		program func(job) (trial.Run, bool)
		outcome trial.Outcome
		says    string
	}{
		"crashes":          {func(j job) (trial.Run, bool) { return crash("KeyError: 3"), strings.Count(j.Input, "\n") > 4 }, trial.Failed, "crashes (KeyError)"},
		"always hangs":     {func(j job) (trial.Run, bool) { return hung, j.Input != "" }, trial.Failed, "does not finish"},
		"is slow on yours": {func(j job) (trial.Run, bool) { return hung, isOwn(j) }, trial.TooSlow, "may be right but slow"},
		"never starts":     {func(job) (trial.Run, bool) { return hung, true }, trial.IgnoresInput, "starts slowly"},
		"does not compile": {func(job) (trial.Run, bool) { return crash("SyntaxError: ?"), true }, trial.CannotRun, "SyntaxError"},
		"reads another":    {func(job) (trial.Run, bool) { return trial.Run{Output: "341\n"}, true }, trial.IgnoresInput, "not reading"},
		"finds no route":   {func(job) (trial.Run, bool) { return trial.Run{Output: "Part 1: -1\n"}, true }, trial.Failed, "finds no answer"},
		"prints no number": {func(job) (trial.Run, bool) { return trial.Run{Output: "done\n"}, true }, trial.NotUnderstood, "No answer was recognised"},
		"lacks a package":  {func(job) (trial.Run, bool) { return trial.Run{Ending: trial.Blocked, Errors: "No numpy."}, true }, trial.NeedsMore, "numpy"},
		"needs more stack": {func(j job) (trial.Run, bool) { return crash("RangeError: call stack"), isOwn(j) }, trial.Passed, "deeper stack"},
		"asserts its answer": {func(j job) (trial.Run, bool) {
			return crash("AssertionError"), !isOwn(j) && !j.NoAsserts
		}, trial.Passed, "assertions off"},
		"always asserts": {func(j job) (trial.Run, bool) {
			return crash("assertion failed: " + j.Input), !isOwn(j)
		}, trial.CannotRun, "your own answer"},
		"solves the other": {func(j job) (trial.Run, bool) { return crash("ValueError"), isHill(j) || j.Input == "" }, trial.Passed, "other puzzle"},
		"waits for a key": {func(j job) (trial.Run, bool) {
			one, _ := answers(j.Input)
			return trial.Run{Ending: trial.Crashed, Output: fmt.Sprint(one), Errors: "EOFError"}, true
		}, trial.Passed, "part 1 is"},
		"fails after both answers": {func(j job) (trial.Run, bool) {
			one, two := answers(j.Input)
			return trial.Run{Ending: trial.Crashed, Output: fmt.Sprint(one, two), Errors: "no display"}, true
		}, trial.Passed, "both parts"},
		"has your size built in": {func(j job) (trial.Run, bool) { return crash("IndexError: " + j.Input), !isOwn(j) }, trial.Failed, "right on your input"},
		"is wrong as well": {func(j job) (trial.Run, bool) {
			if isOwn(j) {
				return trial.Run{Output: "7"}, true
			}
			return crash("IndexError: " + j.Input), true
		}, trial.Failed, "neither right answer"},
		"is right on yours in a crowded line": {func(j job) (trial.Run, bool) {
			one, _ := answers(j.Input)
			if strings.Count(j.Input, "\n") == 5 {
				one++
			}
			return trial.Run{Output: fmt.Sprint("E at (1, 2) in ", one, " steps, 7 of 9 seen")}, true
		}, trial.Failed, "right on your input"},
		"finds no route under a title": {func(job) (trial.Run, bool) {
			return trial.Run{Output: "--- 2022 Day 12 ---\n[1] -001\n"}, true
		}, trial.Failed, "finds no answer"},
		"is the same on all but yours": {func(j job) (trial.Run, bool) {
			return trial.Run{Output: "Limit 500\nPart 1: -1\nPart 2: -1\n"}, !isOwn(j)
		}, trial.Failed, "finds no answer"},
		"stumbles once": {func(job) (trial.Run, bool) {
			runs++
			return crash("MemoryError"), runs == 9
		}, trial.Passed, "none failed twice"},
	} {
		t.Run(name, func(t *testing.T) {
			options := trial.Options{InPage: true, Patience: time.Second / 4}
			expect(t, try(t, realHill, unless(c.program), options), c.outcome, c.says)
		})
	}
}

func TestAHangIsReportedInTime(t *testing.T) {
	var waited time.Duration
	try(t, realHill, unless(func(job trial.Job) (trial.Run, bool) {
		hangs := strings.Contains(job.Input, "E")
		if hangs {
			waited += job.Limit
		}
		return trial.Run{Ending: trial.Hung}, hangs
	}), trial.Options{})
	if waited > 7*time.Second {
		t.Errorf("the limits add up to %v", waited)
	}
}

func TestLineEnds(t *testing.T) {
	picky := unless(func(job trial.Job) (trial.Run, bool) {
		return crash("IndexError: an empty row after " + job.Input), strings.HasSuffix(job.Input, "\n")
	})
	expect(t, try(t, examples.Hill, picky, trial.Options{}), trial.Failed, "how it splits lines")
	expect(t, try(t, examples.Hill, picky, trial.Options{Pasted: true}), trial.Passed, "but not the last")
}

func TestInputsThatBreakAPromiseAreLeftOut(t *testing.T) {
	for own, why := range map[string]string{"SbE\n": "no route", "start-A\nA-B\nB-end\n": "big caves"} {
		r := try(t, own, printing(labelled, offBy(1, 1)), trial.Options{})
		expect(t, r, trial.Failed, "left out", why)
	}
}

func TestMarkTests(t *testing.T) {
	puzzle := inputs.Of(core.Hill)
	var typed []string
	for _, test := range puzzle.Tests() {
		typed = append(typed, "Part 1: "+string(test.Right[0]), "")
	}
	if _, summary, passed := trial.MarkTests(puzzle, typed); !passed {
		t.Errorf("right answers: %s", summary)
	}
	marks, summary, passed := trial.MarkTests(puzzle, []string{typed[0], "1", "hmm", "", "", "it hangs"})
	for i, want := range []trial.Grade{trial.Wrong, trial.Unread, trial.Wrong, ""} {
		if marks[i].Grade != want {
			t.Errorf("test %d is %q, want %q", i+1, marks[i].Grade, want)
		}
	}
	if passed || summary != "It fails test 1 and test 3." || !strings.Contains(marks[0].Remark, puzzle.Tests()[0].Probes) {
		t.Errorf("%q, %q", summary, marks[0].Remark)
	}
}
