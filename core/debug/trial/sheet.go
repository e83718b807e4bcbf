package trial

import (
	"fmt"
	"regexp"
	"strings"

	"daytwelve/core"
	"daytwelve/core/debug/mistakes"
	"daytwelve/core/debug/trial/inputs"
	"daytwelve/core/debug/trial/output"
)

// The short tests are a trial in which the user runs the program, and types what it gave.

// A Grade is how a program did on a test; it is empty until something is typed.
type Grade string

// The grades.
const (
	Right  Grade = "right"
	Wrong  Grade = "wrong"
	Unread Grade = "unread"
)

// A Mark is a Grade, and words to go with it.
type Mark struct {
	Grade  Grade
	Remark string
}

var brokeDown = regexp.MustCompile(`(?i)crash|error|exception|panic|overflow|segfault|segmentation|hang|hung|never|for ?ever|time[d ]*out|stuck|loop|nothing`)

// MarkTests marks typed results: parts 1 and 2 of the first test, then of the
// second, and so on. Any may be empty or left off.
func MarkTests(puzzle inputs.Puzzle, typed []string) (marks []Mark, summary string, passed bool) {
	tests := puzzle.Tests()
	typed = append(typed[:len(typed):len(typed)], make([]string, 2*len(tests))...)
	var right int
	var failed []string
	var seen []mistakes.Run
	for i, test := range tests {
		var mark Mark
		for part := 1; part <= 2; part++ {
			text := strings.TrimSpace(typed[2*i+part-1])
			grade := gradeOf(text, test.Right[part-1])
			switch {
			case mark.Grade == Wrong:
			case grade == Wrong:
				mark = Mark{Wrong, fmt.Sprintf("Part %d should be %s. %s", part, test.Right[part-1], test.Probes)}
				failed = append(failed, fmt.Sprint(i+1))
			case grade == Unread:
				mark = Mark{Unread, "Not understood: type a number, “no route”, “crash” or “hangs”."}
			case grade == Right && mark.Grade == "":
				mark = Mark{Right, "Right."}
			}
			if (grade == Right || grade == Wrong) && !brokeDown.MatchString(text) {
				seen = append(seen, mistakes.Run{Input: []byte(test.Text), Part: part, Result: text})
			}
		}
		if mark.Grade == Right {
			right++
		}
		marks = append(marks, mark)
	}
	switch {
	case failed != nil:
		summary = "It fails test " + strings.Join(failed, " and test ") + "."
		if name, fix := mistakeIn(seen); name != "" && len(seen) > 2 {
			summary += " Every result so far agrees with a known mistake: " + name + ". " + fix
		}
	case right == len(tests):
		summary = "It passes them all. What is left may show only on a large input, or be in how it reads your file."
	}
	return marks, summary, right == len(tests)
}

func gradeOf(typed string, right core.Answer) Grade {
	switch printed := output.Read(typed); {
	case typed == "":
		return ""
	case brokeDown.MatchString(typed):
		return Wrong
	case printed.Has(right):
		return Right
	case printed.Values() == nil:
		return Unread
	}
	return Wrong
}
