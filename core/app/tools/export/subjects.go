package export

import (
	"cmp"
	"errors"
	"fmt"
	"math/bits"

	"daytwelve/core"
	"daytwelve/core/app/wire"
	"daytwelve/core/picture"
	"daytwelve/core/picture/export"
	"daytwelve/core/words"
	"daytwelve/core/work"
)

type subject interface {
	names() names
	picture(work.Watch) (*wire.Picture, error)
	graph() ([]byte, error)
	flies(wire.View) bool
	// progress captions a step of a search, given the player's own words for it.
	progress(o *wire.Overlay, position int, played string) string
	// result captions a finished picture, and must be true of what that shows.
	result(o *wire.Overlay, part int, answer string) string
}

type names struct{ title, source, file string }

type terrain struct{ *core.Puzzle }

func (terrain) names() names {
	return names{"Hill Climbing", "Advent of Code 2022, day 12", "hill-climbing"}
}

func (t terrain) picture(work.Watch) (*wire.Picture, error) { return new(picture.OfHill(&t.Map)), nil }
func (terrain) graph() ([]byte, error) {
	return nil, errors.New("DOT is for caves, and this is a hill")
}
func (terrain) flies(v wire.View) bool { return v.ThreeD }

func (terrain) progress(o *wire.Overlay, position int, played string) string {
	if position > o.Expanded {
		return words.Plural(position-o.Expanded-1, "step")
	}
	return played
}

func (terrain) result(o *wire.Overlay, part int, answer string) string {
	cells := 0
	for _, painted := range o.Painted {
		cells += bits.OnesCount8(painted)
	}
	steps := cmp.Or(cells, len(o.Route)) - 1
	switch {
	case steps < 0:
		return fmt.Sprintf("Part %d: %s", part, answer)
	case fmt.Sprint(steps) == answer:
		return fmt.Sprintf("Part %d: %s", part, words.Plural(steps, "step"))
	}
	return cmp.Or(o.Title, "This route") + ": " + words.Plural(steps, "step")
}

type system struct {
	*core.Puzzle
	laidOut *wire.Picture
}

func (*system) names() names {
	return names{"Passage Pathing", "Advent of Code 2021, day 12", "passage-pathing"}
}

func (s *system) picture(watch work.Watch) (*wire.Picture, error) {
	if s.laidOut == nil {
		p, err := picture.OfCaves(&s.System, watch)
		if err != nil {
			return nil, err
		}
		s.laidOut = &p
	}
	return s.laidOut, nil
}

func (s *system) graph() ([]byte, error)                              { return export.DOT(&s.System), nil }
func (*system) flies(wire.View) bool                                  { return false }
func (*system) progress(_ *wire.Overlay, _ int, played string) string { return played }

func (*system) result(_ *wire.Overlay, part int, answer string) string {
	const mostDigits = 24
	count := words.Grouped(answer) + " paths"
	switch {
	case answer == string(core.Infinite):
		count = "infinitely many paths"
	case answer == "1":
		count = "1 path"
	case len(answer) > mostDigits:
		count = fmt.Sprintf("a %s-digit number of paths", words.Grouped(len(answer)))
	}
	return fmt.Sprintf("Part %d: %s", part, count)
}
