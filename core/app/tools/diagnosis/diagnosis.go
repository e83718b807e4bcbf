// Package diagnosis serves the search for a fault in an answer or in printed work.
// It is the app's own, and may change.
package diagnosis

import (
	"errors"
	"fmt"

	"daytwelve/core"
	"daytwelve/core/app/current"
	"daytwelve/core/app/wire"
	"daytwelve/core/debug/check"
	"daytwelve/core/debug/mistakes"
	"daytwelve/core/work"
)

// loaded is a valid input and what has been worked out about it.
type loaded struct {
	*core.Puzzle
	doctor  *mistakes.Doctor
	matches []suspect
}

// New returns the tools.
func New(in *current.Input) wire.DiagnosisTools {
	load := func(p *core.Puzzle) *loaded { return &loaded{Puzzle: p, doctor: mistakes.NewDoctor(p)} }
	s := current.Follow(in, load, load)
	return wire.DiagnosisTools{
		Explain:  current.About(s, (*loaded).explain),
		Evidence: current.About(s, (*loaded).evidence),
		Check:    current.About(s, (*loaded).check),
	}
}

// A suspect is a match of the last diagnosis.
type suspect struct {
	part  int
	match mistakes.Match
}

// explain diagnoses an answer. When no single mistake of the chosen part gives
// it, it may be an answer to the other part, so that is tried too.
func (l *loaded) explain(a wire.Attempt, watch work.Watch) (wire.Diagnosis, error) {
	found, err := l.doctor.Explain(a.Part, a.Text, watch)
	if err != nil {
		return wire.Diagnosis{}, err
	}
	reply := wire.Diagnosis{Right: found.Right, Verdict: found.Verdict, NotChecked: found.NotChecked()}
	var suspects []suspect
	if !found.Right && (len(found.Matches) == 0 || len(found.Matches[0]) > 1) && len(found.Unchecked) == 0 {
		others, err := l.doctor.Singles(3-a.Part, a.Text, watch)
		if err != nil {
			return reply, err
		}
		for _, match := range others {
			suspects = append(suspects, suspect{3 - a.Part, match})
		}
		if others != nil {
			reply.Verdict = fmt.Sprintf("No single known mistake gives that in part %d, but one would give this number in part %d.", a.Part, 3-a.Part)
		}
	}
	for _, match := range found.Matches {
		suspects = append(suspects, suspect{a.Part, match})
	}

	for _, s := range suspects {
		match := wire.Match{Part: s.part, Name: s.match.Name(), Fix: s.match.Fix()}
		for _, m := range s.match {
			right, wrong, err := m.Demonstrate(s.part)
			if err != nil {
				return reply, err
			}
			match.Tests = append(match.Tests, wire.Test{Input: m.Example, Right: string(right), Wrong: string(wrong)})
		}
		reply.Matches = append(reply.Matches, match)
	}
	l.matches = suspects
	return reply, nil
}

func (l *loaded) evidence(which wire.Suspect, watch work.Watch) (wire.Marked, error) {
	if uint(which.Match) >= uint(len(l.matches)) {
		return wire.Marked{}, errors.New("there is no such mistake")
	}
	s := l.matches[which.Match]
	e, err := l.doctor.Show(s.part, s.match, watch)
	return wire.Marked{Marks: wire.Marks{Kind: "wrong", Walk: e.Walk, Step: e.Step, Position: e.Number}, Text: e.Note}, err
}

func (l *loaded) check(a wire.Attempt, watch work.Watch) (wire.Report, error) {
	r, err := l.report(a, watch)
	marks := wire.Marks{Kind: "wrong", Walk: r.Walk, Step: r.Step, Position: r.Number}
	return wire.Report{Right: r.Right, Reading: r.Reading, Verdict: r.Verdict, Details: r.Details, Marks: marks}, err
}

func (l *loaded) report(a wire.Attempt, watch work.Watch) (check.Report, error) {
	if l.Kind == core.Hill {
		toEnd, err := l.Map.StepsToEnd(watch)
		if err != nil {
			return check.Report{}, err
		}
		return check.Route(&l.Map, a.Part, toEnd, []byte(a.Text))
	}
	total, err := l.Paths(a.Part, watch)
	if err != nil {
		return check.Report{}, err
	}
	return check.Paths(&l.System, a.Part, total, []byte(a.Text), a.Hide, watch)
}
