package mistakes

import (
	"errors"
	"math/big"
	"slices"
	"strings"
	"sync"

	"daytwelve/core"
	"daytwelve/core/caves/count"
	"daytwelve/core/caves/paths"
	"daytwelve/core/hill"
	"daytwelve/core/words"
	"daytwelve/core/work"
)

// A Doctor runs mistakes on one input, and remembers what they gave.
type Doctor struct {
	puzzle  *core.Puzzle
	shorter *Doctor // of the input without its last line; its puzzle is nil if that is invalid
	results map[program]result
	spent   int // of the budget, in the current diagnosis

	outcomes map[climb][origins]outcome
	starts   func() [origins][]int32
}

type result struct {
	answer core.Answer
	err    error
}

// budget bounds a diagnosis, in cells searched or positions indexed: a few seconds.
const budget = 80 << 20

var errOverBudget = errors.New("this input is too large to run that mistake on")

func tooLarge(err error) bool {
	return slices.ContainsFunc([]error{errOverBudget, hill.ErrTooLarge, paths.ErrTooLarge, count.ErrTooLarge}, func(limit error) bool { return errors.Is(err, limit) })
}

// NewDoctor returns the Doctor of a loaded puzzle.
func NewDoctor(p *core.Puzzle) *Doctor {
	return &Doctor{
		puzzle: p, results: map[program]result{}, outcomes: map[climb][origins]outcome{},
		starts: sync.OnceValue(func() [origins][]int32 { return startsOf(&p.Map) }),
	}
}

// A Match is one mistake, or a pair made together.
type Match []*Mistake

// Name names the mistakes, and says so if they are a pair.
func (m Match) Name() string {
	if len(m) == 1 {
		return m[0].Name
	}
	return "a pair of mistakes: " + m[0].Name + ", and " + m[1].Name
}

// Fix says how to mend the mistakes.
func (m Match) Fix() string {
	var fixes []string
	for _, mistake := range m {
		fixes = append(fixes, mistake.Fix)
	}
	return strings.Join(fixes, " ")
}

// A Diagnosis is what can be said of an answer.
type Diagnosis struct {
	Right     bool
	Verdict   string  // one sentence, which does not give the right answer away
	Matches   []Match // commonest first; pairs only if no single mistake fits
	Unchecked []Match // over the budget on this input
}

// NotChecked names the unchecked mistakes, and counts the unchecked pairs.
func (d Diagnosis) NotChecked() (names []string) {
	for i, m := range d.Unchecked {
		if len(m) > 1 {
			return append(names, words.Plural(len(d.Unchecked)-i, "pair")+" of mistakes")
		}
		names = append(names, m.Name())
	}
	return names
}

// Explain diagnoses an answer to a part, as someone typed it.
func (d *Doctor) Explain(part int, typed string, watch work.Watch) (Diagnosis, error) {
	meanings, err := readAnswer(typed, d.puzzle.Kind)
	if err != nil {
		return Diagnosis{}, err
	}
	d.spent = 0
	right, err := d.run(program{part: part}, watch)
	if err != nil {
		return Diagnosis{}, err
	}
	if slices.Contains(meanings, right) {
		return Diagnosis{Right: true, Verdict: "That is the right answer, so there is no mistake to find."}, nil
	}

	var found Diagnosis
	singles, pairs := candidates(d.puzzle.Kind, part)
	for _, tried := range [][]Match{singles, pairs} {
		if err := d.match(&found, part, tried, meanings, watch); err != nil {
			return Diagnosis{}, err
		}
		if len(found.Matches) > 0 {
			break
		}
	}
	found.Verdict = verdict(found, meanings[len(meanings)-1], right)
	return found, nil
}

// Singles returns the single mistakes that would give an answer to a part.
func (d *Doctor) Singles(part int, typed string, watch work.Watch) ([]Match, error) {
	meanings, err := readAnswer(typed, d.puzzle.Kind)
	if err != nil {
		return nil, err
	}
	var found Diagnosis
	singles, _ := candidates(d.puzzle.Kind, part)
	err = d.match(&found, part, singles, meanings, watch)
	return found.Matches, err
}

// match adds those of tried that give one of the meanings, the first meaning first.
func (d *Doctor) match(found *Diagnosis, part int, tried []Match, meanings []core.Answer, watch work.Watch) error {
	giving := map[core.Answer][]Match{}
	for i, m := range tried {
		stage := watch.Span(float64(i)/float64(len(tried)), float64(i+1)/float64(len(tried)))
		answer, err := d.run(programOf(part, m...), stage)
		switch {
		case tooLarge(err):
			found.Unchecked = append(found.Unchecked, m)
		case err != nil:
			return err
		default:
			giving[answer] = append(giving[answer], m)
		}
		if err := stage.Report(1); err != nil {
			return err
		}
	}
	for _, meaning := range meanings {
		found.Matches = append(found.Matches, giving[meaning]...)
	}
	return nil
}

// candidates returns the mistakes that can affect a part, and the pairs of them
// that make a new program.
func candidates(kind core.Kind, part int) (singles, pairs []Match) {
	seen, catalogue := map[program]bool{}, Catalogue(kind)
	for i := range catalogue {
		if m := &catalogue[i]; m.Part == 0 || m.Part == part {
			singles, seen[programOf(part, m)] = append(singles, Match{m}), true
		}
	}
	for i, second := range singles {
		for _, first := range singles[:i] {
			a, b := first[0], second[0]
			if p := programOf(part, a, b); !seen[p] && p == programOf(part, b, a) {
				pairs, seen[p] = append(pairs, Match{a, b}), true
			}
		}
	}
	return singles, pairs
}

func verdict(found Diagnosis, given, right core.Answer) string {
	mine, isNumber := new(big.Int).SetString(string(given), 10)
	truth, rightIsNumber := new(big.Int).SetString(string(right), 10)
	how := "That is wrong"
	if isNumber && rightIsNumber {
		if how = "That is too low"; mine.Cmp(truth) > 0 {
			how = "That is too high"
		}
	}
	switch n := len(found.Matches); {
	case n == 0 && len(found.Unchecked) > 0:
		return how + ", and none of the mistakes that could be checked gives it."
	case n == 0:
		return how + ", and no known mistake gives it."
	case len(found.Matches[0]) > 1:
		return how + ". No single known mistake gives it, but " + words.Plural(n, "pair") + " of them would give this number."
	default:
		return how + ". " + words.Plural(n, "known mistake") + " would give this number."
	}
}
