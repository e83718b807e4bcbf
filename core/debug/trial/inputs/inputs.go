// Package inputs makes the small inputs on which someone's program is tried, and
// makes inputs smaller. It is the app's own, and may change.
//
// Every input keeps the promises of its puzzle, so a right program passes them
// all. Many programs also lean on what every real input happens to have, such as
// S on the left edge: an input that departs from that lists its [Input.Oddities].
package inputs

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"daytwelve/core"
)

// An Input is a clean text that keeps its puzzle's promises.
type Input struct {
	Text     string         // each line ends in \n
	Right    [2]core.Answer // both are numbers
	Size     string         // in words
	Small    bool           // few enough cells or passages to follow by hand
	Oddities []string
}

// A Puzzle is what differs between hills and caves.
type Puzzle interface {
	// Clean writes a loaded input plainly, or says why no program need solve it.
	Clean(p *core.Puzzle) (text, flaw string)
	// Example returns the first example of the puzzle's text.
	Example() string
	// Realistic returns an input of the size and look of a real one.
	Realistic() Input
	// Tests returns the short test set.
	Tests() []Test
	// Cuts returns the ways to make an input smaller or plainer.
	Cuts() []Cut
	// Other returns the other puzzle.
	Other() Puzzle
	// Kind says which puzzle this is.
	Kind() core.Kind

	tiniest() string
	// random returns a text that may break a promise. It is larger as scale goes from 0 to 1.
	random(r *rand.Rand, scale float64) string
	// describe fills in Size, Small and Oddities.
	describe(in *Input, p *core.Puzzle)
}

// A Cut divides a text into n pieces, and returns a way to write it without some.
type Cut func(text string) (n int, without func(from, to int) string)

// A Test is an input of the short test set.
type Test struct {
	Input
	Probes string
}

// Of returns the Puzzle of a kind.
func Of(kind core.Kind) Puzzle {
	return map[core.Kind]Puzzle{core.Hill: hills{}, core.Caves: systems{}}[kind]
}

// Read returns a clean text as an Input, if it is one of the puzzle's and keeps its promises.
func Read(puzzle Puzzle, text string) (Input, bool) {
	var p core.Puzzle
	if p.Load([]byte(text)) != nil || p.Kind != puzzle.Kind() {
		return Input{}, false
	}
	if _, flaw := puzzle.Clean(&p); flaw != "" {
		return Input{}, false
	}
	in := Input{Text: text}
	for i := range in.Right {
		answer, err := p.Answer(i+1, true, nil)
		if err != nil {
			return Input{}, false
		}
		in.Right[i] = answer
	}
	puzzle.describe(&in, &p)
	return in, true
}

// must reads a text of this package's own.
func must(puzzle Puzzle, text string) Input {
	in, ok := Read(puzzle, text)
	if !ok {
		panic("inputs: this breaks a promise:\n" + text)
	}
	return in
}

// Tiniest returns about the smallest input that looks like a real one.
func Tiniest(puzzle Puzzle) Input { return must(puzzle, puzzle.tiniest()) }

// Random yields n small inputs that are wanted, the same ones every time, from
// the smallest to the largest.
func Random(puzzle Puzzle, n int, wanted func(Input) bool) iter.Seq[Input] {
	const attempts = 400
	return func(yield func(Input) bool) {
		r := rand.New(rand.NewPCG(12, uint64(n)))
		for i := range n {
			for range attempts {
				in, ok := Read(puzzle, puzzle.random(r, float64(i)/float64(n)))
				if !ok || !in.Small || !wanted(in) {
					continue
				}
				if !yield(in) {
					return
				}
				break
			}
		}
	}
}

// OdderThan returns the oddities that an input has and another lacks.
func (in Input) OdderThan(other Input) []string {
	return slices.DeleteFunc(slices.Clone(in.Oddities), func(odd string) bool { return slices.Contains(other.Oddities, odd) })
}

func (in *Input) oddIf(odd bool, how string) {
	if odd {
		in.Oddities = append(in.Oddities, how)
	}
}

func joinLines(lines []string) string { return strings.Join(lines, "\n") + "\n" }

// cutLines is the Cut that takes out whole lines.
func cutLines(text string) (int, func(from, to int) string) {
	lines := strings.Fields(text)
	return len(lines), func(from, to int) string { return joinLines(slices.Concat(lines[:from], lines[to:])) }
}
