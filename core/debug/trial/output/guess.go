package output

import (
	"regexp"
	"slices"
	"strings"
)

// A value that is never right and has no label that names a part may be a wrong
// answer, or no answer at all. It is taken for one only where people put answers.

var answerWords = regexp.MustCompile(`answer|result|solution|steps|paths|routes|shortest|fewest|distance|ways`)

// guesses returns a place for each part that has none, or nil.
func guesses(all, claimed []*candidate, layout Layout, lessons []Lesson, only int) (guess [2]*candidate) {
	var open []*candidate
	for _, c := range all {
		if c.looksLikeAnswer(len(lessons)) && c.isSteady(lessons) && !c.measuresInput(lessons) && !slices.ContainsFunc(slices.Concat(claimed, open), c.coincides) {
			open = append(open, c)
		}
	}
	if slices.ContainsFunc(open, (*candidate).varies) || len(claimed) > 0 {
		open = filter(open, func(c *candidate) bool { return !c.isStrayNone() })
	}
	if worded := filter(open, (*candidate).isWorded); len(worded) > 0 {
		open = worded
	}
	slices.SortStableFunc(open, func(a, b *candidate) int { return a.position() - b.position() })

	switch n := len(open); {
	case n == 0 || len(claimed) == 2 || only != 0 && len(claimed) == 1:
	case only != 0:
		guess[only-1] = open[max(0, n-3+only)]
	case len(claimed) == 1 && layout.Prints(1):
		guess[1] = partner(open[n-1], claimed[0], open[n-1].position() > claimed[0].position() && !open[n-1].isLogged(lessons))
	case len(claimed) == 1:
		guess[0] = partner(open[n-1], claimed[0], open[n-1].position() < claimed[0].position() && !open[n-1].overshoots(lessons) && !open[n-1].isLogged(lessons))
	case n > 1 && open[n-2].resembles(open[n-1]) && !open[n-2].isLogged(lessons):
		guess = [2]*candidate{open[n-2], open[n-1]}
	case open[n-1].error[1] < open[n-1].error[0]:
		guess[1] = open[n-1]
	default:
		guess[0] = open[n-1]
	}
	return guess
}

// partner returns c if it could be the other half of a pair of answers.
func partner(c, known *candidate, inOrder bool) *candidate {
	if inOrder && c.resembles(known) {
		return c
	}
	return nil
}

func (c *candidate) isWorded() bool { return answerWords.MatchString(strings.ToLower(c.first().label)) }

func (c *candidate) resembles(other *candidate) bool {
	bare := func(c *candidate) string { return strings.Trim(c.first().label, "([{,;:12") }
	return bare(c) == bare(other) || c.isWorded() && other.isWorded()
}

// isStrayNone is true of what print(main()) adds after the answers.
func (c *candidate) isStrayNone() bool {
	text := c.first().text
	return c.label == "" && !c.varies() && (text == "None" || text == "undefined")
}

// isSteady is false of the lines of a log, whose number depends on the input, but for the last.
func (c *candidate) isSteady(lessons []Lesson) bool {
	beyond := place{c.scanner, c.anyLabel, c.label, reach - 1}
	return c.nth == -1 || !slices.ContainsFunc(lessons, func(l Lesson) bool {
		_, ok := l.at(beyond)
		return ok
	})
}

// isLogged is true of a labelled line that comes more or fewer times with
// the input, and is followed by another kind. Such a log often holds an answer
// by chance: the line for S among part 2's starts, or the last round of a search.
func (c *candidate) isLogged(lessons []Lesson) bool {
	return slices.ContainsFunc(c.values, func(v value) bool {
		counts, followed := map[int]bool{}, false
		for _, l := range lessons {
			n, last := 0, ""
			for _, other := range l.values[c.scanner] {
				if other.timing {
					continue
				}
				last = other.label
				if last == v.label {
					n++
				}
			}
			if n > 0 {
				counts[n], followed = true, followed || last != v.label
			}
		}
		return v.label != "" && v.part == 0 && len(counts) > 1 && followed
	})
}

// measuresInput reports whether the value is always a count of the input's bytes, lines, columns, cells or names.
func (c *candidate) measuresInput(lessons []Lesson) bool {
	return !slices.ContainsFunc(lessons, func(l Lesson) bool {
		v, ok := l.at(c.place)
		lines, width := strings.Count(l.Input, "\n"), strings.Index(l.Input, "\n")
		names := slices.Compact(slices.Sorted(strings.FieldsSeq(strings.ReplaceAll(l.Input, "-", " "))))
		sizes := []int{len(l.Input), len(l.Input) - 1, lines, width, lines * width, len(names)}
		return !ok || !slices.Contains(sizes, int(size(v.answer)))
	})
}

// overshoots reports whether the value always lies beyond part 2's answer, seen
// from part 1's. That is working for part 2, not a try at part 1.
func (c *candidate) overshoots(lessons []Lesson) bool {
	return !slices.ContainsFunc(lessons, func(l Lesson) bool {
		v, ok := l.at(c.place)
		one, two := size(l.Right[0]), size(l.Right[1])
		return !ok || v.isBlank() || (size(v.answer)-two)*(two-one) < 0
	})
}
