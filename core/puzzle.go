package core

import (
	"fmt"
	"math/big"
	"strconv"

	"daytwelve/core/caves"
	"daytwelve/core/caves/count"
	"daytwelve/core/hill"
	"daytwelve/core/input"
	"daytwelve/core/work"
)

// A Kind is one of the two puzzles.
type Kind string

// The two puzzles.
const (
	Hill  Kind = "hill"
	Caves Kind = "caves"
)

// A Puzzle is an input that has been read. The zero value is ready for Load,
// which reuses its memory.
type Puzzle struct {
	Kind   Kind
	Text   []byte       // as UTF-8; set even if Load finds fault with it
	Map    hill.Map     // if Kind is Hill
	System caves.System // if Kind is Caves

	solver  hill.Solver
	steps   [2]int
	counter count.Counter
}

// Load reads raw as whichever puzzle it is. It does not keep raw.
func (p *Puzzle) Load(raw []byte) (err error) {
	if p.Text, err = input.Decode(p.Text[:0], raw); err != nil {
		return err
	}
	if p.Kind = guess(p.Text); p.parse() != nil {
		// The first line may be the odd one, so the rest decide what to say.
		if p.Kind, err = recognise(p.Text); err != nil {
			return err
		}
		if err = p.parse(); err != nil {
			return err
		}
	}
	if p.Kind == Hill {
		p.steps[0], p.steps[1] = p.solver.Solve(&p.Map)
	} else {
		p.counter.Reset(&p.System.Graph)
	}
	return nil
}

func (p *Puzzle) parse() error {
	if p.Kind == Hill {
		return p.Map.Parse(p.Text)
	}
	return p.System.Parse(p.Text)
}

// Answer returns the answer to part 1 or 2. both says that the other part is
// wanted too, so that work which serves the two is done once.
func (p *Puzzle) Answer(part int, both bool, watch work.Watch) (Answer, error) {
	if p.Kind == Hill {
		if p.steps[part-1] == hill.NoRoute {
			return NoRoute, nil
		}
		return Answer(strconv.Itoa(p.steps[part-1])), nil
	}
	paths, err := p.counter.Count(part, both, watch)
	switch {
	case err != nil:
		return "", fmt.Errorf("part %d: %w", part, err)
	case paths == nil:
		return Infinite, nil
	case paths.IsUint64():
		return Answer(strconv.FormatUint(paths.Uint64(), 10)), nil
	}
	return Answer(paths.String()), nil
}

// Paths returns the number of paths of a part of a cave system, or nil for
// infinitely many. The caller must not change it.
func (p *Puzzle) Paths(part int, watch work.Watch) (*big.Int, error) {
	return p.counter.Count(part, true, watch)
}

// Route returns a shortest route for a part of a hill, or nil.
func (p *Puzzle) Route(part int) []int32 { return p.solver.Route(part) }

// Loop returns the passage between big caves that makes a part Infinite, if it is.
func (p *Puzzle) Loop(part int) ([2]int32, bool) {
	if p.Kind != Caves {
		return [2]int32{}, false
	}
	return p.counter.Loop(part)
}
