package trial

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"daytwelve/core"
	"daytwelve/core/words"
)

// An Outcome is what a trial came to.
type Outcome string

// The outcomes. The last four say nothing of whether the program is right.
const (
	Passed        Outcome = "passed"
	TooSlow       Outcome = "too slow" // right on the small inputs, and unfinished on the large one
	Failed        Outcome = "failed"
	NeedsMore     Outcome = "needs more" // a package, or another file
	CannotRun     Outcome = "cannot run"
	IgnoresInput  Outcome = "ignores input"
	NotUnderstood Outcome = "not understood"
)

// A Report says what was seen. Its sentences never hold a right answer.
type Report struct {
	Outcome  Outcome
	Headline string
	Notes    []string
	Runs     int
	Shown    Run // on Input; or the run that best shows the outcome

	Input, Size string // the failing input, as the program was given it
	FromOwn     bool   // it was cut from the user's input, so its answers may be theirs
	Right       [2]core.Answer
	Part        int    // that is wrong; of a crash or a hang, the first that was not printed
	Got         string // the wrong answer, or words for what came instead

	Mistake, Fix string // a known mistake that agrees with every run, if there is one
}

func (t *trial) report(outcome Outcome, shown *result, headline string, notes ...string) Report {
	notes = slices.DeleteFunc(slices.Concat(notes, t.remarks), func(note string) bool { return note == "" })
	return Report{Outcome: outcome, Headline: headline, Notes: notes, Runs: t.runs, Shown: shown.Run}
}

func (t *trial) passed() Report {
	var right, unsure int
	for _, r := range t.tried {
		if r.Ending == Finished && t.judge(r) == (fault{}) {
			right++
		} else if r != t.large && r.Ending != Blocked {
			unsure++
		}
	}
	if !t.layout.Prints(1) && !t.layout.Prints(2) {
		return t.report(NotUnderstood, t.tried[0], "No answer was recognised in what it prints.")
	}
	var doubt string
	if unsure > 0 || t.wanted() != (fault{}) {
		doubt = "Some runs failed or were cut short, but none failed twice. It may depend on chance, such as the order of a set."
	}
	headline := fmt.Sprintf("No fault found: %s right on %s", t.partsPrinted(), words.Plural(right, "input"))
	large := cmp.Or(t.large, t.tried[0])
	switch {
	case large.Ending == Hung && large == t.own:
		return t.report(TooSlow, large, fmt.Sprintf("It did not finish your input in %s, though %s right on %s.",
			seconds(large.limit), t.partsPrinted(), words.Plural(right, "small input")), slowAdvice, doubt, t.partLeftOut())
	case large.Ending == Hung:
		doubt += " It did not finish an input of real size in " + seconds(large.limit) + "."
	}
	if t.own != nil && t.judge(t.own) == (fault{}) {
		headline += ", yours among them"
	}
	return t.report(Passed, cmp.Or(t.own, large), headline+".", strings.TrimSpace(doubt), t.partLeftOut())
}

const slowAdvice = "It may be right but slow. Look for a search from every start, a list where a set would do, or a place that is queued more than once."

func (t *trial) partsPrinted() string {
	switch {
	case !t.layout.Prints(2):
		return "part 1 is"
	case !t.layout.Prints(1):
		return "part 2 is"
	}
	return "both parts are"
}

func (t *trial) partLeftOut() string {
	for part := 1; part <= 2; part++ {
		if t.Part == 0 && !t.layout.Prints(part) {
			return fmt.Sprintf("No answer to part %d was recognised in its output. If one is there, label it “Part %d:”.", part, part)
		}
	}
	return ""
}

func (t *trial) failed(found *finding) Report {
	part, got := t.whatItGave(found)
	what := t.describe(found.result, found.fault) + " on this input"
	var headline, onOwn string
	switch {
	case t.own == nil || t.own == found.result:
		headline = "It " + what + "."
	case t.own.Ending == Hung:
		headline, onOwn = "It "+what+".", "It did not finish your input in "+seconds(t.own.limit)+"."
	case t.judge(t.own) == fault{} && !t.own.printed.Has(t.own.Right[0]) && !t.own.printed.Has(t.own.Right[1]):
		headline, onOwn = "It "+what+".", "It finishes on yours, but neither right answer is in what it prints."
	case t.judge(t.own) == fault{}:
		headline = "It is right on your input, but " + what + "."
	case t.shows(t.own, found.fault):
		headline = "It " + what + ", as it does on yours."
	default:
		headline, onOwn = "It "+what+".", "On yours it fails in another way, which may have another cause: it "+t.describe(t.own, t.judge(t.own))+"."
	}
	r := t.report(Failed, found.result, headline, t.reading(found), onOwn, t.oddness(found), t.steadiness(found))
	r.Input, r.Size, r.FromOwn = t.Lines.write(found.Text), found.Size, found.fromOwn || found.result == t.own
	r.Right, r.Part, r.Got = found.Right, part, got
	r.Mistake, r.Fix = mistakeIn(t.runsOf(part))
	return r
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

func (t *trial) oddness(found *finding) string {
	solvesOthers := slices.ContainsFunc(t.tried, func(r *result) bool { return r != t.own && t.isSolved(r) })
	switch odd := found.OdderThan(t.ordinary); {
	case t.own == nil:
	case len(odd) > 0:
		return "The puzzle allows this input. In case it matters, it differs from yours: " + strings.Join(odd, "; ") + "."
	case !solvesOthers && t.judge(t.own) == fault{}:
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

func seconds(d time.Duration) string {
	return fmt.Sprintf("%.3g s", d.Round(100*time.Millisecond).Seconds())
}
