package mistakes

import (
	"errors"
	"math/big"

	"daytwelve/core"
	"daytwelve/core/caves/paths"
	"daytwelve/core/work"
)

func (d *Doctor) runCaves(p program, watch work.Watch) (core.Answer, error) {
	index, err := d.index(p, watch)
	switch {
	case errors.Is(err, paths.ErrInfinite):
		return core.Infinite, nil
	case err != nil:
		return "", err
	}
	return core.Answer(index.Total().String()), nil
}

func (d *Doctor) index(p program, watch work.Watch) (*paths.Index, error) {
	p.walk.Part = p.part
	index, err := paths.NewIndex(&d.puzzle.System, p.walk, paths.MaxPositions, watch)
	if errors.Is(err, paths.ErrTooLarge) {
		d.spent += paths.MaxPositions
	} else if err == nil {
		d.spent += 2 * index.Positions()
	}
	return index, err
}

func wrap32(n *big.Int, how wrap) {
	low := new(big.Int).And(n, big.NewInt(1<<32-1)).Int64()
	if n.SetInt64(low); how == signed32 {
		n.SetInt64(int64(int32(low)))
	}
}

func (d *Doctor) miscountSimplePaths(p program, watch work.Watch) (core.Answer, error) {
	extra := int64(-1)
	if p.simplePaths == perSmallCave {
		for _, big := range d.puzzle.System.Big[2:] {
			if !big {
				extra++
			}
		}
	}
	p.simplePaths = once
	first := p
	first.part = 1
	answer, err := d.run(first, watch)
	simple, ok := new(big.Int).SetString(string(answer), 10)
	if !ok || p.part == 1 {
		return answer, err
	}
	return d.adjust(p, watch, func(n *big.Int) { n.Add(n, simple.Mul(simple, big.NewInt(extra))) })
}
