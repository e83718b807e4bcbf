package mistakes

import (
	"daytwelve/core/caves/paths"
	"daytwelve/core/examples"
)

const (
	twoRooms = "start-A\nA-b\nA-c\nA-end\n"
	// manyRooms has more than 2^32 paths.
	manyRooms = "start-A\nA-end\nA-b\nA-c\nA-d\nA-e\nA-f\nA-g\nA-h\nA-i\nA-j\nA-k\nA-l\nA-m\nA-n\n"
)

var caveRules = []Mistake{
	{
		Name: "every small cave allowed twice", Part: 2, Example: twoRooms,
		Fix:    "Only one small cave in a path may be visited twice: carry a flag that says whether that has happened.",
		change: func(p *program) { p.walk.EveryTwice = true },
	},
	{
		Name: "second visit spent on start", Part: 2, Example: twoRooms,
		Fix:    "Never go back to start, even when the second visit is unused.",
		change: func(p *program) { p.walk.WayBack = paths.Always },
	},
	{
		Name: "way back to start blocked only for lines written start-X", Part: 2, Example: "A-start\nA-b\nA-end\n",
		Fix:    "start can be on either side of the hyphen: drop the way back to it in both cases.",
		change: func(p *program) { p.walk.WayBack = paths.IfWrittenSecond },
	},
	{
		Name: "second-visit flag leaks to later neighbours (file order)", Part: 2, Example: twoRooms,
		Fix:    "Pass the flag to the recursive call; do not set it in the loop, where it stays set for the next neighbour.",
		change: func(p *program) { p.walk.FlagLeaks = true },
	},
	{
		Name: "walking on past end", Part: 2, Example: twoRooms,
		Fix:    "Return as soon as a path reaches end.",
		change: func(p *program) { p.walk.PastEnd = true },
	},
	{
		Name: "passages one-way", Example: twoRooms,
		Fix:    "Add each passage in both directions.",
		change: func(p *program) { p.walk.OneWay = true },
	},
	{
		Name: "part 1's paths counted once per small cave", Part: 2, Example: twoRooms,
		Fix:    "Trying each small cave as the double one finds the paths with no double every time: count them once.",
		change: func(p *program) { p.simplePaths = perSmallCave },
	},
	{
		Name: "part 1's paths left out", Part: 2, Example: twoRooms,
		Fix:    "The second visit is optional: paths without one count too.",
		change: func(p *program) { p.simplePaths = leftOut },
	},
	{
		Name: "big caves visited once", Example: twoRooms,
		Fix:    "Mark only small caves as visited.",
		change: func(p *program) { p.walk.BigLimit = paths.Once },
	},
	{
		Name: "big caves treated as small", Part: 2, Example: twoRooms,
		Fix:    "Check the test for capitals: a big cave can be visited any number of times.",
		change: func(p *program) { p.walk.BigLimit = paths.LikeSmall },
	},
	otherPart(examples.Caves),
	lastLineDropped(examples.Caves),
	{
		Name: "count wrapped at 32 bits (signed)", Example: manyRooms,
		Fix:    "Count in 64 bits or more.",
		change: func(p *program) { p.wrap = signed32 },
	},
	{
		Name: "count wrapped at 32 bits (unsigned)", Example: manyRooms,
		Fix:    "Count in 64 bits or more.",
		change: func(p *program) { p.wrap = unsigned32 },
	},
}
