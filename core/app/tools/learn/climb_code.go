package learn

import (
	"strconv"
	"strings"

	"daytwelve/core/hill"
)

// The lines of a hill's pseudocode.
const (
	beginCode = iota
	whileCode
	takeCode
	goalCode
	neighbourCode
	steepCode
	seenCode
	addCode
)

func (p plan) list() string {
	if p.Order == hill.DepthFirst {
		return "stack"
	}
	return "queue"
}

// measure names what the search adds up.
func (p plan) measure() string {
	if p.Climb > 0 {
		return "cost"
	}
	return "steps"
}

func (p plan) code() []string {
	from, to, steep := "S", "E", "too high"
	if p.part == 2 {
		from = "every a"
	}
	if p.Backward {
		from, to, steep = to, strings.Replace(from, "every", "an", 1), "too low"
	}
	take, seen, add := "the oldest", "it was seen before", "add it, with "+p.measure()+" + 1"
	if p.Climb > 0 {
		add += " (" + strconv.Itoa(int(1+p.Climb)) + " if up)"
	}
	switch p.Order {
	case hill.DepthFirst:
		take, seen, add = "the newest", "it is done", strings.Replace(add, "add it", "push it", 1)
	case hill.FewestSteps:
		take = "least " + p.measure()
	case hill.AStar:
		take = "least " + p.measure() + " + " + p.weighted("estimate")
	case hill.LowestEstimate:
		take = "least estimate"
	}
	if p.Order.Ranked() {
		seen = "done, or no better"
	}
	return []string{
		beginCode:     p.list() + " = [" + from + "]",
		whileCode:     "while " + p.list() + " is not empty:",
		takeCode:      "  cell = take " + take,
		goalCode:      "  if cell is " + to + ": return its route",
		neighbourCode: "  for each neighbour of cell:",
		steepCode:     "    if it is " + steep + ": skip it",
		seenCode:      "    if " + seen + ": skip it",
		addCode:       "    " + add,
	}
}

func (p plan) weighted(estimate string) string {
	if p.Weight == 1 {
		return estimate
	}
	return decimal(p.Weight) + " × " + estimate
}

func (p plan) columns() []string {
	switch {
	case p.Order.Estimates():
		return []string{"Row, col", capital(p.measure()), "Estimate", "Priority"}
	case p.Order.Ranked():
		return []string{"Row, col", "From", capital(p.measure()), "Priority"}
	}
	return []string{"Row, col", "From", capital(p.measure())}
}

func decimal(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

// capital is for the package's own words, which begin with an ASCII letter.
func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
