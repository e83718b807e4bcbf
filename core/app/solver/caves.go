package solver

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"

	"daytwelve/core/app/wire"
	"daytwelve/core/caves"
	"daytwelve/core/caves/count"
	"daytwelve/core/caves/paths"
	"daytwelve/core/words"
	"daytwelve/core/work"
)

const (
	mostRecorded = 4_000_000 // steps of a search

	// Passage widths take one count each, and are given up if that would take longer.
	usagePatience = 4 * time.Second
)

// using counts the paths that use any of the passages that match.
func (l *loaded) using(counter *count.Counter, part int, total *big.Int, match func([2]int32) bool, watch work.Watch) (*big.Int, error) {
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

func (l *loaded) caveOverlay(show wire.Showing, watch work.Watch) (wire.Overlay, error) {
	if loop, ok := l.Loop(show.Part); ok {
		return wire.Overlay{Loop: loop[:], Note: "Infinite: " + l.System.DescribeLoop(loop) + "."}, nil
	}
	if show.Mode == "search" {
		return l.recordSearch(show.Part, watch)
	}
	usage, err := l.passageUsage(show.Part, watch)
	if usage == nil && (err == nil || errors.Is(err, count.ErrTooLarge)) {
		return wire.Overlay{Note: "This system is too large for passage widths to show their paths."}, nil
	}
	return wire.Overlay{Usage: usage}, err
}

func (l *loaded) passageUsage(part int, watch work.Watch) ([]float32, error) {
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

func (l *loaded) recordSearch(part int, watch work.Watch) (wire.Overlay, error) {
	s := &l.System
	r, err := paths.Record(s, part, mostRecorded, watch)
	if err != nil {
		return wire.Overlay{}, err
	}
	l.frame = func(at int) wire.Scene {
		at = min(at, r.Steps())
		m := r.At(at)
		here := m.Path[len(m.Path)-1]
		scene := wire.Scene{Marks: wire.Marks{Kind: "search", Position: at, Walk: m.Path}, Rate: caveRate}
		phrases := []string{words.Plural(m.Found, "path") + " found", s.Format(m.Path)}
		if m.Left >= 0 {
			scene.Marks.Step, phrases = []int32{m.Left, here}, append(phrases, "back from "+s.Name(m.Left))
		}
		if twice := secondVisit(s, m.Path); twice >= 0 {
			phrases = append(phrases, "second visit spent on "+s.Name(twice))
		}
		scene.Text = strings.Join(phrases, " · ")
		return scene
	}
	o := wire.Overlay{Steps: r.Steps(), Story: caveStory(r.Steps())}
	if !r.Whole {
		o.Note = "The search goes on; these are its first " + words.Grouped(mostRecorded) + " steps."
	}
	return o, nil
}

func secondVisit(s *caves.System, path []int32) int32 {
	seen := make([]bool, len(s.Big))
	for _, cave := range path {
		if seen[cave] && !s.Big[cave] {
			return cave
		}
		seen[cave] = true
	}
	return -1
}

func (l *loaded) inspectCaves(at wire.Inspection, watch work.Watch) (wire.Lines, error) {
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
