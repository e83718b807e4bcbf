package mistakes

import (
	"slices"

	"daytwelve/core"
	"daytwelve/core/work"
)

// A Run is what a program gave for one part of one input.
type Run struct {
	Input  []byte
	Part   int
	Result string // its answer, in any form that Explain reads; or Hung or Crashed
}

// A witness is a run, ready to be compared with programs.
type witness struct {
	*runner
	part   int
	given  reading
	silent bool // it gave no answer
	wrong  bool
}

// accepts reports whether a program with this result could have made the run.
// One that finds no route, or infinitely many paths, often hangs or crashes.
func (w witness) accepts(result core.Answer) bool {
	return w.given.means(result) || w.silent && (result == core.NoRoute || result == core.Infinite || result == Crashed)
}

// Agreeing returns the known mistakes that would give the result of every run,
// commonest first. All the inputs must be of one puzzle. A program may have the
// mistake in one part and be right in the other. None is named unless some run is
// wrong and some run gave an answer.
func Agreeing(runs []Run, watch work.Watch) ([]*Mistake, error) {
	runs = slices.Clone(runs)
	slices.SortStableFunc(runs, func(a, b Run) int { return len(a.Input) - len(b.Input) }) // small inputs rule most out
	var byPart [3][]witness
	var catalogue []Mistake
	for _, run := range runs {
		w, err := newWitness(run, watch.Span(0, 0))
		if err != nil {
			return nil, err
		}
		byPart[w.part] = append(byPart[w.part], w)
		if !w.silent {
			catalogue = w.mistakes
		}
	}
	for _, witnesses := range byPart {
		takeLiterally(witnesses)
	}
	faulty := slices.DeleteFunc(byPart[:], func(part []witness) bool {
		return !slices.ContainsFunc(part, func(w witness) bool { return w.wrong })
	})

	var found []*Mistake
	for i := range catalogue {
		agrees := len(faulty) > 0
		for _, witnesses := range faulty {
			left, err := survivors(catalogue[i].programs(witnesses[0].part), witnesses, watch.Step(i, len(catalogue)).Span(0, 0))
			if err != nil {
				return nil, err
			}
			agrees = agrees && len(left) > 0
		}
		if agrees {
			found = append(found, &catalogue[i])
		}
	}
	return found, nil
}

// takeLiterally withdraws the reading of a number as "no route" if the number keeps
// changing. A program that finds no route prints the value that it began with.
func takeLiterally(witnesses []witness) {
	const mostStandIns = 2
	standIns := map[core.Answer]bool{}
	for _, w := range witnesses {
		if number := w.given.number(); number != "" && w.given.means(core.NoRoute) {
			standIns[number] = true
		}
	}
	if len(standIns) <= mostStandIns {
		return
	}
	for i, w := range witnesses {
		if number := w.given.number(); number != "" {
			witnesses[i].given = reading{meanings: []core.Answer{number}}
		}
	}
}

// number returns the number that was given, if one was.
func (r reading) number() core.Answer {
	if len(r.meanings) == 0 || !r.isNumber() {
		return ""
	}
	return r.meanings[0]
}

func newWitness(run Run, watch work.Watch) (witness, error) {
	r, err := load(run.Input)
	if err != nil {
		return witness{}, err
	}
	right, err := r.right(run.Part, watch)
	if err != nil {
		return witness{}, err
	}
	t, err := readAnswer(run.Result)
	if err != nil {
		t = typed{symptom: Crashed}
	}
	r.limitTo(t)
	w := witness{runner: r, part: run.Part, given: r.meanings(t), silent: t.symptom != ""}
	w.wrong = !w.given.means(right)
	return w, nil
}

// survivors returns the programs that every witness accepts. One that cannot be
// run on some input is not known to agree.
func survivors(programs []program, witnesses []witness, watch work.Watch) ([]program, error) {
	for _, w := range witnesses {
		results, err := w.runAll(programs, watch)
		if err != nil && !unchecked(err) {
			return nil, err
		}
		programs = nil
		for result, giving := range results {
			if w.accepts(result) {
				programs = append(programs, giving...)
			}
		}
	}
	return programs, nil
}
