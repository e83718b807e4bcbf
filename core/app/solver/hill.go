package solver

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"daytwelve/core/app/wire"
	"daytwelve/core/hill"
	"daytwelve/core/input"
	"daytwelve/core/words"
	"daytwelve/core/work"
)

// mostLineSteps is the longest route that is drawn as a line.
const mostLineSteps = 100_000

// hillWork holds distances once they have been needed.
type hillWork struct{ fromStart, toEnd []int32 }

func (l *loaded) findDistances(watch work.Watch) error {
	if l.toEnd != nil {
		return nil
	}
	fromStart, err := l.Map.StepsFromStart(watch.Span(0, 0.5))
	if err != nil {
		return err
	}
	toEnd, err := l.Map.StepsToEnd(watch.Span(0.5, 1))
	if err == nil {
		l.fromStart, l.toEnd = fromStart, toEnd
	}
	return err
}

func (l *loaded) hillOverlay(show wire.Showing, watch work.Watch) (wire.Overlay, error) {
	build := l.routeOverlay
	if show.Mode == "search" {
		build = l.traceSearch
	}
	o, err := build(show, watch)
	if len(o.Route) > mostLineSteps {
		o.Painted = make([]byte, (len(l.Map.Cells)+7)/8)
		for _, cell := range o.Route {
			o.Painted[cell>>3] |= 1 << (cell & 7)
		}
		o.Route = o.Route[:1]
	}
	return o, err
}

func (l *loaded) routeOverlay(show wire.Showing, watch work.Watch) (wire.Overlay, error) {
	o := wire.Overlay{Route: l.Route(show.Part)}
	if o.Route == nil && show.Mode != "heat" {
		o.Area = l.Map.Reachable(show.Part)
		o.Note = l.describeReach(o.Area)
		return o, nil
	}
	if show.Mode == "route" {
		return o, nil
	}

	if err := l.findDistances(watch.Span(0, 0.5)); err != nil {
		return o, err
	}
	if show.Mode == "heat" {
		o.Heat, o.Note = l.toEnd, "Cells are coloured by their steps to E. From the grey ones E cannot be reached."
		return o, nil
	}
	routes, on, err := l.Map.ShortestRoutes(show.Part, l.toEnd, watch.Span(0.5, 1))
	if err != nil {
		return o, err
	}
	o.Area, o.Note = on, "Equally short routes: "+words.Grouped(routes)+", over "+words.Plural(strings.Count(string(on), "\x01"), "cell")+"."
	return o, nil
}

func (l *loaded) describeReach(reached []byte) string {
	cells, highest := 0, byte(hill.Lowest)
	for cell, on := range reached {
		if on == 1 {
			cells, highest = cells+1, max(highest, l.Map.Cells[cell])
		}
	}
	return fmt.Sprintf("No route: only the outlined %s can be reached, up to height %c.", words.Plural(cells, "cell"), highest)
}

func (l *loaded) traceSearch(show wire.Showing, watch work.Watch) (wire.Overlay, error) {
	algorithm := hill.Algorithms[max(0, slices.IndexFunc(hill.Algorithms, func(a hill.Algorithm) bool { return a.ID == show.Algorithm }))]
	t, err := l.Map.Explore(algorithm.Search(&l.Map, show.Part), watch)
	if err != nil {
		return wire.Overlay{}, err
	}
	for cell, steps := range t.Steps {
		if steps == hill.NoRoute {
			t.Opened[cell] = -1
		}
	}
	expanded, steps := len(t.Cells), len(t.Cells)+len(t.Route)
	cells, queued, routeSteps := t.Cells, t.Queued, len(t.Route)-1
	pace := newHillPace(queued, steps)
	l.frame = func(at int) wire.Scene {
		at = min(at, steps)
		scene := wire.Scene{Marks: wire.Marks{Kind: "search", Position: at}, Rate: pace.rate(at), Text: words.Grouped(min(at, expanded)) + " expanded · "}
		switch {
		case at < expanded:
			scene.Marks.Step = cells[at : at+1]
			scene.Text += words.Grouped(queued[at]) + " in the queue · next: " + l.Map.Place(cells[at])
		case routeSteps < 0:
			scene.Text += "the queue is empty: no route"
		default:
			scene.Text += "route: " + words.Plural(max(at-expanded-1, 0), "step")
		}
		return scene
	}
	return wire.Overlay{Route: t.Route, Opened: t.Opened, Closed: t.Closed, Expanded: expanded, Steps: steps, Story: pace.story()}, nil
}

