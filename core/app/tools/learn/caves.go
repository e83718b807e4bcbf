package learn

import (
	"strings"

	"daytwelve/core"
	"daytwelve/core/app/wire"
	"daytwelve/core/caves"
	"daytwelve/core/caves/paths"
	"daytwelve/core/words"
	"daytwelve/core/work"
)

const mostRecorded = 4_000_000 // steps of a search

// A system records the searches of caves.
type system struct{ *core.Puzzle }

func (system) compare(wire.Question, work.Watch) (wire.Comparison, error) {
	return wire.Comparison{}, nil
}

func (l system) record(search wire.Search, watch work.Watch) (*recording, error) {
	s := &l.System
	r, err := paths.Record(s, search.Part, mostRecorded, watch)
	if err != nil {
		return nil, err
	}
	frame := func(at int) wire.Frame {
		at = min(at, r.Steps())
		m := r.At(at)
		here := m.Path[len(m.Path)-1]
		scene := wire.Frame{Marks: wire.Marks{Kind: "search", Position: at, Walk: m.Path}, Rate: caveRate}
		phrases := []string{words.Plural(m.Found, "path") + " found", s.Format(m.Path)}
		if m.Left >= 0 {
			scene.Marks.Step, phrases = []int32{m.Left, here}, append(phrases, "back from "+s.Name(m.Left))
		}
		if twice := secondVisit(s, m.Path); twice >= 0 {
			phrases = append(phrases, "second visit spent on "+s.Name(twice))
		}
		scene.Caption, scene.Text = phrases[0], strings.Join(phrases, " · ")
		return scene
	}
	o := wire.Overlay{Steps: r.Steps(), Story: caveStory(r.Steps())}
	if !r.Whole {
		o.Note = "The search goes on; these are its first " + words.Grouped(mostRecorded) + " steps."
	}
	return &recording{o, frame}, nil
}

func secondVisit(s *caves.System, path []int32) int32 {
	seen := make([]bool, len(s.Big))
	for _, cave := range path {
		if seen[cave] && !s.Big[cave] {
			return cave
		}
		seen[cave] = true
	}
	return -1
}
