// Package diagnosis serves the search for a fault in an answer or in printed work.
// It is the app's own, and may change.
package diagnosis

import (
	"errors"

	"daytwelve/core"
	"daytwelve/core/app/current"
	"daytwelve/core/app/wire"
	"daytwelve/core/debug/check"
	"daytwelve/core/debug/fault"
	"daytwelve/core/debug/mistakes"
	"daytwelve/core/work"
)

type subject struct{ *core.Puzzle }

// New returns the tools.
func New(in *current.Input) wire.DiagnosisTools {
	hold := func(p *core.Puzzle) subject { return subject{p} }
	s := current.Follow(in, hold, hold)
	return wire.DiagnosisTools{
		Explain:  current.About(s, subject.explain),
		Evidence: current.About(s, subject.evidence),
		Check:    current.About(s, subject.check),
	}
}

// question takes the right answers from the request: the solver has counted them,
// and this worker has no memory to do so again.
func (s subject) question(a wire.Attempt) mistakes.Question {
	right := func(part int, _ work.Watch) (core.Answer, error) {
		if part > len(a.Right) || a.Right[part-1] == "" {
			return "", mistakes.ErrUnknown
		}
		return core.Answer(a.Right[part-1]), nil
	}
	return mistakes.Question{Puzzle: s.Puzzle, Right: right, Part: a.Part, Answer: a.Text, Hide: a.Hide, EitherPart: true}
}

func (s subject) explain(a wire.Attempt, watch work.Watch) (wire.Explanation, error) {
	e, err := mistakes.Explain(s.question(a), watch)
	reply := wire.Explanation{Right: e.Right, Verdict: e.Verdict, Reading: e.Reading, NotChecked: e.NotChecked}
	for _, suspect := range e.Suspects {
		reply.Suspects = append(reply.Suspects, wire.Suspect{Part: suspect.Part, Name: suspect.Name, Fix: suspect.Fix, Test: (*wire.Test)(suspect.Test)})
	}
	return reply, err
}

func (s subject) evidence(a wire.Accusation, watch work.Watch) (wire.Marked, error) {
	e, err := mistakes.Show(s.question(wire.Attempt{Part: a.Part, Text: a.Text, Hide: a.Hide, Right: a.Right}), a.Mistake, watch)
	return wire.Marked{Marks: marks(e.Site), Text: e.Note}, err
}

func (s subject) check(a wire.Attempt, watch work.Watch) (wire.Report, error) {
	r, err := check.Work(s.Puzzle, a.Part, []byte(a.Text), a.Hide, watch)
	if unread, ok := errors.AsType[*check.NotUnderstood](err); ok {
		return wire.Report{Verdict: "Not understood: " + unread.Reason + "."}, nil
	}
	return wire.Report{Understood: true, Right: r.Right, Reading: r.Reading, Verdict: r.Verdict, Details: r.Details, Marks: marks(r.Site)}, err
}

func marks(site fault.Site) wire.Marks {
	return wire.Marks{Kind: "wrong", Walk: site.Walk, Step: site.Step, Position: site.Number}
}
