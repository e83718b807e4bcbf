package learn

import (
	"slices"

	"daytwelve/core/app/wire"
)

// lineRate is the pace of playback by line, in lines a second.
const lineRate = 2

// A show is a search, or two that are run side by side: one position serves both.
type show struct {
	acts    []act
	longest act  // the one that ends last
	end     int  // the last position
	hidden  bool // that is short of the real end
}

type act struct {
	recording
	clock clock
}

func newShow(recordings []recording, search wire.Search) *show {
	s := &show{hidden: search.Hide}
	for _, r := range recordings {
		s.acts = append(s.acts, act{r, newClock(r, search.Settings.ByLine)})
	}
	s.longest = slices.MaxFunc(s.acts, func(a, b act) int { return a.clock.length() - b.clock.length() })
	s.end = s.longest.clock.length()
	for _, a := range s.acts {
		if s.hidden {
			s.end = min(s.end, a.clock.end(a.halfWay()))
		}
	}
	return s
}

func (s *show) within(position int) int { return min(max(position, 0), s.end) }

func (s *show) overlay(i int) wire.Overlay {
	o := s.acts[i].overlay(s.acts[i].clock)
	o.Title, o.Steps = s.acts[i].name(), s.end
	return o
}

func (a act) frameAt(position int) wire.Frame {
	f := a.frame(a.clock.point(position))
	f.Marks.Kind, f.Marks.Position = "search", position
	return f
}

func (s *show) frame(at wire.Moment) wire.Frame {
	first, position := s.acts[0], s.within(at.Position)
	f := first.frameAt(position)
	if at.Rows > 0 {
		first.explain(&f, first.clock.point(position), at)
	} else if at.Search.Settings.Algorithm != "" {
		f.Facts = slices.Insert(f.Facts, 0, first.name()) // nothing else on the page says which it is
	}
	if s.hidden && position == s.end {
		f.Sentence += " The rest is hidden with the answers."
	}
	if len(s.acts) > 1 {
		s.addSecond(&f, position)
	}
	if first.clock.byLine() {
		f.Rate = lineRate
	}
	return f
}

func (s *show) addSecond(f *wire.Frame, position int) {
	second := s.acts[1].frameAt(position)
	f.Beside, f.Facts = &second.Marks, nil
	if s.acts[1].clock.length() > s.acts[0].clock.length() {
		f.Rate = second.Rate
	}
	f.Race = new(wire.Table)
	for i, caption := range []string{f.Caption, second.Caption} {
		standing := s.acts[i].standing(s.acts[i].clock.point(position))
		f.Race.Columns, f.Race.Rows = standing.Columns, append(f.Race.Rows, standing.Rows...)
		f.Facts = append(f.Facts, s.acts[i].name()+": "+caption)
	}
}

// recount returns the position that the other way of counting gives to the end of the same step.
func (s *show) recount(position int) int {
	a := s.acts[0]
	if position > a.clock.length() {
		a = s.longest
	}
	return newClock(a, !a.clock.byLine()).end(a.clock.point(position).step)
}

// hover returns a heading, and then what each search knows.
func (s *show) hover(position int, on wire.Target) (lines []string) {
	for _, a := range s.acts {
		known := a.hover(a.clock.point(s.within(position)), on)
		if len(known) == 0 {
			return nil
		}
		if len(s.acts) > 1 {
			known[1] = a.name() + ": " + known[1]
		}
		lines = append(lines, known[min(len(lines), 1):]...)
	}
	return lines
}

// fillList gives a frame the rows that there is room for, out of a list of some length.
func fillList(f *wire.Frame, room wire.Moment, length int, row func(i int) wire.Row) {
	f.Length, f.FirstRow = length, max(0, min(room.FirstRow, length-room.Rows))
	for i := f.FirstRow; i < min(length, f.FirstRow+room.Rows); i++ {
		f.Rows = append(f.Rows, row(i))
	}
}
