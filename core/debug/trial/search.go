package trial

import (
	"cmp"
	"iter"
	"slices"

	"daytwelve/core/debug/trial/inputs"
)

// find returns the best failing input, shrunk and confirmed, or nil.
func (t *trial) find() *finding {
	alike, other := t.search()
	if alike == nil && other == nil {
		t.tryLarge()
	}
	if alike == nil && t.wanted() != (fault{}) && !t.isNearEnough(other) {
		alike = t.large
	}
	var found *finding
	if alike != nil {
		found = t.settle(alike)
	}
	// A small input that fails in another way is more use than a large one, unless all fail.
	if other != nil && (found == nil || !found.Small && slices.ContainsFunc(t.tried, t.isSolved)) {
		return cmp.Or(t.settle(other), found)
	}
	return found
}

// wanted returns the fault to look for: that of the large input. To be slow on that is none.
func (t *trial) wanted() fault {
	if t.large == nil || t.large.Ending == Hung {
		return fault{}
	}
	return t.judge(t.large)
}

// search returns the first small input that fails as the user's does, or fails
// at all if that one passes; and the first that fails in another way.
func (t *trial) search() (alike, other *result) {
	t.large = t.own
	allowed := t.begin("Trying small awkward inputs", 0.7, 2*t.Patience, 40, 400)
	hangs := 0
	for in := range t.probes() {
		r := t.try(in, t.limit())
		if r.Ending == Hung {
			hangs++
			r = t.try(in, max(t.Patience, t.limit()))
		}
		switch want := t.wanted(); {
		case t.judge(r) == fault{}:
		case want == fault{} || t.shows(r, want):
			return r, other
		case other == nil || t.isNearEnough(r) && !t.isNearEnough(other):
			other = r
		}
		if !allowed() || hangs > 2 || r.Ending == Hung || len(t.tried) > 30 && t.isNearEnough(other) {
			break
		}
	}
	return nil, other
}

// isNearEnough reports whether an ordinary input is wrong in the same part as the
// large one. A bug that forces a detour on a large map leaves no way on a small one.
func (t *trial) isNearEnough(r *result) bool {
	want := t.wanted()
	return r != nil && want.part != 0 && t.judge(r).part == want.part && t.isOrdinary(r.Input) && slices.ContainsFunc(t.tried, t.isSolved)
}

// probes yields the inputs to try. Those that look like the user's come first, so
// that a real bug is found before a harmless assumption.
func (t *trial) probes() iter.Seq[inputs.Input] {
	var ordinary, odd []inputs.Input
	for _, test := range t.puzzle.Tests() {
		if t.isOrdinary(test.Input) {
			ordinary = append(ordinary, test.Input)
		} else {
			odd = append(odd, test.Input)
		}
	}
	anything := func(inputs.Input) bool { return true }
	rounds := []iter.Seq[inputs.Input]{
		slices.Values([]inputs.Input{inputs.Tiniest(t.puzzle)}),
		slices.Values(ordinary),
		inputs.Random(t.puzzle, 12, t.isOrdinary),
		slices.Values(odd),
		inputs.Random(t.puzzle, 13, anything),
		inputs.Random(t.puzzle, 40, t.isOrdinary),
		inputs.Random(t.puzzle, 60, anything),
		inputs.Random(t.puzzle, 100, anything),
	}
	return func(yield func(inputs.Input) bool) {
		for _, round := range rounds {
			for in := range round {
				if !yield(in) {
					return
				}
			}
		}
	}
}

// tryLarge gives the program time for an input of real size, once it has passed the small ones.
func (t *trial) tryLarge() {
	switch {
	case t.wanted() != fault{}:
	case t.own == nil || t.own.Small:
		t.stage = "Running it on an input of real size"
		t.large = t.try(t.puzzle.Realistic(), t.Patience)
	case t.own.Ending == Hung:
		t.stage = "Giving it longer on your input"
		t.try(t.own.Input, 10*t.Patience)
	}
}

// A finding is a result that has failed twice.
type finding struct {
	*result
	fault    fault
	fromOwn  bool // it is the user's input, or was cut from it
	unsteady bool // the runs did not all agree
}

// settle shrinks a failing input, and returns it if it fails a second time. A
// program that fails only now and then gets a few chances.
func (t *trial) settle(r *result) *finding {
	f := t.judge(r)
	if want := t.wanted(); want != (fault{}) && t.shows(r, want) {
		f = want
	}
	switch f {
	case fault{}:
		return nil // the layout has been learnt better since
	case fault{ending: Hung}:
		return &finding{result: r, fault: f} // search ran it twice, and each step of shrinking would be a wait
	}
	smallest := t.shrink(r, f)
	t.stage, t.done = "Running it again to be sure", 0.98
	for _, first := range slices.Compact([]*result{smallest, r}) {
		for attempt := range 4 {
			second := t.execute(first.Input, max(t.Patience, 2*first.Took))
			if t.shows(first, f) && t.judge(second) != (fault{}) {
				return &finding{first, f, r == t.own, attempt > 0 || !slices.Equal(t.answers(second), t.answers(first))}
			}
		}
	}
	return nil
}

func (t *trial) answers(r *result) []string {
	one, _ := t.layout.Answer(r.printed, 1, r.Right[0])
	two, _ := t.layout.Answer(r.printed, 2, r.Right[1])
	return []string{one, two}
}
