package learn

import (
	"fmt"
	"slices"
	"strconv"

	"daytwelve/core"
	"daytwelve/core/app/wire"
	"daytwelve/core/hill"
	"daytwelve/core/work"
)

// A terrain is a hill whose searches can be shown.
type terrain struct{ *core.Puzzle }

// The choices of the settings. estimates is in the order of hill.Estimate.
var (
	estimates = []wire.Choice{{Name: "Distance or height"}, {ID: "manhattan", Name: "Manhattan"}, {ID: "straight", Name: "Straight line"}, {ID: "height", Name: "Height left"}}
	climbs    = []int{0, 1, 2, 3, 5, 10}
	weights   = []float64{0.5, 1, 1.5, 2, 3, 5, 10}
)

// A plan is a search of a hill, with the settings that apply to it made good.
type plan struct {
	hill.Search
	part      int
	id, title string
}

func (t terrain) plan(id string, s wire.Search) plan {
	a := hill.Algorithms[max(0, slices.IndexFunc(hill.Algorithms, func(a hill.Algorithm) bool { return a.ID == id }))]
	if from := s.Settings.From; a.Order == hill.FewestSteps && from != 0 {
		s.Part, a.Name = from, fmt.Sprintf("%s, for part %d", a.Name, from)
	}
	p := plan{a.Search(&t.Map, s.Part), s.Part, a.ID, a.Name}
	p.Weight = 1
	if slices.Contains(climbs, s.Settings.Climb) {
		p.Climb = int32(s.Settings.Climb)
	}
	if p.Order.Estimates() {
		p.Estimate = hill.Estimate(placeOf(estimates, s.Settings.Estimate))
	}
	if p.Estimate != hill.DistanceOrHeight {
		p.title += ", " + estimates[p.Estimate].Name
	}
	if p.Order == hill.AStar && slices.Contains(weights, s.Settings.Weight) {
		p.Weight = s.Settings.Weight
	}
	if p.Weight != 1 {
		p.title += " × " + decimal(p.Weight)
	}
	return p
}

// plans returns the search that is asked for, and any that runs beside it.
func (t terrain) plans(s wire.Search) []plan {
	first := t.plan(s.Settings.Algorithm, s)
	// Beside itself, a search differs in one thing: its weight, or if it has none its estimate.
	if first.id == s.Settings.Versus {
		if first.Weight == 1 {
			s.Settings.Estimate = ""
		}
		s.Settings.Weight = 1
	}
	if second := t.plan(s.Settings.Versus, s); second.id == s.Settings.Versus {
		return []plan{first, second}
	}
	return []plan{first}
}

func (t terrain) record(s wire.Search, watch work.Watch) (all []recording, err error) {
	plans := t.plans(s)
	for i, p := range plans {
		r, err := t.Map.Record(p.Search, stage(watch, i, len(plans)))
		if err != nil {
			return nil, err
		}
		all = append(all, newClimb(&t.Map, p, r))
	}
	return all, nil
}

func (t terrain) outline(s wire.Search) wire.Outline {
	plans, lesson := t.plans(s), lessonOf(t.Text)
	first := plans[0]
	o := wire.Outline{
		Lesson: lesson.ID, Point: lesson.Point,
		Unit: "Cell", Code: first.code(), List: capital(first.list()), Columns: first.columns(),
	}
	for _, a := range hill.Algorithms {
		o.Algorithm.Choices = append(o.Algorithm.Choices, wire.Choice{ID: a.ID, Name: a.Name})
	}
	o.Algorithm.Chosen = first.id
	o.Versus.Choices = append([]wire.Choice{{Name: "Nothing"}}, o.Algorithm.Choices...)
	if len(plans) > 1 {
		o.Versus.Chosen, o.List = plans[1].id, o.List+" of "+first.title+":"
	}
	o.Climb = menuOf(climbs, int(first.Climb), func(extra int) string { return strconv.Itoa(1 + extra) })
	for _, p := range slices.Backward(plans) {
		if p.Order.Estimates() {
			o.Estimate = wire.Menu{Chosen: estimates[p.Estimate].ID, Choices: estimates}
		}
		if p.Order == hill.AStar {
			o.Weight = menuOf(weights, p.Weight, func(weight float64) string { return "× " + decimal(weight) })
		}
	}
	return o
}

func menuOf[T int | float64](values []T, chosen T, name func(T) string) wire.Menu {
	menu := wire.Menu{Chosen: fmt.Sprint(chosen)}
	for _, value := range values {
		menu.Choices = append(menu.Choices, wire.Choice{ID: fmt.Sprint(value), Name: name(value)})
	}
	return menu
}

// placeOf returns the place of a choice. One that is not known is the first.
func placeOf(choices []wire.Choice, id string) int {
	return max(0, slices.IndexFunc(choices, func(c wire.Choice) bool { return c.ID == id }))
}

// stage returns the Watch for one of n equal pieces of work.
func stage(watch work.Watch, i, n int) work.Watch {
	return watch.Span(float64(i)/float64(n), float64(i+1)/float64(n))
}
