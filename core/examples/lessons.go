package examples

import (
	"slices"

	"daytwelve/core/app/wire"
)

// A Lesson is an input small enough to work through by hand, the search to run on
// it, and the one point that this makes.
type Lesson struct {
	ID, Name, Point string
	Text            string
	Part            int
	Settings        wire.Settings
}

// Lessons returns them all.
func Lessons() []Lesson { return slices.Concat(HillLessons, CaveLessons, LargeLessons) }

// HillLessons are in the order of a lecture. Every route must climb from a to z,
// so most keep that climb out of the way in a tight spiral.
var HillLessons = []Lesson{{
	ID: "wave", Name: "Breadth-first is a wave",
	Point: "The queue never holds more than two distances, the nearer first, so the first way found to a cell is a shortest one.",
	Part:  1, Settings: wire.Settings{ByLine: true},
	Text: `aaaaabcdef
aamaaqrstg
aSmaapyEuh
aamaaoxwvi
aaaaanmlkj
`}, {
	ID: "dive", Name: "Depth-first loses its way",
	Point: "With a stack for its queue, the search follows one way as far as it goes: it finds a route, but not a shortest one.",
	Part:  1, Settings: wire.Settings{Algorithm: "dfs", Versus: "bfs"},
	Text: `aaaaabcdef
aaaaaqrstg
aaaaapyEuh
aaaaaoxwvi
Saaaanmlkj
`}, {
	ID: "valleys", Name: "Dijkstra counts the cost",
	Point: "When climbing costs extra, the fewest steps are not the cheapest: breadth-first crosses the valleys, and Dijkstra goes round.",
	Part:  1, Settings: wire.Settings{Algorithm: "dijkstra", Versus: "bfs", Climb: 2},
	Text: `aacccccccc
Sbcabcabcc
aaaaagfedc
aaaaahutsr
aaaaaivEyq
aaaaajwxyp
aaaaaklmno
`}, {
	ID: "aim", Name: "A* aims at the goal",
	Point: "An estimate that is never too high lets A* pass over most of the map, and still find a shortest route.",
	Part:  1, Settings: wire.Settings{Algorithm: "astar", Versus: "dijkstra", Estimate: "manhattan"},
	Text: `Sbcdefghzjklmnopq
bcdefghizklmnopqr
cdefghijzlmnopqrs
defghijkzmnopqrst
efghijklmnopqrstu
fghijklmnopqrstuv
ghijklmnopqrstuvw
hijklmnopqrstuvwx
ijklmnopqrstuvwxy
jklmnopqrstuvwxyE
`}, {
	ID: "overestimate", Name: "An overestimate goes wrong",
	Point: "Tripled, the estimate is too high: A* puts off the corridor that first leads away from E, and misses the shortest route.",
	Part:  1, Settings: wire.Settings{Algorithm: "astar", Versus: "astar", Estimate: "manhattan", Weight: 3},
	Text: `aaaaaammmm
ammmmammmm
aSamabcdef
mmamaqrstg
mmamapyEuh
mmamaoxwvi
mmaaanmlkj
`}, {
	ID: "backward", Name: "Part 2, backward",
	Point: "However many cells are at height a, one search backward from E is enough: the first a that it takes is the nearest.",
	Part:  2, Settings: wire.Settings{Algorithm: "backward"},
	Text: `abbbbbbcdef
bbbmbbqrstg
bbambbpyEuh
bbbbbboxwvi
Sbbbabnmlkj
`}}

// CaveLessons are in the order of a lecture.
var CaveLessons = []Lesson{{
	ID: "used-up", Name: "Small caves get used up",
	Point: "Each call has its own set of visited caves, so a cave that one path has used up is free again once the search returns.",
	Part:  1, Settings: wire.Settings{ByLine: true},
	Text: "start-A\nA-b\nA-c\nb-c\nc-end\n",
}, {
	ID: "second-visit", Name: "One second visit",
	Point: "In part 2 a visited cave stays open until the one second visit is spent; from then on, every visited cave is used up.",
	Part:  2, Settings: wire.Settings{Algorithm: "stack"},
	Text: "start-b\nb-A\nA-c\nc-end\n",
}, {
	ID: "stack-or-queue", Name: "A queue for the stack",
	Point: "With a queue in place of the stack the same loop finds the same paths, the shortest first, but keeps more states waiting.",
	Part:  1, Settings: wire.Settings{Algorithm: "queue"},
	Text: "start-A\nstart-b\nA-b\nA-c\nb-c\nc-end\nA-end\n",
}, {
	ID: "memo", Name: "A memo shares states",
	Point: "Visiting b then c leaves the same state as c then b, so a memo works each state out once, and the tree collapses.",
	Part:  1, Settings: wire.Settings{Algorithm: "memo"},
	Text: "start-A\nA-b\nA-c\nA-d\nA-end\n",
}}
