// Package learn serves the playback of a search. It is the app's own, and may change.
package learn

import (
	"daytwelve/core"
	"daytwelve/core/app/current"
	"daytwelve/core/app/wire"
	"daytwelve/core/hill"
	"daytwelve/core/work"
)

type subject interface {
	record(wire.Search, work.Watch) (*recording, error)
	compare(wire.Question, work.Watch) (wire.Comparison, error)
}

// A recording is a whole search, of which any moment can be shown.
type recording struct {
	overlay wire.Overlay
	frame   func(position int) wire.Frame
}

// A player keeps the last recording, since the next request is likely to name the same search.
type player struct {
	subject
	search wire.Search
	last   *recording
}

// New returns the tools.
func New(in *current.Input) wire.LearnTools {
	s := current.Follow(in,
		func(p *core.Puzzle) *player { return &player{subject: terrain{p}} },
		func(p *core.Puzzle) *player { return &player{subject: system{p}} })
	return wire.LearnTools{
		Algorithms: algorithms,
		Record:     current.About(s, (*player).overlay),
		Frame:      current.About(s, (*player).frame),
		Compare:    current.About(s, (*player).compare),
	}
}

func algorithms(wire.None, work.Watch) (menu wire.Choices, err error) {
	for _, a := range hill.Algorithms {
		menu.Choices = append(menu.Choices, wire.Choice{ID: a.ID, Name: a.Name})
	}
	return menu, nil
}

func (p *player) recording(search wire.Search, watch work.Watch) (*recording, error) {
	if p.last == nil || p.search != search {
		r, err := p.record(search, watch)
		if err != nil {
			return nil, err
		}
		p.search, p.last = search, r
	}
	return p.last, nil
}

func (p *player) overlay(search wire.Search, watch work.Watch) (wire.Overlay, error) {
	r, err := p.recording(search, watch)
	if err != nil {
		return wire.Overlay{}, err
	}
	return r.overlay, nil
}

func (p *player) frame(at wire.Moment, watch work.Watch) (wire.Frame, error) {
	r, err := p.recording(at.Search, watch)
	if err != nil {
		return wire.Frame{}, err
	}
	return r.frame(max(at.Position, 0)), nil
}
