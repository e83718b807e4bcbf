package mistakes

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"daytwelve/core/caves"
	"daytwelve/core/caves/paths"
	"daytwelve/core/debug/fault"
	"daytwelve/core/work"
)

// show needs to hide nothing: one path does not tell how many there are.
func (c *caveModel) show(p program, _ bool, watch work.Watch) (Evidence, error) {
	if loop, endless := c.puzzle.Loop(p.part); endless {
		return Evidence{"It misses that " + c.s.DescribeLoop(loop) + ".", fault.Site{Step: loop[:]}}, nil
	}
	switch {
	case p.wrap != exact:
		return Evidence{Note: "It finds the right paths, but there are too many for its counter."}, nil
	case p.isHabit():
		return c.wrongHabit(p)
	case p.simplePaths != once:
		return c.wrongTally(p.simplePaths, watch)
	}
	e, err := c.wrongRule(p, watch)
	if errors.Is(err, paths.ErrInfinite) {
		return Evidence{Note: "It reaches two joined big caves that no legal path does, and goes between them for ever."}, nil
	}
	return e, err
}

func (c *caveModel) wrongRule(p program, watch work.Watch) (Evidence, error) {
	right, err := c.index(program{part: p.part}, watch.Span(0, 0.5))
	if err != nil {
		return Evidence{}, err
	}
	if p.otherPart {
		p.part = 3 - p.part
	}
	wrong, err := c.index(p, watch.Span(0.5, 1))
	if err != nil {
		return Evidence{}, err
	}
	format := "It counts %s, but the rules forbid step %d, to %s."
	path, step := wrong.PathNotIn(right)
	if path == nil {
		format = "It misses %s: it never takes step %d, to %s."
		path, step = right.PathNotIn(wrong)
	}
	if path == nil {
		return Evidence{}, errNotSuspect
	}
	return Evidence{fmt.Sprintf(format, c.s.Format(path), step, c.s.Name(path[step])), fault.At(path, step)}, nil
}

func (c *caveModel) wrongTally(how simplePaths, watch work.Watch) (Evidence, error) {
	simple, err := c.index(program{part: 1}, watch)
	if err != nil {
		return Evidence{}, err
	}
	path := simple.Path(new(big.Int))
	if how == leftOut {
		return Evidence{"It misses " + c.s.Format(path) + ", which has no second visit.", fault.Site{Walk: path}}, nil
	}
	return Evidence{"It counts " + c.s.Format(path) + " once for every small cave.", fault.Site{Walk: path}}, nil
}

// wrongHabit acts the program out again, for the shortest legal beginning of a
// path after which it does not take just the legal steps.
func (c *caveModel) wrongHabit(p program) (Evidence, error) {
	var best Evidence
	judge, next, d := paths.NewJudge(c.s, p.part), c.s.Neighbours(), c.newDescent(p)
	legal := func(path []int32) bool {
		f, _ := judge.Check(path)
		return f == paths.NoFault || f == paths.NotToEnd
	}
	better := func(path []int32) bool { return (best.Walk == nil || len(path)+1 < len(best.Walk)) && legal(path) }
	d.onSteps = func(path, steps []int32) {
		for _, to := range next[path[len(path)-1]] {
			if !better(path) {
				return
			}
			longer, times := append(slices.Clone(path), to), 0
			for _, step := range steps {
				times += oneIf(step == to)
			}
			if format := wrongStep(times, legal(longer)); format != "" {
				best = Evidence{fmt.Sprintf(format, c.s.Format(path), c.s.Name(to)), fault.At(longer, len(path))}
			}
		}
	}
	d.firstPath = map[string][]int32{}
	d.onReuse = func(path, first []int32) {
		if better(path[:len(path)-1]) && !sameVisits(c.s, path, first) {
			note := fmt.Sprintf("After %s it uses the count that it stored after %s, where other steps were allowed.", c.s.Format(path), c.s.Format(first))
			best = Evidence{note, fault.At(slices.Clone(path), len(path)-1)}
		}
	}
	if _, err := c.actOut(p, d); err != nil || best.Walk != nil {
		return best, err
	}
	return Evidence{Note: "It goes wrong only after many steps; its tiny test shows how."}, nil
}

func wrongStep(times int, legal bool) (format string) {
	switch {
	case times > 0 && !legal:
		return "After %s it steps to %s, which the rules forbid."
	case times == 0 && legal:
		return "After %s it misses the step to %s, which the rules allow."
	case times > 1:
		return "After %s it steps to %s more than once, and counts the same paths again."
	}
	return ""
}

// sameVisits reports whether two paths have visited the same small caves, and
// both or neither has spent the second visit.
func sameVisits(s *caves.System, a, b []int32) bool {
	small := func(path []int32) []int32 {
		return slices.DeleteFunc(slices.Sorted(slices.Values(path)), func(cave int32) bool { return s.Big[cave] })
	}
	a, b = small(a), small(b)
	return len(a) == len(b) && slices.Equal(slices.Compact(a), slices.Compact(b))
}