func (l *loaded) compare(q wire.Question, watch work.Watch) (c wire.Comparison, err error) {
	expanded, n := map[string]int{}, float64(len(hill.Algorithms))
	for i, a := range hill.Algorithms {
		t, err := l.Map.Explore(a.Search(&l.Map, q.Part), watch.Span(float64(i)/n, float64(i+1)/n))
		if err != nil {
			return c, err
		}
		row := wire.Effort{ID: a.ID, Name: a.Name, Expanded: words.Grouped(len(t.Cells)), Queue: words.Grouped(slices.Max(t.Queued)), Steps: "no route"}
		if t.Route != nil {
			row.Steps = words.Grouped(len(t.Route) - 1)
		}
		if a.Part(q.Part) != q.Part {
			row.Name += fmt.Sprintf(" (part %d)", a.Part(q.Part))
		}
		c.Rows, expanded[a.ID] = append(c.Rows, row), len(t.Cells)
	}
	saved := 100 * float64(expanded["bfs"]-expanded["astar"]) / float64(expanded["bfs"])
	c.Note = fmt.Sprintf("Here A* saves %.1f%%. On real inputs it saves about 1%% or less, because the spiral defeats its estimate; "+
		"try the teaching maps under Examples. Every step costs the same, so Dijkstra differs from breadth-first only in ties.", max(saved, 0))
	return c, nil
}

func (l *loaded) inspectCell(at wire.Inspection, watch work.Watch) (wire.Lines, error) {
	m, cell := &l.Map, at.Target.Index
	if at.Target.Kind != "cell" || uint(cell) >= uint(len(m.Cells)) {
		return wire.Lines{}, nil
	}
	lines := []string{fmt.Sprintf("%c at %s", m.Letter(cell), m.Place(cell))}
	if err := l.findDistances(watch); err != nil && !errors.Is(err, hill.ErrTooLarge) {
		return wire.Lines{}, err
	} else if err == nil && !at.Hide {
		lines = append(lines, distance(l.fromStart[cell])+" from S, "+distance(l.toEnd[cell])+" to E")
	}
	var legal []string
	x, y := m.XY(cell)
	for _, d := range hill.Directions {
		if next, ok := m.At(x+d.DX, y+d.DY); ok && m.CanStep(cell, next) {
			legal = append(legal, d.Name)
		}
	}
	if legal == nil {
		legal = []string{"nowhere"}
	}
	return wire.Lines{Lines: append(lines, "Can step "+strings.Join(legal, ", "))}, nil
}

func distance(steps int32) string {
	if steps == hill.NoRoute {
		return "no route"
	}
	return words.Plural(int(steps), "step")
}

func edit(e wire.Edit, _ work.Watch) (wire.Bytes, error) {
	text, err := input.Decode(nil, e.Bytes)
	if err != nil || len(e.Cells) == 0 {
		return wire.Bytes{Bytes: text}, err
	}
	editor := hill.NewEditor(text)
	if e.Levels == 0 {
		editor.Move(e.Cells[0], e.Cells[len(e.Cells)-1])
	} else {
		for _, cell := range slices.Compact(slices.Sorted(slices.Values(e.Cells))) {
			editor.Raise(cell, e.Levels)
		}
	}
	return wire.Bytes{Bytes: editor.Text}, nil
}
