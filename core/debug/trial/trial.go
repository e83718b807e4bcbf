// Package trial finds a small input on which someone's program is wrong, crashes
// or hangs. It is the app's own, and may change.
//
// [Try] is given a way to run the program, and goes through these stages:
//
//	survey   the user's input and a few small ones, to learn where the answers are printed
//	search   small awkward inputs, for one that fails as the user's does
//	shrink   that input, or else the user's own, while it fails in the same way
//	confirm  by running it once more
//
// It never looks at a clock: its budgets are spent by what each [Run] says it took.
package trial

import (
	"cmp"
	"strings"
	"time"

	"daytwelve/core"
	"daytwelve/core/debug/trial/inputs"
	"daytwelve/core/debug/trial/output"
)

// A Program runs someone's code once. An error from it ends the trial.
type Program func(Job) (Run, error)

// A Job is one run to make.
type Job struct {
	Input     string
	Limit     time.Duration
	NoAsserts bool    // switch off the program's assertions, if its language can
	Stage     string  // what the trial is doing, for people
	Done      float64 // a guess, from 0 to 1
}

// An Ending is how a run stopped.
type Ending string

// The endings.
const (
	Finished Ending = "finished"
	Crashed  Ending = "crashed"
	Hung     Ending = "hung"    // it was stopped at the limit
	Blocked  Ending = "blocked" // it needs what is not there; Errors says what
)

// A Run is what came of a Job.
type Run struct {
	Ending         Ending
	Output, Errors string
	Took           time.Duration
	Unread         bool // it is known not to have read the input
}

// Tail returns the last lines of what a run printed, its errors included, fit to show.
func (r Run) Tail(most int) string {
	const widest = 200
	var lines []string
	for line := range strings.Lines(output.Plain(r.Output + "\n" + r.Errors)) {
		if letters := []rune(strings.TrimRight(line, " \r\n")); len(letters) > widest {
			lines = append(lines, string(letters[:widest])+"…")
		} else if len(letters) > 0 {
			lines = append(lines, string(letters))
		}
	}
	if len(lines) > most {
		lines = append([]string{"…"}, lines[len(lines)-most:]...)
	}
	return strings.Join(lines, "\n")
}

// Options are what is known of the program and its input.
type Options struct {
	Part     int           // the only part to judge, or 0 for those that it prints
	Patience time.Duration // how long a small input may take; 0 for [DefaultPatience]
	Lines    Lines         // of the user's input
	Pasted   bool          // so the user's file may have other Lines
	InPage   bool          // where the stack is smaller than at home
}

// DefaultPatience is a thousand times what a right program needs for a small input.
const DefaultPatience = 2 * time.Second

// A trial is the state of one call of Try.
type trial struct {
	*bench
	own      *result      // nil if the user's input is not tried
	large    *result      // own, or what stands in for it if that is small
	ordinary inputs.Input // has every oddity that the user's has
	remarks  []string
}

// Try tries a program on the puzzle of a loaded input.
func Try(p *core.Puzzle, program Program, options Options) (Report, error) {
	options.Patience = cmp.Or(options.Patience, DefaultPatience)
	puzzle := inputs.Of(p.Kind)
	r := &runner{program: program, Options: options}
	t := newTrial(r, puzzle)
	text, flaw := puzzle.Clean(p)
	own, ok := inputs.Read(puzzle, text)
	if !ok {
		t.remarks = []string{"Your own input was left out, as " + cmp.Or(flaw, "it is too large to count") + "."}
		return t.conduct(nil), r.err
	}
	return t.conduct(&own), r.err
}

func newTrial(r *runner, puzzle inputs.Puzzle) *trial {
	return &trial{bench: &bench{runner: r, puzzle: puzzle, results: map[string]*result{}}, ordinary: inputs.Tiniest(puzzle)}
}

// again starts afresh, now that more is known about how to run the program.
func (t *trial) again(puzzle inputs.Puzzle, own *inputs.Input, remark string) Report {
	next := newTrial(t.runner, puzzle)
	next.remarks = append(t.remarks, remark)
	return next.conduct(own)
}

func (t *trial) conduct(own *inputs.Input) Report {
	t.survey(own)
	switch {
	case t.asserted() && !t.noAsserts:
		t.noAsserts = true
		return t.again(t.puzzle, own, "It failed an assertion, so it was run with assertions off, where its language allows that.")
	case !t.switched && t.solvesOther():
		t.switched = true
		return t.again(t.puzzle.Other(), nil, "It solves the other puzzle, so it was tried on that one. Open its own input to have that tried too.")
	}
	if report, ok := t.obstacle(); ok {
		return report
	}
	found := t.find()
	if found == nil {
		return t.passed()
	}
	if t.own != nil && t.own.Ending == Hung && found.Ending != Hung && !t.isOrdinary(found.Input) {
		t.stage = "Giving it longer on your input" // what was found may not matter there
		t.try(t.own.Input, 2*t.Patience)
	}
	lines, cured := t.cureByLines(found.result)
	if cured && t.Pasted {
		t.Lines, t.Pasted = lines, false
		return t.again(t.puzzle, own, "It needs "+lines.String()+", so that is how it was given them.")
	}
	if cured {
		t.remarks = append(t.remarks, "Look at how it splits lines. Like yours, this input has "+t.Lines.String()+". It is right when given "+lines.String()+".")
	}
	return t.failed(found)
}
