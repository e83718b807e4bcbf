package output

import (
	"strings"

	"daytwelve/core"
)

// A Layout says where a program prints the answer to each part.
type Layout [2]struct {
	places []place // equally good; none if the part is not printed
	// Guessed says that the place was never right and has no label that names its part.
	Guessed bool
}

// Answer returns what a run gave for a part, and whether that is the right
// answer. It is empty if nothing stands where the answer should. An answer
// that may be in the part of a long output that was not read is taken to be right.
func (l Layout) Answer(p *Printed, part int, right core.Answer) (got string, isRight bool) {
	for _, at := range l[part-1].places {
		v, ok := p.at(at)
		switch {
		case ok && v.answer == right:
			return v.text, true
		case ok && p.cut && v.part != part && at.nth != -1: // its place may have moved
		case ok && got == "" && v.part != 3-part:
			got = v.text
		}
	}
	return got, got == "" && (p.Has(right) || p.long || p.cut)
}

// Prints reports whether the program prints a part.
func (l Layout) Prints(part int) bool { return l[part-1].places != nil }

// Where says, for people, where a part's answer is printed in an output.
func (l Layout) Where(p *Printed, part int) string {
	at := l[part-1].places[0]
	v, ok := p.at(at)
	switch {
	case ok && v.label != "" && strings.ContainsFunc(strings.ToLower(v.label), func(r rune) bool { return r >= 'a' }):
		return "the value after “" + v.label + "”"
	case len(p.Values()) == 1:
		return "the value that it prints"
	case at.nth >= 0:
		return "the " + [reach]string{"first", "second", "third", "fourth"}[at.nth] + " value that it prints"
	}
	return "the " + [reach]string{"last", "second last", "third last", "fourth last"}[-1-at.nth] + " value that it prints"
}
