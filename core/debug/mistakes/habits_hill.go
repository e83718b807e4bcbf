package mistakes

import (
	"strings"

	"daytwelve/core/examples"
)

// everyTurn varies the order in which the four neighbours are tried.
var everyTurn = oneOf(func(p *program) *turns { return &p.climber.turns }, allTurns()...)

func allTurns() (all []turns) {
	for code := range 256 {
		t := turns{uint8(code >> 6), uint8(code >> 4 & 3), uint8(code >> 2 & 3), uint8(code & 3)}
		if 1<<t[0]|1<<t[1]|1<<t[2]|1<<t[3] == 0b1111 {
			all = append(all, t)
		}
	}
	return all
}

// inPartTwo varies how part 2 deals with its starts.
func inPartTwo(ways ...starts) variation {
	return func(p program) []program {
		if p.part == 1 {
			return []program{p}
		}
		return oneOf(func(p *program) *starts { return &p.climber.starts }, ways...)(p)
	}
}

var (
	everyStart = inPartTwo(allAtOnce, backFromE, oneByOne)
	eitherTie  = oneOf(func(p *program) *bool { return &p.climber.byColumn }, false, true)
)

var (
	twoLanes   = rows("lkjaabaa", "mkibccbS", "nohedyEy", "ppgfxxxx", "qqrstuvw")
	sideRooms  = rows("srqpoorr", "tqqnnmlk", "uxxbcdij", "vwxSeehh", "yyyEffgg")
	alongEdges = rows("lkjaaaaa", "miiddbES", "noheccyy", "ppgfxxxx", "qqrstuvw")
	leadsAway  = rows("aarqaddcb", "aasponefS", "aytmnhhgh", "yxummijha", "Ewvalkjia")
	earlyClimb = rows("zzzzfggzzzzzzzzzzzzzzzzzzzz", "Sbcdezhijklmnopqrstuvwxyzzz", "bb"+up+"E")
	// Row 1, column 10 has the key of row 11, column 0; and the same the other way round.
	sharedKey = rows("aaghklmnopqq", "bbfijaaaaars", "cdeeaayxwvut", "bSaaaaEaaaaa") + strings.Repeat("aaaaaaaaaaaa\n", 8)
)

var hillHabits = []Mistake{
	{
		Name: "a stack for a queue", Example: twoLanes,
		Fix:    "Take cells from the front of the queue (popleft, shift), not from the back (pop): the first route found is then a shortest.",
		change: func(p *program) { p.climber.next = newest },
		vary:   []variation{everyTurn, everyStart},
	},
	{
		Name: "depth-first search with shared marks", Example: sideRooms,
		Fix:    "A depth-first search that never returns to a marked cell finds some route, not the shortest. Search breadth-first.",
		change: func(p *program) { p.climber.next = deepest },
		vary:   []variation{everyTurn, everyStart},
	},
	{
		Name: "cells marked before the climb is tested", Example: alongEdges,
		Fix:    "Mark a cell only when the step to it is allowed: a cell too high from one side may be reached from another.",
		change: func(p *program) { p.climber.marking = beforeClimbTest },
		vary:   []variation{everyTurn, inPartTwo(allAtOnce, backFromE)},
	},
	{
		Name: "width and height swapped in the bounds", Example: examples.Hill,
		Fix:  "Compare the row with the number of rows, and the column with the length of a row.",
		vary: []variation{oneOf(func(p *program) *bounds { return &p.climber.bounds }, swapped, swappedAndFatal), inPartTwo(allAtOnce, backFromE)},
	},
	{
		Name: "first row and column out of bounds", Example: alongEdges,
		Fix:    "Row 0 and column 0 are on the map: test >= 0, not > 0.",
		change: func(p *program) { p.climber.bounds = notFirst },
		vary:   []variation{inPartTwo(allAtOnce, backFromE)},
	},
	{
		Name: "last row and column out of bounds", Example: alongEdges,
		Fix:    "The last row and column are on the map: test < size, not < size - 1.",
		change: func(p *program) { p.climber.bounds = notLast },
		vary:   []variation{inPartTwo(allAtOnce, backFromE)},
	},
	{
		Name: "A* estimate is the squared distance", Example: leadsAway,
		Fix:    "An estimate must never exceed the steps that are left: use the Manhattan distance, or take the square root.",
		change: func(p *program) { p.climber.next, p.climber.estimate = cheapest, squared },
		vary:   []variation{eitherTie, inPartTwo(oneByOne)},
	},
	{
		Name: "A* estimate adds the height to the distance", Example: earlyClimb,
		Fix:    "One step can both climb and come nearer, so the sum is too high: take the larger of the two.",
		change: func(p *program) { p.climber.next, p.climber.estimate = cheapest, manhattanPlusHeight },
		vary:   []variation{eitherTie, inPartTwo(oneByOne)},
	},
	{
		Name: "A* ordered by the estimate alone", Example: leadsAway,
		Fix:    "Order the queue by the steps so far plus the estimate.",
		change: func(p *program) { p.climber.next, p.climber.estimate = nearestToE, manhattan },
		vary:   []variation{eitherTie, inPartTwo(oneByOne)},
	},
	{
		Name: "row and column joined into a key with no separator", Example: sharedKey,
		Fix:  "Put a comma between them: row 1, column 11 and row 11, column 1 both make 111.",
		vary: []variation{oneOf(func(p *program) *marking { return &p.climber.marking }, rowThenColumn, columnThenRow), everyTurn, inPartTwo(allAtOnce, backFromE)},
	},
	{
		Name: "visited cells kept from one start to the next", Part: 2, Example: alongEdges,
		Fix:    "Clear the visited set before each search, or put every a in one queue at distance 0.",
		change: func(p *program) { p.climber.starts = oneByOneKeepingMarks },
	},
	{
		Name: "each step costs the height of the cell entered", Example: examples.Hill,
		Fix:    "Every step costs 1. Heights, and their character codes, only say whether a step is allowed.",
		change: func(p *program) { p.climber.next = cheapest },
		vary:   []variation{oneOf(func(p *program) *cost { return &p.climber.cost }, characterCode, heightFromZero, heightFromOne)},
	},
}
