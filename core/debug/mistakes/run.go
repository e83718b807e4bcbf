package mistakes

import (
	"errors"
	"math"
	"math/big"
	"slices"

	"daytwelve/core"
	"daytwelve/core/caves/count"
	"daytwelve/core/caves/paths"
	"daytwelve/core/hill"
	"daytwelve/core/work"
)

// RightAnswers gives the right answer to a part, or ErrUnknown.
type RightAnswers func(part int, watch work.Watch) (core.Answer, error)

// ErrUnknown says that nobody has worked out the right answer.
var ErrUnknown = errors.New("the right answer to that part is not known, so there is nothing to compare with")

// Solved returns the answers of a puzzle, which it works out when first asked.
func Solved(p *core.Puzzle) RightAnswers {
	return func(part int, watch work.Watch) (core.Answer, error) { return p.Answer(part, false, watch) }
}

// A model is what differs between the puzzles.
type model interface {
	// search runs a program that is wrong in how it searches.
	search(p program, watch work.Watch) (core.Answer, error)
	// show finds where a program first goes wrong.
	show(p program, hide bool, watch work.Watch) (Evidence, error)
	// meanings says what else a number or a word may stand for.
	meanings(typed typed) reading
}

// A lore is what is known about the mistakes of one puzzle, commonest first.
type lore struct {
	mistakes []Mistake
	causes   []cause
	spares   []string // tiny inputs that tell some mistakes apart better than their examples
	newModel func(*runner) model
}

var lores = map[core.Kind]lore{
	core.Hill:  {slices.Concat(hillRules, hillHabits), hillCauses, squareHills, newHillModel},
	core.Caves: {slices.Concat(caveRules, caveHabits), caveCauses, nil, newCaveModel},
}

// A runner runs programs on one input, within one budget.
type runner struct {
	lore
	model
	puzzle *core.Puzzle
	right  RightAnswers

	spent int // of the budget

	// Only results from floor to ceiling need be exact. A search that is sure to
	// end outside them may stop, with tooMany or any other number outside.
	floor, ceiling int
}

// budget is in cells searched, positions indexed or caves entered: about a second.
const budget = 48 << 20

// tooMany is a number that nobody asked about.
const tooMany core.Answer = "too many"

var errOverBudget = errors.New("this input is too large to run that mistake on")

// unchecked reports whether an error only means that a program could not be run.
func unchecked(err error) bool {
	limits := []error{errOverBudget, ErrUnknown, hill.ErrTooLarge, paths.ErrTooLarge, count.ErrTooLarge}
	return slices.ContainsFunc(limits, func(limit error) bool { return errors.Is(err, limit) })
}

func newRunner(p *core.Puzzle, right RightAnswers) *runner {
	r := &runner{lore: lores[p.Kind], puzzle: p, right: right, ceiling: math.MaxInt}
	r.model = r.newModel(r)
	return r
}

// limitTo lets searches stop once they cannot give an answer.
func (r *runner) limitTo(t typed) {
	switch n := len(t.numbers); {
	case n == 0:
		r.floor, r.ceiling = math.MaxInt, 0
	case t.numbers[n-1].IsInt64():
		r.floor, r.ceiling = int(t.numbers[0].Int64()), int(t.numbers[n-1].Int64())
	default:
		r.floor = math.MaxInt
	}
}

func load(text []byte) (*runner, error) {
	p := new(core.Puzzle)
	if err := p.Load(text); err != nil {
		return nil, err
	}
	return newRunner(p, Solved(p)), nil
}

// run returns what a program answers. Mistakes in reporting need only the right
// answers, so they are checked on an input of any size.
func (r *runner) run(p program, watch work.Watch) (core.Answer, error) {
	switch {
	case p == program{part: p.part}:
		return r.right(p.part, watch)
	case p.otherPart:
		return r.right(3-p.part, watch)
	case p.wrap != exact:
		return r.adjust(p.part, watch, p.wrap.apply)
	case p.countsCells:
		return r.adjust(p.part, watch, func(n *big.Int) { n.Add(n, big.NewInt(1)) })
	case p.simplePaths != once:
		return r.miscountSimplePaths(p.simplePaths, watch)
	case r.spent > budget:
		return "", errOverBudget
	}
	return r.search(p, watch)
}

// adjust changes the right answer to a part, if that is a number.
func (r *runner) adjust(part int, watch work.Watch, change func(*big.Int)) (core.Answer, error) {
	answer, err := r.right(part, watch)
	if n, ok := number(answer); ok {
		change(n)
		return core.Answer(n.String()), nil
	}
	return answer, err
}

func number(a core.Answer) (*big.Int, bool) { return new(big.Int).SetString(string(a), 10) }

// runAll sorts programs by what they answer, up to the first that cannot be run.
func (r *runner) runAll(programs []program, watch work.Watch) (map[core.Answer][]program, error) {
	results := map[core.Answer][]program{}
	for i, p := range programs {
		stage := watch.Step(i, len(programs))
		answer, err := r.run(p, stage)
		if err == nil {
			err = stage.Report(1)
		}
		if err != nil {
			return results, err
		}
		results[answer] = append(results[answer], p)
	}
	return results, nil
}

// An outcome is the programs with one mistake, by what they answer.
type outcome struct {
	results  map[core.Answer][]program
	cutShort bool // some could not be run
}

// runMistakes runs every program with one of some mistakes. Those that search again from
// each start go last, or the first of them could spend the budget of all the others.
func (r *runner) runMistakes(mistakes []Mistake, part int, watch work.Watch) ([]outcome, error) {
	outcomes := make([]outcome, len(mistakes))
	for round, dear := range []bool{false, true} {
		for i, m := range mistakes {
			programs := slices.DeleteFunc(m.programs(part), func(p program) bool { return (p.climber.starts == oneByOne) != dear })
			results, err := r.runAll(programs, watch.Step(round, 2).Step(i, len(mistakes)))
			if err != nil && !unchecked(err) {
				return nil, err
			}
			for answer, earlier := range outcomes[i].results {
				results[answer] = append(earlier, results[answer]...)
			}
			outcomes[i] = outcome{results, outcomes[i].cutShort || err != nil}
		}
	}
	return outcomes, nil
}
