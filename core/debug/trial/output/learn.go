package output

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"daytwelve/core"
)

// A Lesson is what a program printed for an input whose answers are known, and differ.
type Lesson struct {
	*Printed
	Right [2]core.Answer
	Input string
}

// A candidate is a place, and how it did in the lessons.
type candidate struct {
	place
	values  []value // one for each lesson that has it
	last    *Printed
	matches [2]int     // how many different right answers it gave
	misses  [2]int     // how many lessons had something else there, or nothing
	error   [2]float64 // the sum of its distances from the right answers, as logarithms
}

// Learn returns the layout that fits the lessons best. If only is a part, the
// program is known to print that part, and the other is left out.
//
// The evidence for a place, from the strongest: it is always right; its label
// names the part; it is right now and then; it is where people put an answer.
func Learn(lessons []Lesson, only int) (layout Layout) {
	all := candidates(lessons)
	var claimed []*candidate
	claim := func(i int, keep func(*candidate) bool) {
		if layout[i].places != nil || only == 2-i {
			return
		}
		best := bestFor(i, filter(all, func(c *candidate) bool { return keep(c) && !slices.ContainsFunc(claimed, c.coincides) }))
		for _, c := range best {
			layout[i].places = append(layout[i].places, c.place)
		}
		claimed = append(claimed, best[:min(1, len(best))]...)
	}
	for i := range layout {
		claim(i, func(c *candidate) bool { return c.misses[i] == 0 && c.matches[i] > 1 && c.first().part != 2-i })
	}
	for i := range layout {
		claim(i, func(c *candidate) bool { return c.first().part == i+1 && c.looksLikeAnswer(len(lessons)) })
	}
	for i := range layout {
		claim(i, func(c *candidate) bool {
			// Among the many numbers of a log, one is right now and then by chance.
			often := c.isSteady(lessons) || 2*c.misses[i] < len(lessons)
			return often && c.matches[i] > 1 && c.matches[i] >= c.matches[1-i] && !c.isLogged(lessons)
		})
	}
	for i, guess := range guesses(all, claimed, layout, lessons, only) {
		if guess != nil {
			layout[i].Guessed = true
			claim(i, func(c *candidate) bool { return c == guess })
		}
	}
	return layout
}

func candidates(lessons []Lesson) (all []*candidate) {
	seen := map[place]bool{}
	for _, lesson := range lessons {
		for _, at := range lesson.places {
			if !seen[at] {
				seen[at] = true
				all = append(all, score(at, lessons))
			}
		}
	}
	return all
}

func score(at place, lessons []Lesson) *candidate {
	c := &candidate{place: at}
	var matched [2][]core.Answer
	for _, lesson := range lessons {
		v, ok := lesson.at(at)
		if ok {
			c.values, c.last = append(c.values, v), lesson.Printed
		}
		for i, right := range lesson.Right {
			c.error[i] += math.Abs(math.Log(size(v.answer) / size(right)))
			if v.answer != right {
				c.misses[i]++
			} else if !slices.Contains(matched[i], right) {
				matched[i] = append(matched[i], right)
			}
		}
	}
	c.matches = [2]int{len(matched[0]), len(matched[1])}
	return c
}

// size returns an answer as a number of at least 1.
func size(answer core.Answer) float64 {
	n, _ := strconv.ParseFloat(string(answer), 64)
	return min(max(n, 1), 1e30)
}

// bestFor returns the candidates that were wrong least often. Of those that were
// never right it returns the nearest alone.
func bestFor(i int, from []*candidate) []*candidate {
	if len(from) == 0 {
		return nil
	}
	best := from[0]
	for _, c := range from {
		if c.misses[i] < best.misses[i] || c.misses[i] == best.misses[i] && c.error[i] < best.error[i] {
			best = c
		}
	}
	if best.matches[i] < 2 {
		return []*candidate{best}
	}
	return filter(from, func(c *candidate) bool {
		return c.misses[i] == best.misses[i] && c.error[i] == best.error[i] && (c.coincides(best) || c.label == best.label && c.misses[i] > 0)
	})
}

func filter(all []*candidate, keep func(*candidate) bool) []*candidate {
	return slices.DeleteFunc(slices.Clone(all), func(c *candidate) bool { return !keep(c) })
}

func (c *candidate) first() value { return c.values[0] }

// position returns the index of the candidate's value in the last lesson that had it.
func (c *candidate) position() int { return c.last.index[c.place] }

// coincides reports whether two places are two names for one value.
func (c *candidate) coincides(other *candidate) bool {
	i, ok := other.last.index[c.place]
	return ok && i == other.position() && other.last.values[c.scanner][i] == other.last.values[other.scanner][i]
}

func (c *candidate) varies() bool {
	return slices.ContainsFunc(c.values, func(v value) bool { return v.answer != c.first().answer })
}

var aside = regexp.MustCompile(`visit|seen|explor|expand|iterat|node|queue|row|col|width|height|size|line|cell|call|depth|edge|cave|input|example|sample|test|expect|[(\[]$|^,$`)

func (c *candidate) looksLikeAnswer(lessons int) bool {
	v := c.first()
	label := strings.ToLower(v.label)
	return !c.anyLabel && 2*len(c.values) > lessons && !v.crowded && (c.varies() || v.isBlank()) &&
		(!aside.MatchString(label) || answerWords.MatchString(label) && !strings.HasSuffix(label, "("))
}
