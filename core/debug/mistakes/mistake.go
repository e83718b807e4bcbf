// Package mistakes says which known mistakes would make a program give a
// particular wrong answer on a particular input.
//
// A mistake is data: a change to the description of a correct program, which
// the general searches of packages hill and paths then run.
package mistakes

import (
	"daytwelve/core"
	"daytwelve/core/caves/paths"
	"daytwelve/core/hill"
)

// A Mistake is one way in which people get a puzzle wrong.
type Mistake struct {
	Name, Fix string
	Part      int    // the only part that it affects, or 0
	Example   string // a tiny input on which it gives a wrong answer

	change func(*program)
}

// A program describes a solution. With only part set, it is a correct one.
type program struct {
	part            int
	otherPart       bool
	withoutLastLine bool

	ground      hill.Rules
	fromTopLeft bool
	forgetsS    bool
	stopsAtZ    bool
	countsCells bool
	unreachable core.Answer // if not empty, what an unreachable a scores

	walk        paths.Rules
	simplePaths simplePaths
	wrap        wrap
}

// simplePaths says how often part 2 counts the paths of part 1.
type simplePaths uint8

const (
	once simplePaths = iota
	perSmallCave
	leftOut
)

type wrap uint8

const (
	exact wrap = iota
	signed32
	unsigned32
)

// Catalogue returns the known mistakes of a puzzle, those thought commonest first.
func Catalogue(kind core.Kind) []Mistake {
	if kind == core.Hill {
		return hillMistakes
	}
	return caveMistakes
}

// programOf returns the program that has these mistakes.
func programOf(part int, mistakes ...*Mistake) program {
	p := program{part: part}
	for _, m := range mistakes {
		m.change(&p)
	}
	return p
}

// Demonstrate returns the right answer to a part of the mistake's Example, and
// the answer that the mistake gives.
func (m *Mistake) Demonstrate(part int) (right, wrong core.Answer, err error) {
	var p core.Puzzle
	if err := p.Load([]byte(m.Example)); err != nil {
		return "", "", err
	}
	if right, err = p.Answer(part, false, nil); err != nil {
		return "", "", err
	}
	wrong, err = NewDoctor(&p).run(programOf(part, m), nil)
	return right, wrong, err
}

func otherPart(example string) Mistake {
	return Mistake{
		Name: "the other part's answer", Example: example,
		Fix:    "Check which part's rules your program runs, and which number it prints.",
		change: func(p *program) { p.otherPart = true },
	}
}

func lastLineDropped(example string) Mistake {
	return Mistake{
		Name: "the last line dropped", Example: example,
		Fix:    "Keep the last line even when no newline follows it.",
		change: func(p *program) { p.withoutLastLine = true },
	}
}
