package learn

import (
	"fmt"
	"slices"
	"strings"

	"daytwelve/core/app/wire"
	"daytwelve/core/hill"
	"daytwelve/core/words"
)

func (c *climb) explain(f *wire.Frame, at point, room wire.Moment) {
	f.Line, f.Sentence = c.say(at)
	queue, looks := c.r.Queue(c.moment(at)), c.looks(at)
	fillList(f, room, len(queue), func(i int) wire.Row {
		w := queue[i]
		fresh := slices.ContainsFunc(looks, func(l hill.Look) bool { return l.Cell == w.Cell && l.Fate >= hill.Replaced })
		return wire.Row{Cells: c.cells(w), Target: wire.Target{Kind: "cell", Index: w.Cell}, Fresh: fresh}
	})
}

// cells goes with plan.columns.
func (c *climb) cells(w hill.Way) []string {
	rank := c.r.Rank(w)
	switch {
	case c.Order.Estimates():
		return []string{c.place(w.Cell), fmt.Sprint(w.Cost), fmt.Sprint(rank.Estimate), decimal(rank.Priority)}
	case c.Order.Ranked():
		return []string{c.place(w.Cell), c.place(w.Parent), fmt.Sprint(w.Cost), decimal(rank.Priority)}
	}
	return []string{c.place(w.Cell), c.place(w.Parent), fmt.Sprint(w.Cost)}
}

func (c *climb) place(cell int32) string {
	if cell == hill.NoRoute {
		return "–"
	}
	x, y := c.m.XY(cell)
	return fmt.Sprintf("(%d,\u00a0%d)", y+1, x+1)
}

// say returns the line of code at a point, and what it did.
func (c *climb) say(at point) (int, string) {
	switch {
	case at.step == 0:
		return beginCode, fmt.Sprintf("The %s begins with %s, at %s.", c.list(), c.origin(), c.amount(0))
	case at.step > c.expanded() || c.arrived(at):
		return goalCode, c.arrival()
	case c.fails(at) && at.whole():
		return whileCode, c.expansion(at) + " The " + c.list() + " is empty, so there is no route."
	case c.fails(at):
		return whileCode, "The " + c.list() + " is empty, so there is no route."
	case at.whole():
		return takeCode, c.expansion(at)
	}
	cell := c.r.Cells[at.step-1]
	look, ok := c.lookAt(at)
	switch {
	case at.line == takeLine:
		return takeCode, c.taking(cell) + "."
	case !ok:
		return goalCode, c.place(cell) + " is not the goal, so its neighbours are looked at."
	case at.line%2 == 1:
		return neighbourCode, fmt.Sprintf("%s from %s is %s, at height %c.", capital(look.Direction.Name), c.place(cell), c.place(look.Cell), c.m.Cells[look.Cell])
	}
	line := [...]int{hill.TooSteep: steepCode, hill.Expanded: seenCode, hill.Kept: seenCode, hill.Replaced: addCode, hill.Added: addCode}[look.Fate]
	return line, c.place(look.Cell) + " " + c.fate(look) + c.reason(cell, look) + "."
}

func (c *climb) origin() string {
	if len(c.From) == 1 {
		return string(c.m.Letter(c.From[0]))
	}
	return "all " + words.Plural(len(c.From), "starting cell")
}

func (c *climb) amount(cost int32) string {
	if c.Climb > 0 {
		return "cost " + words.Grouped(cost)
	}
	return words.Plural(int(cost), "step")
}

func (c *climb) arrival() string {
	goal := c.r.Cells[c.expanded()-1]
	text := fmt.Sprintf("%s is %c, the goal: the arrows lead back along a route of %s", c.place(goal), c.m.Letter(goal), words.Plural(len(c.r.Route)-1, "step"))
	if c.Climb > 0 {
		text += ", at " + c.amount(routeCost(c.r.Trace))
	}
	return text + "."
}

func (c *climb) expansion(at point) string {
	var fates []string
	for _, look := range c.looks(at) {
		fates = append(fates, look.Direction.Name+" "+c.fate(look))
	}
	return c.taking(c.r.Cells[at.step-1]) + ": " + strings.Join(fates, ", ") + "."
}

