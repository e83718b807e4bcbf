package trial

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// failed puts a finding into words, and says how it bears on the user's own input.
func (t *trial) failed(found *finding) Report {
	part, got := t.whatItGave(found)
	name, fix := t.mistake(part)
	what := t.describe(found.result, found.fault) + " on this input"
	var headline, onOwn string
	switch {
	case t.own == nil || t.own == found.result:
		headline = "It " + what + "."
	case t.own.Ending == Hung:
		headline, onOwn = "It "+what+".", "It did not finish your input in "+seconds(t.own.limit)+"."
	case t.judge(t.own) == fault{} && t.showsAnswer(t.own):
		headline = "It is right on your input, but " + what + "."
	case t.judge(t.own) == fault{} && t.own.printed.Lacks(t.own.Right[0]) && t.own.printed.Lacks(t.own.Right[1]):
		headline, onOwn = "It "+what+".", "It finishes on yours, but neither right answer is in what it prints."
	case t.judge(t.own) == fault{}:
		headline, onOwn = "It "+what+".", "It finishes on yours, but its answer there was not recognised."
	case t.shows(t.own, found.fault):
		headline = "It " + what + ", as it does on yours."
	default:
		headline, onOwn = "It "+what+".", "On yours it fails in another way, which may have another cause: it "+t.describe(t.own, t.judge(t.own))+"."
	}
	r := t.report(Failed, found.result, headline, t.reading(found), onOwn, t.oddness(found, name), t.steadiness(found))
	r.Input, r.Size, r.FromOwn = t.Lines.write(found.Text), found.Size, found.fromOwn || found.result == t.own
	r.Right, r.Part, r.Got = found.Right, part, got
	r.Mistake, r.Fix = name, fix
	return r
}

// showsAnswer reports whether a right answer can be seen in a run that has no fault.
func (t *trial) showsAnswer(r *result) bool {
	return t.wasRead(r) && (t.layout.Prints(1) || t.layout.Prints(2)) || r.printed.Has(r.Right[0]) || r.printed.Has(r.Right[1])
}

func (t *trial) describe(r *result, f fault) string {
	switch {
	case f.ending == Hung:
		return "does not finish in " + seconds(r.limit)
	case f.ending == Crashed && f.how != "":
		return "crashes (" + f.how + ")"
	case f.ending == Crashed:
		return "crashes"
	case f.how == noAnswer:
		return fmt.Sprintf("finds no answer to part %d", f.part)
	}
	return fmt.Sprintf("gets part %d %s", f.part, f.how)
}

func (t *trial) whatItGave(found *finding) (part int, got string) {
	if found.fault.ending == Finished {
		return found.fault.part, cmp.Or(t.answers(found.result)[found.fault.part-1], "nothing")
	}
	part = cmp.Or(t.Part, 1)
	if t.Part == 0 && (found.printed.Has(found.Right[0]) || t.layout.Prints(2) && !t.layout.Prints(1)) {
		part = 2
	}
	if found.Ending == Hung {
		return part, "no end in " + seconds(found.limit)
	}
	return part, cmp.Or(lastWords(found.Errors), "a crash")
}

// reading owns up to a guess about which value is the answer.
func (t *trial) reading(found *finding) string {
	part := found.fault.part
	if part == 0 || !t.layout[part-1].Guessed {
		return ""
	}
	return fmt.Sprintf("Part %[2]d was read from %[1]s. If that is not an answer, label the ones that are, as in “Part %[2]d: 12”.",
		t.layout.Where(found.printed, part), part)
}

func (t *trial) oddness(found *finding, mistake string) string {
	solvesOthers := slices.ContainsFunc(t.tried, func(r *result) bool { return r != t.own && t.isSolved(r) })
	odd := found.OdderThan(t.ordinary)
	if found.fault.part == 1 || t.layout.Prints(1) && !t.layout.Prints(2) {
		odd = slices.DeleteFunc(odd, func(how string) bool { return strings.Contains(how, "part 2") })
	}
	switch {
	case t.own == nil:
	case len(odd) > 0:
		return "The puzzle allows this input. In case it matters, it differs from yours: " + strings.Join(odd, "; ") + "."
	case mistake == "" && !solvesOthers && len(t.tried) > 3 && t.judge(t.own) == fault{}:
		return fmt.Sprintf("It passed none of the %d other inputs tried. See whether it has something of yours built in, such as its size.", len(t.tried)-1)
	}
	return ""
}

func (t *trial) steadiness(found *finding) string {
	if found.unsteady {
		return "It failed twice, but not alike on every run. It may depend on chance, such as the order of a set."
	}
	return ""
}
