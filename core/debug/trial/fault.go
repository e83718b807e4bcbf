package trial

import (
	"math/big"
	"regexp"
	"strings"

	"daytwelve/core"
)

// A fault is a way of failing, or if it is zero, none. Two inputs fail in the
// same way if their faults are equal.
type fault struct {
	ending Ending
	part   int    // of a wrong answer
	how    string // one of those below, or the name of an exception
}

const (
	tooHigh  = "too high"
	tooLow   = "too low"
	noAnswer = "no answer"
)

// judge returns the first fault of a result.
func (b *bench) judge(r *result) fault {
	switch r.Ending {
	case Hung:
		return fault{ending: Hung}
	case Crashed:
		return fault{ending: Crashed, how: exceptionName.FindString(lastWords(r.Errors))}
	case Blocked:
		return fault{}
	}
	if f := b.judgePart(r, 1); f != (fault{}) {
		return f
	}
	return b.judgePart(r, 2)
}

func (b *bench) judgePart(r *result, part int) fault {
	if !b.layout.Prints(part) || b.isRight(r, part) {
		return fault{}
	}
	got, _ := b.layout.Answer(r.printed, part, r.Right[part-1])
	return fault{Finished, part, compare(got, r.Right[part-1])}
}

// shows reports whether a result has a fault, whatever others it has.
func (b *bench) shows(r *result, f fault) bool {
	if f.ending == Finished && r.Ending == Finished {
		return b.judgePart(r, f.part) == f
	}
	return b.judge(r) == f
}

func (b *bench) isRight(r *result, part int) bool {
	_, right := b.layout.Answer(r.printed, part, r.Right[part-1])
	if !right && b.Part == 0 && b.layout[part-1].Guessed && !b.layout.Prints(3-part) {
		// Which part a lone wrong value is meant for is only a guess.
		got, isOther := b.layout.Answer(r.printed, part, r.Right[2-part])
		return isOther && got != ""
	}
	return right && b.layout.Prints(part)
}

func compare(got string, right core.Answer) string {
	given, ok := new(big.Float).SetString(strings.ReplaceAll(got, ",", ""))
	truth, _ := new(big.Float).SetString(string(right))
	switch {
	case !ok || given.Sign() <= 0 || given.Cmp(big.NewFloat(1e8)) > 0:
		return noAnswer
	case given.Cmp(truth) > 0:
		return tooHigh
	}
	return tooLow
}

var (
	exceptionName = regexp.MustCompile(`\w*(?:Error|Exception)\b|panic|overflow|[Ss]egmentation`)
	complaint     = regexp.MustCompile(`(?m)^(?:[\w.$]*(?:Error|Exception)\b|Exception in |panic|fatal|error|thread '|.*\(\w+Error\)$).*`)
)

// lastWords returns the line of a traceback that says what went wrong.
func lastWords(errors string) string {
	lines := complaint.FindAllString(errors, -1)
	if lines == nil {
		lines = strings.Split(strings.TrimSpace(errors), "\n")
	}
	line := []rune(strings.TrimSpace(lines[len(lines)-1]))
	return string(line[:min(len(line), 160)])
}