// taking says why a cell was the next.
func (c *climb) taking(cell int32) string {
	switch {
	case c.Order == hill.DepthFirst:
		return c.place(cell) + " was pushed last, so it is taken"
	case !c.Order.Ranked():
		return c.place(cell) + " has waited longest, so it is taken"
	}
	w, others := hill.Way{Cell: cell, Cost: c.r.Steps[cell]}, c.r.Queue(hill.Moment{Taken: int(c.r.Closed[cell])})
	if len(others) == 0 || c.r.Rank(others[0]).Priority > c.r.Rank(w).Priority {
		return c.place(cell) + " has the lowest priority, " + c.sum(w) + ", so it is taken"
	}
	wins := "as the first in reading order"
	if c.r.Rank(others[0]).Estimate > c.r.Rank(w).Estimate {
		wins = "for its lower estimate"
	}
	return c.place(cell) + " ties for the lowest priority, " + c.sum(w) + ", and is taken " + wins
}

// sum shows how a way's priority comes about.
func (c *climb) sum(w hill.Way) string {
	rank := c.r.Rank(w)
	if c.Order != hill.AStar {
		return decimal(rank.Priority)
	}
	return fmt.Sprintf("%d + %s = %s", w.Cost, c.weighted(fmt.Sprint(rank.Estimate)), decimal(rank.Priority))
}

func (c *climb) fate(look hill.Look) string {
	switch {
	case look.Fate == hill.TooSteep && c.Backward:
		return "is too low"
	case look.Fate == hill.TooSteep:
		return "is too high"
	case look.Fate == hill.Expanded:
		return "is done"
	case look.Fate == hill.Kept:
		return "is waiting"
	case look.Fate == hill.Added:
		return "joins at " + words.Grouped(look.Cost)
	case c.Order.Ranked():
		return fmt.Sprintf("improves from %d to %d", look.Known, look.Cost)
	}
	return "moves to the top"
}

// reason adds to a fate what there is room for when it has the sentence to itself.
func (c *climb) reason(cell int32, look hill.Look) string {
	from, to := c.m.Cells[cell], c.m.Cells[look.Cell]
	switch {
	case look.Fate == hill.TooSteep:
		return fmt.Sprintf(": from %c to %c is a climb of %d, and a step may climb only 1", min(from, to), max(from, to), max(from, to)-min(from, to))
	case look.Fate == hill.Expanded:
		return ": it was taken before, and is never taken again"
	case look.Fate == hill.Kept && c.Order.Ranked():
		return fmt.Sprintf(" already, at %s, and %d by this way is no better", c.amount(look.Known), look.Cost)
	case look.Fate == hill.Kept:
		return " already, and keeps the first way found to it"
	case c.Order.Ranked():
		return ", with priority " + c.sum(hill.Way{Cell: look.Cell, Cost: look.Cost})
	}
	return ", and its arrow points back to " + c.place(cell)
}

func (c *climb) hover(at point, on wire.Target) []string {
	cell := on.Index
	if on.Kind != "cell" || uint(cell) >= uint(len(c.m.Cells)) {
		return nil
	}
	heading := fmt.Sprintf("%c at %s", c.m.Letter(cell), c.m.Place(cell))
	w, known := c.r.Known(cell, c.moment(at))
	if !known {
		return []string{heading, "Not reached yet"}
	}
	status := "Expanded as number " + words.Grouped(c.r.Closed[cell])
	if !c.r.Done(cell, c.moment(at)) {
		status = "Number " + words.Grouped(slices.Index(c.r.Queue(c.moment(at)), w)+1) + " in the " + c.list()
	}
	values := capital(c.amount(w.Cost)) + " so far"
	if w.Parent != hill.NoRoute {
		values += ", from " + c.place(w.Parent)
	}
	if !c.Order.Estimates() {
		return []string{heading, status, values}
	}
	return []string{heading, status, values, fmt.Sprintf("Estimate %d, priority %s", c.r.Rank(w).Estimate, c.sum(w))}
}
