package trial

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"daytwelve/core"
	"daytwelve/core/debug/trial/inputs"
	"daytwelve/core/debug/trial/output"
)

// A runner runs the program and keeps count. After an error it runs nothing
// more, and every budget is spent, so that the stages need not check.
type runner struct {
	Options
	program   Program
	noAsserts bool
	switched  bool // to the other puzzle
	err       error

	runs  int
	spent time.Duration
	usual []time.Duration // what the latest runs on small inputs took
	stage string
	done  float64
}

// A result is a run and its input.
type result struct {
	inputs.Input
	Run
	limit   time.Duration
	printed *output.Printed
}

var (
	fullStack = regexp.MustCompile(`call stack|too much recursion`)
	noKey     = regexp.MustCompile(`EOFError|Cannot read keys`)
)

func (r *runner) execute(in inputs.Input, limit time.Duration) *result {
	run := Run{Ending: Finished}
	if r.err == nil {
		run, r.err = r.program(Job{r.Lines.write(in.Text), limit, r.noAsserts, r.stage, r.done})
	}
	r.runs++
	r.spent += run.Took
	if in.Small && run.Ending != Hung {
		r.usual = append(r.usual[max(0, len(r.usual)-7):], run.Took)
	}
	if r.InPage && !in.Small && run.Ending == Crashed && fullStack.MatchString(run.Errors) {
		run.Ending, run.Errors = Blocked, "It needs a deeper stack for it than a page has."
	}
	printed := output.Read(run.Output)
	if run.Ending == Finished && printed.Values() == nil {
		printed = output.Read(run.Errors) // where loggers write
	}
	if run.Ending != Finished && didItsWork(run, printed, in.Right) {
		run.Ending = Finished
	}
	return &result{in, run, limit, printed}
}

// didItsWork reports whether a run failed only after its answers, as by opening a plot or waiting for a key.
func didItsWork(run Run, printed *output.Printed, right [2]core.Answer) bool {
	values := printed.Values()
	if values != nil && noKey.MatchString(run.Errors) {
		return true
	}
	first := slices.Index(values, right[0])
	return len(values) < 10 && first >= 0 && slices.Contains(values[first+1:], right[1])
}

// limit returns how long to wait for a small input before suspecting a hang.
func (r *runner) limit() time.Duration {
	if r.usual == nil {
		return r.Patience / 2
	}
	return r.Patience/8 + 3*slices.Max(r.usual)
}

// A budget returns whether its stage may go on. It always allows some runs, however slow they are.
type budget func() bool

// begin starts a stage that takes progress as far as upTo.
func (r *runner) begin(stage string, upTo float64, allowed time.Duration, leastRuns, mostRuns int) budget {
	r.stage = stage
	from, runs, spent := r.done, r.runs, r.spent
	return func() bool {
		made := float64(r.runs - runs)
		used := max(made/float64(mostRuns), min(float64(r.spent-spent)/float64(allowed), made/float64(leastRuns)))
		r.done = from + max(upTo-from, 0)*min(used, 1)
		return r.err == nil && used < 1
	}
}

// A bench remembers each run on one puzzle, and learns from them where the answers are.
type bench struct {
	*runner
	puzzle   inputs.Puzzle
	results  map[string]*result
	tried    []*result // in order
	surveyed []*result
	lessons  []output.Lesson
	layout   output.Layout
}

const enoughLessons = 16

// try returns the result of an input, which it runs unless it has before.
func (b *bench) try(in inputs.Input, limit time.Duration) *result {
	r, known := b.results[in.Text]
	if known && (r.Ending != Hung || r.limit >= limit) {
		return r
	}
	if !known {
		r = new(result)
		b.results[in.Text], b.tried = r, append(b.tried, r)
	}
	*r = *b.execute(in, limit)
	if r.Ending == Finished && in.Right[0] != in.Right[1] && len(b.lessons) < enoughLessons {
		b.lessons = append(b.lessons, output.Lesson{Printed: r.printed, Right: in.Right, Input: in.Text})
		b.layout = output.Learn(b.lessons, b.Part)
	}
	return r
}

func (b *bench) asserted() bool {
	return slices.ContainsFunc(b.tried, func(r *result) bool {
		return r.Ending == Crashed && strings.Contains(strings.ToLower(r.Errors), "assertion")
	})
}
