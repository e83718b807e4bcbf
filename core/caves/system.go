// Package caves reads a cave system for Passage Pathing. Package count counts
// its paths, and package paths lists them. It is the app's own and may change.
package caves

import "strings"

// A System is a graph whose caves have names. Caves and passages are numbered
// in the order in which the text first mentions them, after Start and End, and
// each passage keeps the direction in which it was first written.
type System struct {
	Graph

	text             []byte
	marked           bool     // some name has a combining mark
	names            [][]byte // slices of text
	byName, byEnds   hashTable
	spelled, shouted [2]int // where start and end were first written, as such and in capitals
}

// Name returns the name of a cave.
func (s *System) Name(cave int32) string { return string(s.names[cave]) }

// Names returns the name of every cave.
func (s *System) Names() []string {
	names := make([]string, len(s.names))
	for cave := range names {
		names[cave] = s.Name(int32(cave))
	}
	return names
}

// Find returns the cave with a name. Start and end may be in any case.
func (s *System) Find(name string) (int32, bool) {
	if cave, ok := terminal([]byte(name)); ok {
		return cave, true
	}
	cave := *s.nameSlot([]byte(name), hashName([]byte(name))) - 1
	return cave, cave >= 0
}

// Joined reports whether a passage joins two caves.
func (s *System) Joined(a, b int32) bool { return *s.passageSlot(a, b) != 0 }

// Format writes a path as the puzzle does: start,A,b,end.
func (s *System) Format(path []int32) string {
	var out strings.Builder
	for i, cave := range path {
		if i > 0 {
			out.WriteByte(',')
		}
		out.Write(s.names[cave])
	}
	return out.String()
}

// DescribeLoop says why a passage between big caves makes a count infinite.
func (s *System) DescribeLoop(passage [2]int32) string {
	return "a path can go back and forth for ever along " + s.Name(passage[0]) + "-" + s.Name(passage[1]) + ", which joins big caves"
}
