package core

import (
	"errors"
	"fmt"
	"iter"
	"math/big"
	"strconv"

	"daytwelve/core/caves"
	"daytwelve/core/caves/count"
	"daytwelve/core/hill"
	"daytwelve/core/work"
)

// A Kind is one of the two puzzles.
type Kind string

// The two puzzles.
const (
	Hill  Kind = "hill"
	Caves Kind = "caves"
)

// Questions that a Puzzle has no answer to.
var (
	ErrNotLoaded = errors.New("no valid input is loaded")
	ErrNoPart    = errors.New("the parts are 1 and 2")
	ErrNotCaves  = errors.New("only a cave system has paths")
)

// A Puzzle is an input that has been read. The zero value is ready for Load,
// which reuses its memory.
type Puzzle struct {
	Kind   Kind         // empty unless the last Load succeeded
	Map    hill.Map     // if Kind is Hill
	System caves.System // if Kind is Caves

	// Text is the input as UTF-8, without any source code that was around it.
	// If Load finds fault with it, it is the text that the error's place is in.
	Text []byte

	// Patient, if set before Load, lifts the limit on the time that a count may take.
	Patient bool

	solver   hill.Solver
	steps    [2]int
	searched bool // the hill is searched when first asked about
	counter  count.Counter
}

// can says why there is no answer to a part.
func (p *Puzzle) can(part int) error {
	switch {
	case p.Kind == "":
		return ErrNotLoaded
	case part != 1 && part != 2:
		return ErrNoPart
	}
	return nil
}

func (p *Puzzle) search() {
	if !p.searched {
		p.steps[0], p.steps[1] = p.solver.Solve(&p.Map)
		p.searched = true
	}
}

// Answer returns the answer to part 1 or 2. both says that the other part is
// wanted too, so that work which serves the two is done once.
func (p *Puzzle) Answer(part int, both bool, watch work.Watch) (Answer, error) {
	if err := p.can(part); err != nil {
		return "", err
	}
	if p.Kind == Hill {
		p.search()
		if p.steps[part-1] == hill.NoRoute {
			return NoRoute, nil
		}
		return Answer(strconv.Itoa(p.steps[part-1])), nil
	}
	if paths, ok := p.counter.Known(part); ok {
		return Answer(strconv.FormatUint(paths, 10)), nil
	}
	paths, err := p.counter.Count(part, both, watch)
	switch {
	case err != nil:
		return "", fmt.Errorf("part %d: %w", part, err)
	case paths == nil:
		return Infinite, nil
	}
	return Answer(paths.String()), nil
}

// Paths returns the number of paths of a part of a cave system, or nil for
// infinitely many. The caller must not change it.
func (p *Puzzle) Paths(part int, watch work.Watch) (*big.Int, error) {
	if err := p.can(part); err != nil {
		return nil, err
	}
	if p.Kind != Caves {
		return nil, ErrNotCaves
	}
	return p.counter.Count(part, true, watch)
}

// Route returns a shortest route for a part of a hill; or nil if there is no
// such route, part or hill.
func (p *Puzzle) Route(part int) []int32 {
	if p.Kind != Hill || p.can(part) != nil {
		return nil
	}
	p.search()
	return p.solver.Route(part)
}

// Walk yields the cells of [Puzzle.Route], without holding them all.
func (p *Puzzle) Walk(part int) iter.Seq[int32] {
	if p.Kind != Hill || p.can(part) != nil {
		return func(func(int32) bool) {}
	}
	p.search()
	return p.solver.Walk(part)
}

// Loop returns the passage between big caves that makes a part Infinite, if it is.
func (p *Puzzle) Loop(part int) ([2]int32, bool) {
	if p.Kind != Caves || p.can(part) != nil {
		return [2]int32{}, false
	}
	return p.counter.Loop(part)
}
