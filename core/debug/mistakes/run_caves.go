package mistakes

import (
	"errors"
	"math/big"
	"strconv"

	"daytwelve/core"
	"daytwelve/core/caves"
	"daytwelve/core/caves/paths"
	"daytwelve/core/work"
)

// What one program may spend, so that a system too large for one does not
// leave the rest unchecked.
const (
	mostPositions = 4 << 20
	mostCalls     = 3 << 20
)

type caveModel struct {
	*runner
	s *caves.System
}

func newCaveModel(r *runner) model { return &caveModel{r, &r.puzzle.System} }

func (c *caveModel) meanings(t typed) reading {
	r := t.literally()
	switch {
	case t.nothing:
		r.meanings = []core.Answer{"0"}
	case t.endless || t.symptom == Hung || t.symptom == Overflowed:
		r.meanings = append(r.meanings, core.Infinite)
	}
	return r
}

func (c *caveModel) search(p program, watch work.Watch) (core.Answer, error) {
	if p.isHabit() {
		return c.actOut(p, c.newDescent(p))
	}
	index, err := c.index(p, watch)
	switch {
	case errors.Is(err, paths.ErrInfinite):
		return core.Infinite, nil
	case err != nil:
		return "", err
	}
	return core.Answer(index.Total().String()), nil
}

func (c *caveModel) index(p program, watch work.Watch) (*paths.Index, error) {
	p.walk.Part = p.part
	p.walk.WithoutLastPassage = p.withoutLastLine && c.lastLineIsNew()
	index, err := paths.NewIndex(c.s, p.walk, mostPositions, watch)
	if errors.Is(err, paths.ErrTooLarge) {
		c.spent += 2 * mostPositions
	} else if err == nil {
		c.spent += 2 * index.Positions()
	}
	return index, err
}

func (c *caveModel) lastLineIsNew() bool {
	lines, times := c.s.Lines(), 0
	last := lines[len(lines)-1].Passage
	for _, line := range lines {
		times += oneIf(line.Passage == last || line.Passage == [2]int32{last[1], last[0]})
	}
	return times == 1
}

func (c *caveModel) newDescent(p program) *descent {
	return &descent{
		caver: p.caver, big: c.s.Big, names: c.s.Names(), exits: p.caver.exits(c.s),
		visits: make([]byte, len(c.s.Big)), counts: map[string]int{}, ceiling: min(c.ceiling, 1<<60), left: mostCalls,
	}
}

// actOut runs a program with a wrong habit.
func (c *caveModel) actOut(p program, d *descent) (core.Answer, error) {
	d.enter(caves.Start, p.part == 1)
	c.spent += mostCalls - d.left
	switch {
	case d.found > d.ceiling:
		return tooMany, nil
	case d.stopped:
		return "", errOverBudget
	}
	return core.Answer(strconv.Itoa(d.found)), nil
}

type wrap uint8

const (
	exact wrap = iota
	signed32
	unsigned32
)

func (w wrap) apply(n *big.Int) {
	low := new(big.Int).And(n, big.NewInt(1<<32-1)).Int64()
	if w == signed32 {
		low = int64(int32(low))
	}
	n.SetInt64(low)
}

// simplePaths says how often part 2 counts the paths of part 1.
type simplePaths uint8

const (
	once simplePaths = iota
	perSmallCave
	leftOut
)

func (r *runner) miscountSimplePaths(how simplePaths, watch work.Watch) (core.Answer, error) {
	extra := -1
	for _, big := range r.puzzle.System.Big[caves.End+1:] {
		extra += oneIf(how == perSmallCave && !big)
	}
	answer, err := r.right(1, watch)
	simple, ok := number(answer)
	if !ok {
		return answer, err
	}
	return r.adjust(2, watch, func(n *big.Int) { n.Add(n, simple.Mul(simple, big.NewInt(int64(extra)))) })
}
