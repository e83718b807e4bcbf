package mistakes

import (
	"fmt"
	"slices"

	"daytwelve/core"
	"daytwelve/core/words"
	"daytwelve/core/work"
)

// A Question is what someone's program gave for a part of a loaded puzzle.
type Question struct {
	Puzzle *core.Puzzle
	Right  RightAnswers
	Part   int
	Answer string // as they typed it

	Hide       bool // nothing shown may give the right answer away
	EitherPart bool // if nothing fits the part, it may be the other one's answer
}

// An Explanation is what can be said of an answer.
type Explanation struct {
	Right      bool
	Verdict    string // does not give the right answer away
	Reading    string // if the answer was not taken literally, how it was
	Suspects   []Suspect
	NotChecked []string // mistakes that are over the budget on this input
}

// A Suspect is a mistake that would give the answer.
type Suspect struct {
	Name, Fix string
	Part      int
	Test      *Test // nil for a usual cause of a hang or a crash, which is not run

	example  string
	programs []program // those with the mistake that give the answer
	result   core.Answer
}

// Explain lists the known mistakes that would give an answer, commonest first.
func Explain(q Question, watch work.Watch) (Explanation, error) {
	r, given, err := q.begin()
	if err != nil {
		return Explanation{}, err
	}
	right, err := q.Right(q.Part, watch.Span(0, 0.5))
	if err != nil {
		return Explanation{}, err
	}
	if given.means(right) {
		return Explanation{Right: true, Verdict: "That is the right answer, so there is no mistake to find.", Reading: given.note}, nil
	}

	var e Explanation
	if err := r.suspect(&e, r.mistakes, q.Part, given, watch.Span(0.5, 0.95)); err != nil {
		return Explanation{}, err
	}
	if e.Suspects == nil && e.NotChecked == nil && q.EitherPart && given.isNumber() {
		rules := slices.DeleteFunc(slices.Clone(r.mistakes), func(m Mistake) bool { return m.vary != nil })
		if err := r.suspect(&e, rules, 3-q.Part, reading{meanings: given.meanings[:1]}, watch.Span(0.95, 1)); err != nil {
			return Explanation{}, err
		}
		e.NotChecked = nil
	}
	if !slices.ContainsFunc(e.Suspects, func(s Suspect) bool { return s.result == given.meanings[0] }) || given.fallback == "" {
		e.Reading = given.note
	}
	r.addTests(e.Suspects, q.secrets())
	e.Verdict = verdict(e, q.Part, given, right)
	for _, c := range r.causes {
		if c.explains(given, q.Part) {
			e.Suspects = append(e.Suspects, Suspect{Name: c.name, Fix: c.fix, Part: q.Part})
			e.Verdict = "These are the usual causes. Each is a guess until you have checked it."
		}
	}
	return e, nil
}

func (q Question) begin() (*runner, reading, error) {
	if q.Part != 1 && q.Part != 2 {
		return nil, reading{}, core.ErrNoPart
	}
	t, err := readAnswer(q.Answer)
	if err != nil {
		return nil, reading{}, err
	}
	r := newRunner(q.Puzzle, q.Right)
	r.limitTo(t)
	return r, r.meanings(t), nil
}

// secrets returns the answers that must not be shown.
func (q Question) secrets() (secrets []core.Answer) {
	for part := 1; part <= 2 && q.Hide; part++ {
		if right, err := q.Right(part, nil); err == nil {
			secrets = append(secrets, right)
		}
	}
	return secrets
}

func (r reading) isNumber() bool {
	_, ok := number(r.meanings[0])
	return ok
}

// suspect adds those of some mistakes that give a meaning, the first meaning first.
func (r *runner) suspect(e *Explanation, mistakes []Mistake, part int, given reading, watch work.Watch) error {
	outcomes, err := r.runMistakes(mistakes, part, watch)
	if err != nil {
		return err
	}
	giving := map[core.Answer][]Suspect{}
	for i, m := range mistakes {
		if outcomes[i].cutShort {
			e.NotChecked = append(e.NotChecked, m.Name)
		}
		for _, meaning := range append(slices.Clip(given.meanings), given.fallback) {
			if programs := outcomes[i].results[meaning]; programs != nil {
				giving[meaning] = append(giving[meaning], Suspect{Name: m.Name, Fix: m.Fix, Part: part, example: m.Example, programs: programs, result: meaning})
				break
			}
		}
	}
	for _, meaning := range given.meanings {
		e.Suspects = append(e.Suspects, giving[meaning]...)
	}
	if e.Suspects == nil {
		e.Suspects = giving[given.fallback]
	}
	return nil
}

func verdict(e Explanation, part int, given reading, right core.Answer) string {
	mine, isNumber := number(given.meanings[0])
	truth, rightIsNumber := number(right)
	how, what := "That is wrong", "result"
	if isNumber && rightIsNumber && e.Reading == "" {
		how, what = "That is too low", "number"
		if mine.Cmp(truth) > 0 {
			how = "That is too high"
		}
	}
	switch n := len(e.Suspects); {
	case n == 0 && len(e.NotChecked) > 0:
		return how + ", and none of the mistakes that could be checked gives it."
	case n == 0:
		return how + ", and no known mistake gives it."
	case e.Suspects[0].Part != part:
		return fmt.Sprintf("%s, and no known mistake gives it in part %d; but %s would give this %s in part %d.", how, part, words.Grouped(n), what, 3-part)
	default:
		return how + ". " + words.Plural(n, "known mistake") + " would give this " + what + "."
	}
}
