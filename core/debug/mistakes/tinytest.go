package mistakes

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"daytwelve/core"
)

// A Test is a tiny input on which a suspect gives a wrong answer, and if
// possible one that no other suspect gives.
type Test struct {
	Input        string
	Right, Wrong string
	Advice       string // one or two sentences
}

// A sample is what every suspect gives on one tiny input.
type sample struct {
	input   string
	right   core.Answer
	results [][]core.Answer // for each suspect, sorted
}

// addTests picks each suspect's test from the examples of all the mistakes. The
// one with billions of paths serves only those that need so many.
func (r *runner) addTests(suspects []Suspect, secrets []core.Answer) {
	if len(suspects) == 0 {
		return
	}
	var samples []sample
	for _, m := range r.mistakes {
		known := slices.ContainsFunc(samples, func(s sample) bool { return s.input == m.Example })
		needed := m.Example != manyRooms || slices.ContainsFunc(suspects, func(s Suspect) bool { return s.example == manyRooms })
		if !known && needed {
			samples = append(samples, sampleOf(m.Example, suspects))
		}
	}
	for _, spare := range r.spares {
		samples = append(samples, sampleOf(spare, suspects))
	}
	chosen := make([]sample, len(suspects))
	for i := range suspects {
		chosen[i] = slices.MinFunc(samples, func(a, b sample) int { return a.penalty(suspects, i, secrets) - b.penalty(suspects, i, secrets) })
	}
	for i := range suspects {
		suspects[i].Test = testOf(suspects, chosen, i)
	}
}

func sampleOf(example string, suspects []Suspect) sample {
	tiny, _ := load([]byte(example)) // every example is valid, and small enough for every program
	s := sample{input: example}
	s.right, _ = tiny.right(suspects[0].Part, nil)
	tiny.ceiling = 10_000
	for _, suspect := range suspects {
		results, _ := tiny.runAll(suspect.programs, nil)
		s.results = append(s.results, slices.SortedFunc(maps.Keys(results), byValue))
	}
	return s
}

func byValue(a, b core.Answer) int {
	if len(a) != len(b) {
		return len(a) - len(b)
	}
	return strings.Compare(string(a), string(b))
}

func (s sample) wrong(suspect int) []core.Answer {
	return slices.DeleteFunc(slices.Clone(s.results[suspect]), func(a core.Answer) bool { return a == s.right })
}

// alike returns the other suspects that can give the same wrong answer as one.
func (s sample) alike(suspect int) (others []int) {
	for other, results := range s.results {
		if other != suspect && slices.ContainsFunc(s.wrong(suspect), func(a core.Answer) bool { return slices.Contains(results, a) }) {
			others = append(others, other)
		}
	}
	return others
}

// penalty is lowest for the best test of a suspect. Its terms are in order of weight.
func (s sample) penalty(suspects []Suspect, i int, secrets []core.Answer) (penalty int) {
	wrong := s.wrong(i)
	for _, term := range []int{
		oneIf(len(wrong) == 0 || slices.Contains(wrong, tooMany)),
		oneIf(slices.Contains(secrets, s.right) || slices.ContainsFunc(wrong, func(a core.Answer) bool { return slices.Contains(secrets, a) })),
		oneIf(len(wrong) < len(s.results[i])), // some ways of writing it would pass
		len(s.alike(i)),
		len(wrong),
		oneIf(s.input != suspects[i].example),
	} {
		penalty = penalty<<5 + min(term, 31)
	}
	return penalty
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// testOf puts a suspect's chosen sample into words. Some mistakes fail wherever
// another does, so the two can only be told apart by the test of the wider one.
func testOf(suspects []Suspect, chosen []sample, i int) *Test {
	s := chosen[i]
	var wrong, same, wider []string
	for _, answer := range s.wrong(i) {
		wrong = append(wrong, string(answer))
	}
	for _, other := range s.alike(i) {
		if name := "“" + suspects[other].Name + "”"; len(chosen[other].wrong(i)) == 0 {
			wider = append(wider, name)
		} else {
			same = append(same, name)
		}
	}
	t := &Test{Input: s.input, Right: string(s.right), Wrong: either(wrong)}
	does, bug := "prints "+t.Wrong, "this is your bug"
	switch t.Wrong {
	case string(core.NoRoute):
		does = "finds no route"
	case string(core.Infinite):
		does = Hung
	case Crashed:
		does = Crashed
	}
	if same != nil {
		bug = "your bug is " + either(append([]string{"this"}, same...))
	}
	if wider != nil {
		bug += ", unless it also fails the test of " + either(wider)
	}
	t.Advice = fmt.Sprintf("If your program %s for part %d here, %s. The right answer is %s.", does, suspects[i].Part, bug, s.right)
	return t
}

// either writes "a", "a or b", "a, b or c".
func either(choices []string) string {
	last := len(choices) - 1
	if last < 1 {
		return strings.Join(choices, "")
	}
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}
