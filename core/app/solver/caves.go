package solver

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"daytwelve/core"
	"daytwelve/core/app/wire"
	"daytwelve/core/caves"
	"daytwelve/core/caves/count"
	"daytwelve/core/words"
	"daytwelve/core/work"
)

// A system is caves, with the use of their passages once that has been needed.
type system struct {
	*core.Puzzle
	usage [2][]float32 // for each part
}

func newSystem(p *core.Puzzle) subject { return &system{Puzzle: p} }

func (c *system) summary() string {
	return "Passage Pathing: " + words.Plural(len(c.System.Big), "cave") + ", " + words.Plural(len(c.System.Passages), "passage")
}

func (c *system) answer(q wire.Question, watch work.Watch) (wire.Answer, error) {
	answer, err := c.Answer(q.Part, true, watch)
	if errors.Is(err, count.ErrTooLarge) {
		return wire.Answer{Refused: true, Slow: errors.Is(err, count.ErrTooSlow), Note: err.Error()}, nil
	}
	reply := wire.Answer{Value: string(answer)}
	if loop, ok := c.Loop(q.Part); ok {
		reply.Note = c.System.DescribeLoop(loop)
	}
	return reply, err
}

// total returns the number of paths of a finite part, which is counted unless it is known.
func (c *system) total(part int, known string, watch work.Watch) (*big.Int, error) {
	if total, ok := new(big.Int).SetString(known, 10); ok {
		return total, nil
	}
	return c.Paths(part, watch)
}

func (c *system) inspect(at wire.Inspection, watch work.Watch) (wire.Lines, error) {
	s, i := &c.System, at.Target.Index
	var heading string
	var match func([2]int32) bool
	switch {
	case at.Target.Kind == "cave" && uint(i) < uint(len(s.Big)):
		heading, match = s.Name(i), func(p [2]int32) bool { return slices.Contains(p[:], i) }
		if s.Big[i] {
			heading += ", a big cave"
		} else if i > caves.End {
			heading += ", a small cave"
		}
	case at.Target.Kind == "passage" && uint(i) < uint(len(s.Passages)):
		heading, match = s.Name(s.Passages[i][0])+"-"+s.Name(s.Passages[i][1]), func(p [2]int32) bool { return p == s.Passages[i] }
	default:
		return wire.Lines{}, nil
	}
	lines := wire.Lines{Lines: []string{heading}}
	if _, endless := c.Loop(at.Part); endless || at.Hide {
		return lines, nil
	}
	total, err := c.total(at.Part, at.Answer, watch)
	var paths *big.Int
	if err == nil {
		paths, err = count.Through(&s.Graph, at.Part, total, match, watch)
	}
	if errors.Is(err, count.ErrTooLarge) {
		return lines, nil
	} else if err != nil {
		return lines, err
	}
	lines.Lines = append(lines.Lines, fmt.Sprintf("On %s of %s paths (%.0f%%)", words.Grouped(paths), words.Grouped(total), 100*share(paths, total)))
	return lines, nil
}
