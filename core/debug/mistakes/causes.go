package mistakes

import (
	"slices"

	"daytwelve/core"
)

// A cause is a usual reason for a program to give no answer. It is not run: how
// long is too long depends on the language and the machine.
type cause struct {
	name, fix string
	part      int // the only part that it affects, or 0
	symptoms  []core.Answer
}

func (c cause) explains(given reading, part int) bool {
	return (c.part == 0 || c.part == part) && slices.ContainsFunc(c.symptoms, given.means)
}

var (
	hangs            = []core.Answer{Hung}
	overflows        = []core.Answer{Overflowed}
	hangsOrOverflows = []core.Answer{Hung, Overflowed}
	crashes          = []core.Answer{Crashed}
)

var hillCauses = []cause{
	{
		name: "cells marked only when they leave the queue", symptoms: hangs,
		fix: "Mark a cell when it joins the queue, or skip it if it is already marked when it leaves; otherwise it is queued once for every way to it.",
	},
	{
		name: "every route tried", symptoms: hangsOrOverflows,
		fix: "A search that unmarks cells, or carries its own visited list, tries astronomically many routes. Search breadth-first, with one visited set.",
	},
	{
		name: "a recursive search", symptoms: overflows,
		fix: "Recursion goes thousands of cells deep on a real map, and its first route is not the shortest. Use a loop and a queue.",
	},
	{
		name: "visited cells never recognised", symptoms: hangsOrOverflows,
		fix: "Check that the visited test can succeed: arrays and objects often compare by identity, and a key that holds the distance is always new.",
	},
	{
		name: "no stop when the queue is empty", symptoms: []core.Answer{Hung, Crashed},
		fix: "Loop while the queue has cells, not until E is found: a wrong height for S or E leaves no route, and in part 2 most a cannot reach E.",
	},
	{
		name: "a slow search from every a", part: 2, symptoms: hangs,
		fix: "Search once: put every a in the queue at distance 0, or search backward from E.",
	},
	{
		name: "a blank last line read as a row", symptoms: crashes,
		fix: "Trim the text before splitting it into lines.",
	},
}

var caveCauses = []cause{
	{
		name: "start entered again and again", symptoms: hangsOrOverflows,
		fix: "Never step to start: it is not marked as visited unless you mark it.",
	},
	{
		name: "the second visit never recorded", part: 2, symptoms: hangsOrOverflows,
		fix: "Once a small cave is entered again, pass that on to every later step, also through big caves.",
	},
	{
		name: "leaving a second visit forgets the first", part: 2, symptoms: hangsOrOverflows,
		fix: "Count visits, or take a cave out of the visited set only in the call that put it there; otherwise it is new again and again.",
	},
	{
		name: "small caves taken for big ones", symptoms: hangsOrOverflows,
		fix: "Check the test for capitals, and that it is called: if two joined caves both count as big, a path goes between them for ever.",
	},
	{
		name: "visited caves never recognised", symptoms: hangsOrOverflows,
		fix: "Store whole names and pass the updated set on: set(name) and += split a name into letters, and a line may end in a carriage return.",
	},
	{
		name: "every small cave allowed twice", part: 2, symptoms: hangs,
		fix: "Only one small cave in a path may be visited twice. Allowing each gives tens or hundreds of millions of paths.",
	},
	{
		name: "a cave with no list of neighbours", symptoms: crashes,
		fix: "Add each passage in both directions, and make the list when a cave is first met on either side of the hyphen.",
	},
	{
		name: "a blank last line read as a passage", symptoms: crashes,
		fix: "Trim the text before splitting it into lines.",
	},
}
