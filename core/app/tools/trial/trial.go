// Package trial serves the page's trials of someone's program. It is the app's own, and may change.
//
// The engine calls the program as a function, but the page can only answer
// messages. So the engine runs as a coroutine, which is paused at each call.
package trial

import (
	"errors"
	"iter"
	"time"

	"daytwelve/core"
	"daytwelve/core/app/current"
	"daytwelve/core/app/wire"
	"daytwelve/core/debug/trial"
	"daytwelve/core/debug/trial/inputs"
	"daytwelve/core/work"
)

var errOver = errors.New("that trial is over")

// trials holds the latest trial. Beginning another ends it.
type trials struct {
	number int
	next   func() (wire.Turn, bool)
	stop   func()
	ran    trial.Run // the answer to the last Turn
}

// New returns the tools.
func New(*current.Input) wire.TrialTools {
	t := &trials{stop: func() {}}
	return wire.TrialTools{BeginTrial: t.begin, ContinueTrial: t.resume, MarkTests: markTests}
}

func (t *trials) begin(e wire.Entrant, _ work.Watch) (wire.Turn, error) {
	p := new(core.Puzzle)
	if err := p.Load(e.Bytes); err != nil {
		return wire.Turn{}, err
	}
	t.stop()
	t.number++
	t.next, t.stop = iter.Pull(func(yield func(wire.Turn) bool) {
		example := inputs.Of(p.Kind).Example()
		report, err := trial.Try(p, func(job trial.Job) (trial.Run, error) {
			limit := float64(job.Limit.Milliseconds())
			if !yield(wire.Turn{Input: job.Input, Example: example, Limit: limit, Done: job.Done, NoAsserts: job.NoAsserts, Stage: job.Stage}) {
				return trial.Run{}, errOver
			}
			return t.ran, nil
		}, trial.Options{Lines: trial.LinesOf(p.Text), Pasted: e.Pasted, InPage: true})
		if err == nil {
			yield(wire.Turn{Verdict: verdictOf(report)})
		}
	})
	return t.turn()
}

func (t *trials) resume(r wire.Ran, _ work.Watch) (wire.Turn, error) {
	if r.Trial != t.number || t.next == nil {
		return wire.Turn{}, errOver
	}
	t.ran = trial.Run{
		Ending: trial.Ending(r.Ending), Output: r.Output, Errors: r.Errors,
		Took: time.Duration(r.Took * float64(time.Millisecond)), Unread: r.Unread,
	}
	return t.turn()
}

func (t *trials) turn() (wire.Turn, error) {
	turn, ok := t.next()
	if !ok {
		return turn, errOver
	}
	turn.Trial = t.number
	return turn, nil
}

func verdictOf(r trial.Report) *wire.TrialVerdict {
	return &wire.TrialVerdict{
		Outcome: string(r.Outcome), Headline: r.Headline, Notes: r.Notes,
		Ending: string(r.Shown.Ending), Printed: r.Shown.Tail(60),
		Input: r.Input, Size: r.Size, FromOwn: r.FromOwn,
		Right: []string{string(r.Right[0]), string(r.Right[1])}, Part: r.Part, Got: r.Got,
		Mistake: r.Mistake, Fix: r.Fix,
	}
}

func markTests(sheet wire.TestSheet, _ work.Watch) (wire.TestMarks, error) {
	puzzle := inputs.Of(core.Kind(sheet.Kind))
	if puzzle == nil {
		return wire.TestMarks{}, errors.New("there is no such puzzle")
	}
	marks, summary, passed := trial.MarkTests(puzzle, sheet.Typed)
	reply := wire.TestMarks{Summary: summary, Passed: passed}
	for i, test := range puzzle.Tests() {
		reply.Tests = append(reply.Tests, wire.MarkedTest{Input: test.Text, Size: test.Size, Mark: string(marks[i].Grade), Remark: marks[i].Remark})
	}
	return reply, nil
}
