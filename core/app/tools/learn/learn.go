// Package learn serves the playback of a search, and all that explains it. It runs
// no search of its own: every number and sentence is read from a hill.Recording or
// a paths.Recording. It is the app's own, and may change.
//
// A search is a row of steps, each a cell or a call, and a step is a few lines of
// pseudocode. A position counts one or the other; a [clock] turns it into a [point].
package learn

import (
	"iter"
	"slices"

	"daytwelve/core"
	"daytwelve/core/app/current"
	"daytwelve/core/app/wire"
	"daytwelve/core/examples"
	"daytwelve/core/work"
)

// A subject is an input whose searches can be shown.
type subject interface {
	outline(wire.Search) wire.Outline
	// record returns the search's recording, or those of two side by side.
	record(wire.Search, work.Watch) ([]recording, error)
	compare(wire.Search, work.Watch) (wire.Comparison, error)
}

// A recording is a whole search, of which any point can be shown.
type recording interface {
	name() string
	steps() int
	// halfWay returns a step at which the answer is not yet known.
	halfWay() int
	// lines yields how many lines each step has.
	lines() iter.Seq[int]
	overlay(clock) wire.Overlay
	// frame gives what goes with the picture, and explain adds what there is room for beside it.
	frame(point) wire.Frame
	explain(*wire.Frame, point, wire.Moment)
	hover(point, wire.Target) []string
	// standing says how far the search has got, as a table of one row.
	standing(point) wire.Table
}

// A player keeps the last show, since the next request is likely to name the same search.
type player struct {
	subject
	search wire.Search
	last   *show
}

// New returns the tools.
func New(in *current.Input) wire.LearnTools {
	s := current.Follow(in,
		func(p *core.Puzzle) *player { return &player{subject: terrain{p}} },
		func(p *core.Puzzle) *player { return &player{subject: system{p}} })
	return wire.LearnTools{
		Lessons:      lessons,
		Outline:      current.About(s, func(p *player, s wire.Search, _ work.Watch) (wire.Outline, error) { return p.outline(s), nil }),
		Record:       current.About(s, (*player).overlay),
		RecordBeside: current.About(s, (*player).overlayBeside),
		Frame:        current.About(s, (*player).frame),
		Recount:      current.About(s, (*player).recount),
		Hover:        current.About(s, (*player).hover),
		Compare:      current.About(s, (*player).compare),
	}
}

func (p *player) show(search wire.Search, watch work.Watch) (*show, error) {
	search.Settings.Shown = wire.Shown{}
	if p.last != nil && p.search == search {
		return p.last, nil
	}
	p.last = nil // its memory is needed
	recordings, err := p.record(search, watch)
	if err != nil {
		return nil, err
	}
	p.search, p.last = search, newShow(recordings, search)
	return p.last, nil
}

func (p *player) overlay(search wire.Search, watch work.Watch) (wire.Overlay, error) {
	s, err := p.show(search, watch)
	if err != nil {
		return wire.Overlay{}, err
	}
	return s.overlay(0), nil
}

func (p *player) overlayBeside(search wire.Search, watch work.Watch) (wire.Overlay, error) {
	s, err := p.show(search, watch)
	if err != nil || len(s.acts) < 2 {
		return wire.Overlay{}, err
	}
	return s.overlay(1), nil
}

func (p *player) frame(at wire.Moment, watch work.Watch) (wire.Frame, error) {
	s, err := p.show(at.Search, watch)
	if err != nil {
		return wire.Frame{}, err
	}
	return s.frame(at), nil
}

func (p *player) recount(at wire.Moment, watch work.Watch) (wire.Moment, error) {
	s, err := p.show(at.Search, watch)
	if err != nil {
		return at, err
	}
	at.Position, at.Search.Settings.ByLine = s.recount(at.Position), !at.Search.Settings.ByLine
	return at, nil
}

func (p *player) hover(on wire.Hovering, watch work.Watch) (wire.Lines, error) {
	s, err := p.show(on.Moment.Search, watch)
	if err != nil {
		return wire.Lines{}, err
	}
	return wire.Lines{Lines: s.hover(on.Moment.Position, on.Target)}, nil
}

func lessons(wire.None, work.Watch) (all wire.Lessons, err error) {
	add := func(puzzle string, lessons []examples.Lesson) {
		for _, l := range lessons {
			all.Lessons = append(all.Lessons, wire.Lesson{ID: l.ID, Name: l.Name, Puzzle: puzzle, Search: wire.Search{Part: l.Part, Settings: l.Settings}})
		}
	}
	add("Hills", examples.HillLessons)
	add("Caves", examples.CaveLessons)
	add("Large hills", examples.LargeLessons)
	return all, nil
}

// lessonOf returns the lesson whose text this is, or an empty one. Its point may
// not hold of any other text.
func lessonOf(text []byte) examples.Lesson {
	lessons := examples.Lessons()
	i := slices.IndexFunc(lessons, func(l examples.Lesson) bool { return l.Text == string(text) })
	if i < 0 {
		return examples.Lesson{}
	}
	return lessons[i]
}
