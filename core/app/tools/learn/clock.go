package learn

import "slices"

// A point is a place in a search: the end of a step, or of one of its lines, from 1.
// Step 0 is the beginning, and has no lines.
type point struct {
	step, line int
	ends       bool // nothing of the step is left
}

// whole reports whether the step is shown in one piece.
func (p point) whole() bool { return p.line == 0 }

// A clock counts the positions of one search: its steps, or its lines.
type clock struct {
	steps int
	lines []int32 // that have been run by the end of each step, from step 0; nil if steps are counted
}

func newClock(r recording, byLine bool) clock {
	c := clock{steps: r.steps()}
	if byLine {
		c.lines = make([]int32, 1, c.steps+1)
		for n := range r.lines() {
			c.lines = append(c.lines, c.lines[len(c.lines)-1]+int32(n))
		}
	}
	return c
}

func (c clock) byLine() bool { return c.lines != nil }
func (c clock) length() int  { return c.end(c.steps) }

// end returns the position at the end of a step.
func (c clock) end(step int) int {
	if c.byLine() {
		return int(c.lines[step])
	}
	return step
}

// position returns the first position at which a line of a step has been run.
func (c clock) position(step, line int) int32 {
	if c.byLine() && step > 0 {
		return c.lines[step-1] + int32(line)
	}
	return int32(step)
}

// point returns the point at a position; past the end, the last.
func (c clock) point(position int) point {
	position = min(max(position, 0), c.length())
	if !c.byLine() || position == 0 {
		return point{step: position, ends: true}
	}
	step, ends := slices.BinarySearch(c.lines, int32(position))
	return point{step, position - int(c.lines[step-1]), ends}
}
