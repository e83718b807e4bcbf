package mistakes

import "daytwelve/core/examples"

var eitherOrder = oneOf(func(p *program) *bool { return &p.caver.reversed }, false, true)

func memos(keys ...memo) variation {
	return oneOf(func(p *program) *memo { return &p.caver.memo }, keys...)
}

var caveHabits = []Mistake{
	{
		Name: "visited caves never unmarked", Example: twoRooms,
		Fix:    "Take a cave out of the visited set when you back out of it, or give each path its own copy.",
		change: func(p *program) { p.caver.visited = neverUnmarked },
		vary:   []variation{eitherOrder},
	},
	{
		Name: "second-visit flag leaks into later calls", Part: 2, Example: twoRooms,
		Fix:    "Work the flag out afresh for each neighbour; a variable that is set in the loop stays set for the next one.",
		change: func(p *program) { p.caver.repeat = leaksIntoCalls },
		vary:   []variation{eitherOrder},
	},
	{
		Name: "second visit never handed back", Part: 2, Example: twoRooms,
		Fix:  "When you back out of a second visit, undo it: lower the cave's count and clear the flag.",
		vary: []variation{oneOf(func(p *program) *repeat { return &p.caver.repeat }, neverReturned, neverTakenBack), eitherOrder},
	},
	{
		Name: "memo key without the second-visit flag", Part: 2, Example: twoRooms,
		Fix:  "The key needs all that the count depends on: the cave, the visited caves and whether the second visit is spent.",
		vary: []variation{memos(withoutFlag, withoutFlagEarly), eitherOrder},
	},
	{
		Name: "memo key without the visited caves", Example: examples.Caves,
		Fix:  "The count from a cave depends on which small caves have been visited: put them in the key.",
		vary: []variation{memos(withoutVisited, onlyCave), eitherOrder},
	},
	{
		Name: "visited tested as a substring of the path", Example: "start-ta\nta-end\nstart-XY\nXY-end\nXY-ab\nXY-cd\nab-cd\ncd-bc\nbc-end\n",
		Fix:  "Compare whole names, in a list or a set: ta is in the text start, and bc is in abcd.",
		vary: []variation{oneOf(func(p *program) *visited { return &p.caver.visited }, joinedNames, joinedSmallNames, namesWithCommas)},
	},
	{
		Name: "end recognised only after the hyphen", Example: "start-A\nA-b\nA-end\nend-b\n",
		Fix:    "end can be on either side of the hyphen: end-b also leads from b to end.",
		change: func(p *program) { p.caver.passages = endOnlySecond },
	},
	{
		Name: "start recognised only before the hyphen", Example: "start-A\nb-start\nA-b\nA-end\n",
		Fix:    "start can be on either side of the hyphen: b-start also leads from start to b.",
		change: func(p *program) { p.caver.passages = startOnlyFirst },
	},
	{
		Name: "a repeated passage kept twice", Example: "start-A\nA-b\nb-A\nA-end\n",
		Fix:    "Keep each cave's neighbours in a set: a passage that is written twice is one passage.",
		change: func(p *program) { p.caver.passages = repeatsKept },
	},
}
