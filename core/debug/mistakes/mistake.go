// Package mistakes says which known mistakes would make a program give a
// particular wrong answer on a particular input. It is the app's own, and may change.
//
// A mistake is data: a change to the description of a correct program. A wrong
// rule is run by the general searches of packages hill and paths. A wrong habit,
// whose result depends on the order of the program's own steps, is acted out.
//
// [Explain] starts from one answer, [Agreeing] from many runs, and [Show] finds
// the step at which a mistake first goes wrong.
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
	vary   []variation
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
	climber     climber

	walk        paths.Rules
	simplePaths simplePaths
	wrap        wrap
	caver       caver
}

// A variation turns a program into each way of writing it that can change what
// a mistake gives, such as each order of the four neighbours.
type variation func(program) []program

// oneOf returns the variation that sets a field to each of some values.
func oneOf[T any](field func(*program) *T, values ...T) variation {
	return func(p program) (all []program) {
		for _, value := range values {
			*field(&p) = value
			all = append(all, p)
		}
		return all
	}
}

// programs returns every program for a part that has this mistake and no other.
func (m *Mistake) programs(part int) []program {
	if m.Part != 0 && m.Part != part {
		return nil
	}
	all := []program{{part: part}}
	if m.change != nil {
		m.change(&all[0])
	}
	for _, vary := range m.vary {
		var varied []program
		for _, p := range all {
			varied = append(varied, vary(p)...)
		}
		all = varied
	}
	return all
}

// isHabit reports whether a program has to be acted out.
func (p program) isHabit() bool { return p.climber != climber{} || p.caver != caver{} }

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
