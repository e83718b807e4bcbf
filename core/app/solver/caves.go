package solver

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"daytwelve/core"
	"daytwelve/core/app/wire"
	"daytwelve/core/caves"
	"daytwelve/core/caves/count"
	"daytwelve/core/words"
	"daytwelve/core/work"
)

const (
	// Passage widths take one count each, and are given up if that would take longer.
	usagePatience = 4 * time.Second
)

// A system is caves, with the use of their passages once that has been needed.
type system struct {
	*core.Puzzle
	usage [2][]float32 // for each part
}

func newSystem(p *core.Puzzle) subject { return &system{Puzzle: p} }

func (l *system) summary() string {
	return "Passage Pathing: " + words.Plural(len(l.System.Big), "cave") + ", " + words.Plural(len(l.System.Passages), "passage")
}

func (l *system) answer(q wire.Question, watch work.Watch) (wire.Answer, error) {
	answer, err := l.Answer(q.Part, true, watch)
	if errors.Is(err, count.ErrTooLarge) {
		return wire.Answer{Refused: true, Note: err.Error()}, nil
	}
	reply := wire.Answer{Value: string(answer)}
	if loop, ok := l.Loop(q.Part); ok {
		reply.Note = l.System.DescribeLoop(loop)
	}
	return reply, err
}

// using counts the paths that use any of the passages that match.
func (l *system) using(counter *count.Counter, part int, total *big.Int, match func([2]int32) bool, watch work.Watch) (*big.Int, error) {
	others, err := counter.Avoiding(&l.System.Graph, part, match, watch)
	if err != nil {
		return nil, err
	}
	return new(big.Int).Sub(total, others), nil
}

func share(part, whole *big.Int) float32 {
	const scale = 1 << 20
	if part.Sign() == 0 {
		return 0
	}
	scaled := new(big.Int).Mul(part, big.NewInt(scale))
	return float32(max(scaled.Quo(scaled, whole).Int64(), 1)) / scale
}

func (l *system) overlay(show wire.Showing, watch work.Watch) (wire.Overlay, error) {
	if loop, ok := l.Loop(show.Part); ok {
		return wire.Overlay{Loop: loop[:], Note: "Infinite: " + l.System.DescribeLoop(loop) + "."}, nil
	}
	usage, err := l.passageUsage(show.Part, watch)
	if usage == nil && (err == nil || errors.Is(err, count.ErrTooLarge)) {
		return wire.Overlay{Note: "This system is too large for passage widths to show their paths."}, nil
	}
	return wire.Overlay{Usage: usage}, err
}

func (l *system) passageUsage(part int, watch work.Watch) ([]float32, error) {
	if l.usage[part-1] != nil {
		return l.usage[part-1], nil
	}
	total, err := l.Paths(part, watch.Span(0, 0))
	if err != nil {
		return nil, err
	}
	var usage []float32
	counter, began, n := new(count.Counter), time.Now(), len(l.System.Passages)
	errSlow := errors.New("too slow")
	for i, passage := range l.System.Passages {
		pace := func(float64) error {
			// Each passage has its share of the time, and the first few some slack.
			if time.Since(began) > usagePatience*time.Duration(i+1)/time.Duration(n)+usagePatience/40 {
				return errSlow
			}
			return watch.Report(float64(i) / float64(n))
		}
		paths, err := l.using(counter, part, total, func(p [2]int32) bool { return p == passage }, pace)
		if err == nil {
			err = pace(0)
		}
		if errors.Is(err, errSlow) {
			return nil, nil
		} else if err != nil {
			return nil, err
		}
		usage = append(usage, share(paths, total))
	}
	l.usage[part-1] = usage
	return usage, nil
}

func (l *system) inspect(at wire.Inspection, watch work.Watch) (wire.Lines, error) {
	s, i := &l.System, at.Target.Index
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
	if _, endless := l.Loop(at.Part); endless || at.Hide {
		return lines, nil
	}
	total, err := l.Paths(at.Part, watch)
	var paths *big.Int
	if err == nil {
		paths, err = l.using(new(count.Counter), at.Part, total, match, watch)
	}
	if errors.Is(err, count.ErrTooLarge) {
		return lines, nil
	} else if err != nil {
		return lines, err
	}
	lines.Lines = append(lines.Lines, fmt.Sprintf("On %s of %s paths (%.0f%%)", words.Grouped(paths), words.Grouped(total), 100*share(paths, total)))
	return lines, nil
}
