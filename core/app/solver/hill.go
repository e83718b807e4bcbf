package solver

import (
	"errors"
	"fmt"
	"strings"

	"daytwelve/core"
	"daytwelve/core/app/wire"
	"daytwelve/core/hill"
	"daytwelve/core/words"
	"daytwelve/core/work"
)

// A terrain is a hill, with its distances once they have been needed.
type terrain struct {
	*core.Puzzle
	fromStart, toEnd []int32
}

func newTerrain(p *core.Puzzle) subject { return &terrain{Puzzle: p} }

func (t *terrain) summary() string {
	m := &t.Map
	text := "Hill Climbing: " + words.Plural(m.Height, "row") + " of " + words.Plural(m.Width, "cell")
	if len(m.Starts)+len(m.Ends) > 2 {
		text += fmt.Sprintf(". Found %d S and %d E: every S starts, and the nearest E ends", len(m.Starts), len(m.Ends))
	}
	return text
}

func (t *terrain) answer(q wire.Question, watch work.Watch) (wire.Answer, error) {
	answer, err := t.Answer(q.Part, true, watch)
	return wire.Answer{Value: string(answer)}, err
}

func (t *terrain) findDistances(watch work.Watch) error {
	if t.toEnd != nil {
		return nil
	}
	fromStart, err := t.Map.StepsFromStart(watch.Span(0, 0.5))
	if err != nil {
		return err
	}
	toEnd, err := t.Map.StepsToEnd(watch.Span(0.5, 1))
	if err == nil {
		t.fromStart, t.toEnd = fromStart, toEnd
	}
	return err
}

func (t *terrain) overlay(show wire.Showing, watch work.Watch) (wire.Overlay, error) {
	var o wire.Overlay
	o.Route, o.Painted = wire.PackRoute(t.Walk(show.Part), len(t.Map.Cells))
	if o.Route == nil && show.Layer != "heat" {
		o.Area = t.Map.Reachable(show.Part)
		o.Note = t.describeReach(o.Area)
		return o, nil
	}
	if show.Layer == "route" {
		return o, nil
	}

	if err := t.findDistances(watch.Span(0, 0.5)); err != nil {
		return o, err
	}
	if show.Layer == "heat" {
		o.Heat, o.Note = t.toEnd, "Cells are coloured by their steps to E. From the grey ones E cannot be reached."
		return o, nil
	}
	routes, on, err := t.Map.ShortestRoutes(show.Part, t.toEnd, watch.Span(0.5, 1))
	if err != nil {
		return o, err
	}
	o.Area, o.Note = on, "Equally short routes: "+words.Grouped(routes)+", over "+words.Plural(strings.Count(string(on), "\x01"), "cell")+"."
	return o, nil
}

func (t *terrain) describeReach(reached []byte) string {
	cells, highest := 0, byte(hill.Lowest)
	for cell, on := range reached {
		if on == 1 {
			cells, highest = cells+1, max(highest, t.Map.Cells[cell])
		}
	}
	return fmt.Sprintf("No route: only the outlined %s can be reached, up to height %c.", words.Plural(cells, "cell"), highest)
}

func (t *terrain) inspect(at wire.Inspection, watch work.Watch) (wire.Lines, error) {
	m, cell := &t.Map, at.Target.Index
	if at.Target.Kind != "cell" || uint(cell) >= uint(len(m.Cells)) {
		return wire.Lines{}, nil
	}
	lines := []string{fmt.Sprintf("%c at %s", m.Letter(cell), m.Place(cell))}
	if err := t.findDistances(watch); err != nil && !errors.Is(err, hill.ErrTooLarge) {
		return wire.Lines{}, err
	} else if err == nil && !at.Hide {
		lines = append(lines, distance(t.fromStart[cell])+" from S, "+distance(t.toEnd[cell])+" to E")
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
