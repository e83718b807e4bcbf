package mistakes

import (
	"math/big"

	"daytwelve/core"
	"daytwelve/core/input"
	"daytwelve/core/work"
)

// run returns what a program answers. Mistakes in reporting are peeled off one
// by one, so that the search beneath them is shared.
func (d *Doctor) run(p program, watch work.Watch) (core.Answer, error) {
	if r, ok := d.results[p]; ok {
		return r.answer, r.err
	}
	var r result
	switch rest := p; {
	case p.otherPart:
		rest.part, rest.otherPart = 3-p.part, false
		return d.run(rest, watch)
	case p.withoutLastLine:
		if rest.withoutLastLine = false; d.shorterDoctor().puzzle == nil {
			return d.nothingFound(), nil
		}
		d.shorter.spent = d.spent
		defer func() { d.spent = d.shorter.spent }()
		return d.shorter.run(rest, watch)
	case p.wrap != exact:
		rest.wrap = exact
		return d.adjust(rest, watch, func(n *big.Int) { wrap32(n, p.wrap) })
	case p.countsCells:
		rest.countsCells = false
		return d.adjust(rest, watch, func(n *big.Int) { n.Add(n, big.NewInt(1)) })
	case p.simplePaths != once:
		return d.miscountSimplePaths(p, watch)
	case p == program{part: p.part}:
		r.answer, r.err = d.puzzle.Answer(p.part, false, watch)
	case d.spent > budget:
		return "", errOverBudget
	case d.puzzle.Kind == core.Hill:
		r.answer, r.err = d.runHill(p, watch)
	default:
		r.answer, r.err = d.runCaves(p, watch)
	}
	if r.err == nil || tooLarge(r.err) {
		d.results[p] = r
	}
	return r.answer, r.err
}

// adjust changes the answer of a program, if that is a number.
func (d *Doctor) adjust(p program, watch work.Watch, change func(*big.Int)) (core.Answer, error) {
	answer, err := d.run(p, watch)
	if n, ok := new(big.Int).SetString(string(answer), 10); ok {
		change(n)
		return core.Answer(n.String()), nil
	}
	return answer, err
}

func (d *Doctor) shorterDoctor() *Doctor {
	if d.shorter == nil {
		last := 0
		for offset := range input.Lines(d.puzzle.Text) {
			last = offset
		}
		if d.shorter = NewDoctor(new(core.Puzzle)); d.shorter.puzzle.Load(d.puzzle.Text[:last]) != nil {
			d.shorter.puzzle = nil
		}
	}
	return d.shorter
}

func (d *Doctor) nothingFound() core.Answer {
	if d.puzzle.Kind == core.Hill {
		return core.NoRoute
	}
	return "0"
}
