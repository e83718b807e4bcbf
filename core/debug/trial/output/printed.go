package output

import (
	"slices"
	"strings"

	"daytwelve/core"
)

// Printed is the output of one run, read.
type Printed struct {
	values [len(scanners)][]value
	places []place       // in order of preference
	index  map[place]int // into the values of the place's scanner
	long   bool          // some of it was not read
	cut    bool          // some of it was not kept
}

// Gap stands where the middle of a very long output was left out.
const Gap = "\n…\n"

// A place says where a value is, in a way that holds from one run to the next.
type place struct {
	scanner  int
	anyLabel bool
	label    string
	nth      int // among the values with that label: from 0, or from -1 at the end
}

// reach is how far from either end of its like a value may be and still have a place.
const reach = 4

// Read reads an output.
func Read(text string) *Printed {
	p := &Printed{index: map[place]int{}, long: strings.Count(text, "\n") > 2*endLines, cut: strings.Contains(text, Gap)}
	for s, scanner := range scanners {
		if s > 0 && !strings.ContainsAny(text, ",_") {
			p.values[s] = p.values[0]
		} else {
			p.values[s] = scan(text, scanner)
		}
		for _, anyLabel := range []bool{false, true} {
			p.addPlaces(s, anyLabel)
		}
	}
	return p
}

func (p *Printed) addPlaces(scanner int, anyLabel bool) {
	groupOf := func(v value) place {
		if anyLabel {
			return place{scanner: scanner, anyLabel: true}
		}
		return place{scanner: scanner, label: v.label}
	}
	total, seen := map[place]int{}, map[place]int{}
	for _, v := range p.values[scanner] {
		if !v.timing {
			total[groupOf(v)]++
		}
	}
	for i, v := range p.values[scanner] {
		if v.timing {
			continue
		}
		group := groupOf(v)
		for _, nth := range []int{seen[group], seen[group] - total[group]} {
			if at := (place{scanner, anyLabel, group.label, nth}); nth >= -reach && nth < reach {
				p.places = append(p.places, at)
				p.index[at] = i
			}
		}
		seen[group]++
	}
}

func (p *Printed) at(where place) (value, bool) {
	i, ok := p.index[where]
	if !ok {
		return value{}, false
	}
	return p.values[where.scanner][i], true
}

// Has reports whether an answer is anywhere in the output, but for grids and lists.
func (p *Printed) Has(answer core.Answer) bool {
	is := func(v value) bool { return v.answer == answer && !v.timing && !v.crowded }
	return slices.ContainsFunc(p.values[0], is) || slices.ContainsFunc(p.values[1], is)
}

// Values returns all that could be an answer, in order.
func (p *Printed) Values() (answers []core.Answer) {
	for _, v := range p.values[0] {
		if !v.timing {
			answers = append(answers, v.answer)
		}
	}
	return answers
}

// FoundNothing reports whether every value is one that stands for "no route".
func (p *Printed) FoundNothing() bool {
	return !slices.ContainsFunc(p.values[0], func(v value) bool { return !v.timing && !v.isBlank() })
}

// Lacks reports whether an answer is surely nowhere in the output.
func (p *Printed) Lacks(answer core.Answer) bool {
	is := func(v value) bool { return v.answer == answer }
	return !p.long && !p.cut && !slices.ContainsFunc(p.values[0], is) && !slices.ContainsFunc(p.values[1], is)
}
