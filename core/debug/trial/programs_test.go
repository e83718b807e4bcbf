package trial_test

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"daytwelve/core/debug/trial"
	"daytwelve/core/testing/oracle"
)

// The programs of these tests are functions, built on the oracle. They take no real time.

// answers solves either puzzle.
func answers(text string) (one, two int) {
	if !strings.Contains(text, "-") {
		return oracle.FewestSteps(text, 1), oracle.FewestSteps(text, 2)
	}
	first, _ := oracle.Paths(text, 1)
	second, _ := oracle.Paths(text, 2)
	return len(first), len(second)
}

// acting returns a program that does what act says, in 20 ms unless it hangs.
func acting(act func(trial.Job) trial.Run) trial.Program {
	return func(job trial.Job) (trial.Run, error) {
		run := act(job)
		run.Ending, run.Took = cmp.Or(run.Ending, trial.Finished), cmp.Or(run.Took, 20*time.Millisecond)
		if run.Ending == trial.Hung || run.Took > job.Limit {
			run = trial.Run{Ending: trial.Hung, Took: job.Limit}
		}
		return run, nil
	}
}

// printing returns a program that prints what solve gives, by a format.
func printing(format string, solve func(string) (int, int)) trial.Program {
	return acting(func(job trial.Job) trial.Run {
		if job.Input == "" {
			return crash("IndexError: there is no first line")
		}
		one, two := solve(job.Input)
		return trial.Run{Output: strings.NewReplacer("{1}", fmt.Sprint(one), "{2}", fmt.Sprint(two), "{n}", fmt.Sprint(len(job.Input))).Replace(format)}
	})
}

const labelled = "Part 1: {1}\nPart 2: {2}\n"

// unless returns a right program that does something else when it can.
func unless(other func(trial.Job) (trial.Run, bool)) trial.Program {
	right := printing(labelled, answers)
	return acting(func(job trial.Job) trial.Run {
		run, ok := other(job)
		if !ok {
			run, _ = right(job)
		}
		return run
	})
}

func crash(words string) trial.Run {
	return trial.Run{Ending: trial.Crashed, Errors: "Traceback:\n  somewhere\n" + words + "\n"}
}

// misreading returns a solver that is right about a changed input.
func misreading(change func(string) string) func(string) (int, int) {
	return func(text string) (int, int) { return answers(change(text)) }
}

func offBy(d1, d2 int) func(string) (int, int) {
	return func(text string) (int, int) {
		one, two := answers(text)
		return one + d1, two + d2
	}
}
