package trial

import (
	"regexp"
	"slices"
	"strconv"

	"daytwelve/core"
	"daytwelve/core/debug/trial/inputs"
)

// survey runs the user's input, the tiniest, and a few whose answers cannot be
// mistaken for each other or for anything else.
func (t *trial) survey(own *inputs.Input) {
	t.stage = "Running it on your input"
	if own != nil {
		t.own = t.try(*own, t.Patience)
		t.ordinary.Oddities = slices.Concat(t.ordinary.Oddities, own.Oddities)
	}
	if t.own != nil && t.own.Ending == Blocked {
		t.remarks = append(t.remarks, "Your own input was left out. "+t.own.Errors)
		t.own, t.tried = nil, nil
	}
	t.stage, t.done = "Learning how it prints its answers", 0.1
	tiniest := t.try(inputs.Tiniest(t.puzzle), t.limit())
	if tiniest.Ending == Hung {
		t.try(tiniest.Input, t.Patience*3/2) // it may only be slow to start
	}
	var answers []core.Answer
	telling := func(in inputs.Input) bool {
		least, _ := strconv.Atoi(string(min(in.Right[0], in.Right[1])))
		return t.isOrdinary(in) && least > 2 && in.Right[0] != in.Right[1] && !slices.Contains(answers, in.Right[0]) && !slices.Contains(answers, in.Right[1])
	}
	for in := range inputs.Random(t.puzzle, 16, telling) {
		if last := t.tried[len(t.tried)-1]; last.Ending == Hung || last.Ending == Blocked || len(answers) == 10 {
			break
		}
		answers = append(answers, in.Right[:]...)
		t.try(in, t.limit())
	}
	t.surveyed = t.tried
}

// isOrdinary reports whether an input has no oddity that the user's lacks.
func (t *trial) isOrdinary(in inputs.Input) bool { return len(in.OdderThan(t.ordinary)) == 0 }

// solvesOther reports whether the program makes nothing of this puzzle, and something of the other.
func (t *trial) solvesOther() bool {
	if slices.ContainsFunc(t.surveyed, func(r *result) bool {
		return r.Ending == Blocked || r.Unread || r.Ending == Finished && !r.printed.FoundNothing()
	}) {
		return false
	}
	other := t.puzzle.Other()
	r := t.execute(other.Tests()[0].Input, t.limit())
	return r.Ending == Finished && !r.printed.FoundNothing()
}

// obstacle returns a report if the survey shows that the program cannot be judged.
func (t *trial) obstacle() (Report, bool) {
	first := t.surveyed[0]
	if i := slices.IndexFunc(t.surveyed, func(r *result) bool { return r.Ending == Blocked }); i >= 0 {
		t.remarks = nil
		return t.report(NeedsMore, t.surveyed[i], t.surveyed[i].Errors), true
	}
	others := slices.DeleteFunc(slices.Clone(t.surveyed), func(r *result) bool { return r == t.own })
	switch deaf := t.ignoresInput(others); {
	case deaf && first.Ending == Crashed:
		return t.report(CannotRun, first, "It could not be tried, as it stops with the same error whatever the input: "+lastWords(first.Errors)), true
	case deaf && others[0].Ending == Hung:
		return t.report(IgnoresInput, others[0], "It does not finish in "+seconds(others[0].limit)+" whatever the input, even an empty one. It starts slowly, waits for something, or reads another input."), true
	case others[0].Unread && others[0].printed.Values() == nil:
		return t.report(IgnoresInput, others[0], "It reads no input and prints no answer. If it only defines functions, call them and print the results."), true
	case deaf && others[0].printed.Values() != nil:
		return t.report(IgnoresInput, others[0], "It prints the same whatever the input, so it is not reading the input that it is given."), true
	case t.asserted() && !slices.ContainsFunc(others, func(r *result) bool { return r.Ending != Crashed }) && first.Ending == Finished:
		return t.report(CannotRun, others[0], "It fails an assertion on every input but yours. If it checks for your own answer, take that out and try again."), true
	case t.layout.Prints(1) || t.layout.Prints(2) || slices.ContainsFunc(t.surveyed, func(r *result) bool { return r != t.own && r.Ending != Finished }):
		return Report{}, false
	}
	report := t.report(NotUnderstood, others[0], "No answer was recognised in what it prints. Have it print a line such as “Part 1: 31”.")
	report.Notes = append(report.Notes, "If it prints only when it finds the end, then it never does, even on the input shown.")
	report.Input, report.Size, report.Right = t.Lines.write(others[0].Text), others[0].Size, others[0].Right
	return report, true
}

var varying = regexp.MustCompile(`0x[0-9a-f]+|\d+\.\d+|\(\d+\)|(?m:^.* \d+ .*$)`)

// ignoresInput reports whether the program does the same for these results, for
// the other puzzle and for nothing at all.
func (t *trial) ignoresInput(results []*result) bool {
	first := results[0]
	differs := func(r *result) bool {
		return r.Ending != first.Ending || !slices.Equal(r.printed.Values(), first.printed.Values()) ||
			r.Ending == Crashed && varying.ReplaceAllString(r.Errors, "") != varying.ReplaceAllString(first.Errors, "")
	}
	switch {
	case first.Unread:
		return true
	case slices.ContainsFunc(results, differs) || first.Ending == Finished && first.printed.FoundNothing():
		return false
	case t.own != nil && t.own.Ending == Finished && differs(t.own):
		return false
	case first.Ending == Finished && t.own != nil && !differs(t.own) && (first.printed.Has(t.own.Right[0]) || first.printed.Has(t.own.Right[1])):
		return true
	}
	return !differs(t.execute(inputs.Input{}, t.limit())) && (first.Ending == Hung || !differs(t.execute(inputs.Tiniest(t.puzzle.Other()), t.limit())))
}
