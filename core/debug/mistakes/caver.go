package mistakes

import (
	"bytes"
	"slices"

	"daytwelve/core/caves"
)

// A caver is the habits of someone's recursive count of paths. The zero value
// is a correct one, which tries passages in the order of the text.
type caver struct {
	passages passages
	reversed bool // it tries the last passage first
	visited  visited
	repeat   repeat
	memo     memo
}

// passages says which steps the lines of the text give.
type passages uint8

const (
	bothWays passages = iota
	repeatsKept
	endOnlySecond
	startOnlyFirst
)

// visited says how visits are remembered.
type visited uint8

const (
	counted       visited = iota
	neverUnmarked         // one set is shared by all paths
	joinedNames           // a name is looked for in the text of the path
	joinedSmallNames
	namesWithCommas
)

// repeat says what becomes of the flag for the second visit.
type repeat uint8

const (
	passedDown     repeat = iota
	leaksIntoCalls        // for later neighbours, while the test reads the parameter
	neverReturned         // it is one variable, and stays set
	neverTakenBack        // and the cave stays visited too
)

// memo says what the key of a remembered count lacks.
type memo uint8

const (
	noMemo           memo = iota
	withoutFlag           // and the cave is among the visited
	withoutFlagEarly      // and the cave is not yet among the visited
	withoutVisited
	onlyCave
)

// exits returns the steps that the caver tries from each cave.
func (c caver) exits(s *caves.System) [][]int32 {
	exits, written := make([][]int32, len(s.Big)), s.Passages
	if c.passages == repeatsKept {
		written = nil
		for _, line := range s.Lines() {
			written = append(written, line.Passage)
		}
	}
	for _, p := range written {
		a, b := p[0], p[1]
		exits[a] = append(exits[a], b)
		if a != b && (c.passages != endOnlySecond || a != caves.End) && (c.passages != startOnlyFirst || b != caves.Start) {
			exits[b] = append(exits[b], a)
		}
	}
	for cave := range exits {
		exits[cave] = slices.DeleteFunc(exits[cave], func(to int32) bool { return to == caves.Start })
		if c.reversed {
			slices.Reverse(exits[cave])
		}
	}
	return exits
}

// A descent acts out a caver's count, one call for each step.
type descent struct {
	caver
	big   []bool
	names []string
	exits [][]int32

	path      []int32
	visits    []byte
	text      []byte
	spent     bool // the caver's one flag, if it has only one
	counts    map[string]int
	firstPath map[string][]int32 // that stored each count; nil unless watched

	found, ceiling int
	left           int // calls
	stopped        bool

	// If not nil, these hear of the steps taken from each path, and of a count
	// that is used for one path although it was stored for another.
	onSteps func(path, steps []int32)
	onReuse func(path, first []int32)
}

// mostDepth is well within the stack of a browser.
const mostDepth = 2000

// enter counts the paths that go on from a step to a cave.
func (d *descent) enter(cave int32, spent bool) {
	d.left--
	d.stopped = d.stopped || d.left < 0 || d.found > d.ceiling || len(d.path) > mostDepth
	if cave == caves.End {
		d.found++
		return
	}
	before, textLength := d.visits[cave], len(d.text)
	d.path = append(d.path, cave)
	if !d.big[cave] {
		d.visits[cave] = 1
	}
	if d.visited >= joinedNames && (d.visited != joinedSmallNames || !d.big[cave]) {
		d.text = append(d.text, d.names[cave]...)
		if d.visited == namesWithCommas {
			d.text = append(d.text, ',')
		}
	}

	if d.memo == noMemo {
		d.goOn(cave, spent)
	} else {
		d.remember(cave, before, spent)
	}

	d.path, d.text = d.path[:len(d.path)-1], d.text[:textLength]
	switch {
	case before == 1 && d.repeat == neverTakenBack:
		d.visits[cave] = 2
	case d.visited != neverUnmarked && d.visits[cave] != 2:
		d.visits[cave] = before
	}
}

func (d *descent) goOn(cave int32, spent bool) {
	var steps []int32
	leaked := false
	for _, to := range d.exits[cave] {
		again := !d.big[to] && to != caves.End && d.hasVisited(to)
		if d.stopped || again && (spent || d.spent) {
			continue
		}
		leaked = leaked || again && d.repeat == leaksIntoCalls
		d.spent = d.spent || again && d.repeat >= neverReturned
		if d.onSteps != nil {
			steps = append(steps, to)
		}
		d.enter(to, spent || again || leaked)
	}
	if d.onSteps != nil && !d.stopped {
		d.onSteps(d.path, steps)
	}
}

func (d *descent) hasVisited(cave int32) bool {
	if d.visited >= joinedNames {
		return bytes.Contains(d.text, []byte(d.names[cave]))
	}
	return d.visits[cave] != 0
}

// remember goes on from a cave, unless a count is stored under the caver's key.
func (d *descent) remember(cave int32, before byte, spent bool) {
	key := []byte{byte(cave), byte(cave >> 8), 0}
	switch d.memo {
	case withoutFlagEarly:
		key[2] = before
		fallthrough
	case withoutFlag:
		key = append(key, d.visits...)
	case withoutVisited:
		key[2] = byte(oneIf(spent))
	}
	d.left -= 4 + len(key)/8
	if count, ok := d.counts[string(key)]; ok {
		d.found += count
		if d.onReuse != nil {
			d.onReuse(d.path, d.firstPath[string(key)])
		}
		return
	}
	found := d.found
	d.goOn(cave, spent)
	d.counts[string(key)] = d.found - found
	if d.onReuse != nil {
		d.firstPath[string(key)] = slices.Clone(d.path)
	}
}
