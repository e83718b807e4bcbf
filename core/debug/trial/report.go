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
	if t.own != nil && t.judge(t.own) == (fault{}) && t.wasRead(t.own) {
		headline += ", yours among them"
	}
	return t.report(Passed, cmp.Or(t.own, large), headline+".", strings.TrimSpace(doubt), t.partLeftOut())
}

// wasRead is false if an answer was lost in a very long output.
func (t *trial) wasRead(r *result) bool {
	answers := t.answers(r)
	return (answers[0] != "" || !t.layout.Prints(1)) && (answers[1] != "" || !t.layout.Prints(2))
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

func seconds(d time.Duration) string {
	return fmt.Sprintf("%.3g s", d.Round(100*time.Millisecond).Seconds())
}
