// Package solver is the solver behind the page: it holds the current input,
// works out what the page asks for, and keeps what may be asked for again.
//
// Requests may overlap, but only one runs at a time, and gives way only within
// its Watch. Loading an input ends every request about the one before.
package solver

import (
	"errors"
	"fmt"

	"daytwelve/core"
	"daytwelve/core/app/link"
	"daytwelve/core/app/wire"
	"daytwelve/core/examples"
	"daytwelve/core/hill"
	"daytwelve/core/input"
	"daytwelve/core/picture/layout"
	"daytwelve/core/words"
	"daytwelve/core/work"
)

type session struct {
	puzzle  core.Puzzle
	current *loaded // nil unless the puzzle is valid
}

// loaded is a valid input and what has been worked out about it.
type loaded struct {
	*core.Puzzle
	hillWork
	usage [2][]float32                  // of the passages, for each part
	frame func(position int) wire.Scene // of the search that was last shown
}

// New returns a solver with no input.
func New() *wire.Solver {
	s := new(session)
	return &wire.Solver{
		Example: example, Load: s.load, Edit: edit, OpenLink: openLink,
		Answer:  work.About(&s.current, (*loaded).answer),
		Picture: work.About(&s.current, (*loaded).picture),
		Overlay: work.About(&s.current, (*loaded).overlay),
		Frame:   work.About(&s.current, (*loaded).frameAt),
		Inspect: work.About(&s.current, (*loaded).inspect),
		Compare: work.About(&s.current, (*loaded).compare),
	}
}

func example(e wire.Example, _ work.Watch) (wire.Bytes, error) {
	text, ok := examples.Named(e.Name, uint64(e.Seed))
	if !ok {
		return wire.Bytes{}, errors.New("there is no such example")
	}
	return wire.Bytes{Bytes: text}, nil
}

func (s *session) load(in wire.Input, _ work.Watch) (reply wire.Loaded, err error) {
	p := &s.puzzle
	s.current, err = nil, p.Load(in.Bytes)
	if reply.Binary = errors.Is(err, core.ErrBinary); len(p.Text) <= in.Echo {
		reply.Text = new(string(p.Text))
	}
	if bad, ok := errors.AsType[*input.Error](err); ok {
		reply.Problem = &wire.Problem{Line: bad.Line, Col: bad.Col, Message: bad.Message, Excerpt: bad.Excerpt(p.Text)}
		return reply, nil
	} else if err != nil {
		return reply, err
	}

	s.current = &loaded{Puzzle: p}
	if reply.Kind, reply.Summary = string(p.Kind), summary(p); p.Kind == core.Hill {
		for _, a := range hill.Algorithms {
			reply.Algorithms = append(reply.Algorithms, wire.Choice{ID: a.ID, Name: a.Name})
		}
	}
	return reply, nil
}

func summary(p *core.Puzzle) string {
	if p.Kind == core.Caves {
		return "Passage Pathing: " + words.Plural(len(p.System.Big), "cave") + ", " + words.Plural(len(p.System.Passages), "passage")
	}
	m := &p.Map
	text := "Hill Climbing: " + words.Plural(m.Height, "row") + " of " + words.Plural(m.Width, "cell")
	if len(m.Starts)+len(m.Ends) > 2 {
		text += fmt.Sprintf(". Found %d S and %d E: every S starts, and the nearest E ends", len(m.Starts), len(m.Ends))
	}
	return text
}

func (l *loaded) answer(q wire.Question, watch work.Watch) (wire.Answer, error) {
	answer, err := l.Answer(q.Part, true, watch)
	reply := wire.Answer{Value: string(answer)}
	if loop, ok := l.Loop(q.Part); ok {
		reply.Note = l.System.DescribeLoop(loop)
	}
	return reply, err
}

func (l *loaded) picture(_ wire.None, watch work.Watch) (wire.Picture, error) {
	if m := &l.Map; l.Kind == core.Hill {
		return wire.Picture{Width: m.Width, Height: m.Height, Cells: m.Cells, Starts: m.Starts, Ends: m.Ends}, nil
	}
	s := &l.System
	points, err := layout.Place(s, watch)
	if err != nil {
		return wire.Picture{}, err
	}
	p := wire.Picture{Names: s.Names(), Big: s.Big, Passages: s.Passages}
	for _, point := range points {
		p.Places = append(p.Places, [2]float64{point.X, point.Y})
	}
	return p, nil
}

func (l *loaded) overlay(show wire.Showing, watch work.Watch) (wire.Overlay, error) {
	l.frame = nil
	switch {
	case show.Hide:
		return wire.Overlay{}, nil
	case l.Kind == core.Hill:
		return l.hillOverlay(show, watch)
	}
	return l.caveOverlay(show, watch)
}

func (l *loaded) frameAt(at wire.Position, _ work.Watch) (wire.Scene, error) {
	if l.frame == nil {
		return wire.Scene{}, nil
	}
	return l.frame(max(at.Position, 0)), nil
}

func (l *loaded) inspect(at wire.Inspection, watch work.Watch) (wire.Lines, error) {
	if l.Kind == core.Hill {
		return l.inspectCell(at, watch)
	}
	return l.inspectCaves(at, watch)
}

func openLink(l wire.Link, _ work.Watch) (wire.Shared, error) {
	text, view, err := link.Decode(l.Fragment)
	return wire.Shared{Bytes: text, View: view}, err
}
