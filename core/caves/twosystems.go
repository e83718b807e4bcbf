package caves

import (
	"bytes"
	"slices"

	"daytwelve/core/input"
)

// Two systems pasted one after the other are also one valid system, joined at
// start and end, with plausible wrong answers. So a text is refused if it can be
// cut into two that each lead from start to end, and:
//
//   - a blank line sets them apart, and they share no other cave; or
//   - both are of the puzzle's own size, and they share no other cave; or
//   - both of those hold, and they share two names at most, as real inputs may
//     by chance.
const (
	fewestInPuzzle = 7 // passages, as in the first example
	mostInPuzzle   = 40
	sharedByChance = 2
)

// A Line is a passage as it was written.
type Line struct {
	Passage [2]int32
	offset  int
	gap     int // line breaks before it, but for those of comments
}

// Lines returns the lines of the parsed text, with repeated passages repeated.
func (s *System) Lines() (lines []Line) {
	in, end := input.Scanner{Text: s.text}, 0
	for ; in.NextLine(); end = in.Pos {
		between := s.text[end:in.Pos]
		line := Line{offset: in.Pos, gap: input.LineBreaks(between) - bytes.Count(between, []byte("#"))}
		for side := range line.Passage {
			name, _ := readName(&in)
			line.Passage[side], _ = s.Find(string(name))
			readDash(&in)
		}
		lines = append(lines, line)
	}
	return lines
}

// mayBeTwo rules out, in a few steps, nearly every text without blank lines.
// Caves are numbered as they are first named, so the last lines of two systems
// have only caves later than those of the first lines.
func (s *System) mayBeTwo() bool {
	n := len(s.Passages)
	if n < 2*fewestInPuzzle || n > 2*mostInPuzzle {
		return false
	}
	early := int32(End)
	for _, p := range s.Passages[:fewestInPuzzle] {
		early = max(early, p[0], p[1])
	}
	for _, p := range s.Passages[n-fewestInPuzzle:] {
		if p[0] > End && p[0] <= early || p[1] > End && p[1] <= early {
			return false
		}
	}
	return true
}

func (s *System) checkOneSystem() error {
	lines := s.Lines()
	first, last := slices.Repeat([]int{len(lines)}, len(s.Big)), make([]int, len(s.Big))
	narrowest := len(s.text)
	for i, line := range lines {
		for _, cave := range line.Passage {
			first[cave], last[cave] = min(first[cave], i), i
		}
		if i > 0 {
			narrowest = min(narrowest, line.gap)
		}
	}
	met, left := make([]int, len(lines)), make([]int, len(lines)) // caves, at each line
	for cave := End + 1; cave < len(s.Big); cave++ {
		met[first[cave]]++
		left[last[cave]]++
	}

	before, shared := 0, 0
	for cut := 1; cut <= min(last[Start], last[End]); cut++ {
		before += met[cut-1]
		shared += met[cut-1] - left[cut-1]
		apart := lines[cut].gap > max(narrowest, 1)
		sized := min(cut, len(lines)-cut) >= fewestInPuzzle && max(cut, len(lines)-cut) <= mostInPuzzle
		suspect := shared == 0 && (apart || sized) || shared <= sharedByChance && apart && sized
		ownCaves := before > shared && before < len(s.Big)-2
		if !suspect || !ownCaves || cut <= max(first[Start], first[End]) {
			continue
		}
		if !s.leadsToEnd(lines[:cut]) || !s.leadsToEnd(lines[cut:]) {
			break
		}
		return input.ErrorAt(s.text, lines[cut].offset,
			"a second cave system begins here, with its own way from start to end; keep one of the two, or mix their lines if they are one system")
	}
	return nil
}

func (s *System) leadsToEnd(lines []Line) bool {
	g := Graph{Big: s.Big}
	for _, line := range lines {
		g.Passages = append(g.Passages, line.Passage)
	}
	return g.Neighbours().StepsFrom(Start)[End] != Unreached
}
