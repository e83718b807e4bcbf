package learn

import (
	"fmt"
	"slices"

	"daytwelve/core"
	"daytwelve/core/app/wire"
	"daytwelve/core/hill"
	"daytwelve/core/words"
	"daytwelve/core/work"
)

// A terrain records the searches of a hill.
type terrain struct{ *core.Puzzle }

func (l terrain) record(show wire.Search, watch work.Watch) (*recording, error) {
	algorithm := hill.Algorithms[max(0, slices.IndexFunc(hill.Algorithms, func(a hill.Algorithm) bool { return a.ID == show.Settings.Algorithm }))]
	t, err := l.Map.Explore(algorithm.Search(&l.Map, show.Part), watch)
	if err != nil {
		return nil, err
	}
	for cell, steps := range t.Steps {
		if steps == hill.NoRoute {
			t.Opened[cell] = -1
		}
	}
	expanded, steps := len(t.Cells), len(t.Cells)+len(t.Route)
	cells, queued, routeSteps := t.Cells, t.Queued, len(t.Route)-1
	pace := newHillPace(queued, steps)
	frame := func(at int) wire.Frame {
		at = min(at, steps)
		scene := wire.Frame{Marks: wire.Marks{Kind: "search", Position: at}, Rate: pace.rate(at), Caption: words.Grouped(min(at, expanded)) + " expanded"}
		scene.Text = scene.Caption + " · "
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
	o := wire.Overlay{Opened: t.Opened, Closed: t.Closed, Expanded: expanded, Steps: steps, Story: pace.story()}
	o.Route, o.Painted = wire.PackRoute(t.Route, len(l.Map.Cells))
	return &recording{o, frame}, nil
}

func (l terrain) compare(q wire.Question, watch work.Watch) (c wire.Comparison, err error) {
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
