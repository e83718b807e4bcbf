// Package core solves two Advent of Code puzzles, Hill Climbing (2022 day 12)
// and Passage Pathing (2021 day 12), and tells them apart by their text.
//
// [Solve] is text in, answers out. A [Puzzle] gives one part at a time, with
// progress, and what is behind the answers.
package core

import (
	"errors"
	"sync"
)

// An Answer is digits, NoRoute or Infinite; or empty, if it is not known.
type Answer string

// The answers that are not numbers.
const (
	NoRoute  Answer = "no route"
	Infinite Answer = "infinite"
)

// Answers holds the answer to each part.
type Answers struct{ Part1, Part2 Answer }

// MemoryLimit keeps a program within 1 GiB during the largest count that is
// attempted, if it is given to [runtime/debug.SetMemoryLimit].
const MemoryLimit = 640 << 20

var puzzles = sync.Pool{New: func() any { return new(Puzzle) }}

// Solve answers both parts of either puzzle. Bad input gives an [*input.Error].
// If a part is too large to count, the error wraps [count.ErrTooLarge], and the
// other part is still answered if it fits. Solve may be called concurrently.
func Solve(text []byte) (Answers, error) {
	p := puzzles.Get().(*Puzzle)
	defer puzzles.Put(p)
	if err := p.Load(text); err != nil {
		return Answers{}, err
	}
	part1, err1 := p.Answer(1, true, nil)
	part2, err2 := p.Answer(2, true, nil)
	return Answers{part1, part2}, errors.Join(err1, err2)
}
