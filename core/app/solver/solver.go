// Package solver serves what the page's first screen needs: the answers and what
// to draw. It is the app's own, and may change.
//
// Requests may overlap, but only one runs at a time, and gives way only within
// its Watch. Loading an input ends every request about the one before.
package solver

import (
	"errors"

	"daytwelve/core"
	"daytwelve/core/app/current"
	"daytwelve/core/app/link"
	"daytwelve/core/app/wire"
	"daytwelve/core/examples"
	"daytwelve/core/input"
	"daytwelve/core/work"
)

// A subject is a valid input and what has been worked out about it.
type subject interface {
	summary() string
	answer(wire.Question, work.Watch) (wire.Answer, error)
	picture(wire.None, work.Watch) (wire.Picture, error)
	overlay(wire.Showing, work.Watch) (wire.Overlay, error)
	inspect(wire.Inspection, work.Watch) (wire.Lines, error)
}

type solver struct {
	puzzle  core.Puzzle // reused, with its memory
	input   current.Input
	subject *current.Subject[subject]
}

// New returns a solver with no input.
func New() *wire.Solver {
	s := new(solver)
	s.subject = current.Follow(&s.input, newTerrain, newSystem)
	return &wire.Solver{
		Example: example, Load: s.load, JudgePaste: judgePaste, OpenLink: openLink, Still: still, ReadView: readView,
		Answer:  current.About(s.subject, subject.answer),
		Picture: current.About(s.subject, subject.picture),
		Overlay: current.About(s.subject, subject.overlay),
		Inspect: current.About(s.subject, subject.inspect),
	}
}

func example(e wire.Example, _ work.Watch) (wire.Bytes, error) {
	text, ok := examples.Named(e.Name, uint64(e.Seed))
	if !ok {
		return wire.Bytes{}, errors.New("there is no such example")
	}
	return wire.Bytes{Bytes: text}, nil
}

func (s *solver) load(in wire.Input, _ work.Watch) (wire.Loaded, error) {
	p := &s.puzzle
	s.input.Set(nil)
	p.Patient = in.Patient
	err := p.Load(in.Bytes)
	reply := wire.Loaded{Binary: errors.Is(err, core.ErrBinary)}
	if len(p.Text) <= in.Echo {
		reply.Text = new(string(p.Text))
	}
	if bad, ok := errors.AsType[*input.Error](err); ok {
		reply.Problem = &wire.Problem{Line: bad.Line, Col: bad.Col, Message: bad.Message, Excerpt: bad.Excerpt(p.Text)}
		return reply, nil
	} else if err != nil {
		return reply, err
	}
	s.input.Set(p)
	reply.Kind, reply.Summary = string(p.Kind), s.subject.Now().summary()
	return reply, nil
}

func openLink(l wire.Link, _ work.Watch) (wire.Opened, error) {
	text, view, err := link.Decode(l.Fragment)
	return wire.Opened{Bytes: text, View: view}, err
}

func readView(view wire.Parsed, _ work.Watch) (wire.Bookmark, error) {
	return link.ReadView(view.Value), nil
}
