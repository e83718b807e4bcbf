// Package check reads what someone's own program printed, and says where it first
// goes wrong. It is the app's own, and may change.
//
// For a hill that is a route, a table of distances or the visited cells; for caves,
// a list of paths. Printed work is ambiguous: rows or columns may come first, and a
// search may run from either end. So each reader offers every reading that could
// be meant, and the one that agrees best with the input is judged. If none agrees
// well, the text is not understood: a fault is never blamed on a doubtful reading.
package check

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"

	"daytwelve/core"
	"daytwelve/core/debug/fault"
	"daytwelve/core/work"
)

// A Report says what was found. It never gives away the right answer.
type Report struct {
	Right   bool
	Reading string   // how the text was understood
	Verdict string   // one sentence
	Details []string // one line each
	fault.Site
}

var checkers = map[core.Kind]func(p *core.Puzzle, part int, text []byte, hide bool, watch work.Watch) (Report, error){
	core.Hill:  checkHill,
	core.Caves: checkPaths,
}

// mostBytes is more than all the paths of a real input, however they are printed.
const mostBytes = 32 << 20

// Work checks what a program printed for a part of a loaded puzzle. With hide, the
// report gives no distance that the text does not.
func Work(p *core.Puzzle, part int, text []byte, hide bool, watch work.Watch) (Report, error) {
	switch {
	case part != 1 && part != 2:
		return Report{}, core.ErrNoPart
	case len(text) > mostBytes:
		return Report{}, notUnderstood("the work is over the limit of 32 MiB")
	}
	report, err := checkers[p.Kind](p, part, text, hide, watch)
	_, unread := errors.AsType[*NotUnderstood](err)
	if (unread || err == nil && !report.Right) && bytes.Contains(text, []byte("...")) && shortened.Match(text) {
		return Report{}, notUnderstood("some of this was left out where it has “...”; print all of it, a line at a time")
	}
	return report, err
}

// shortened matches how Node, NumPy and people leave out part of a long list.
var shortened = regexp.MustCompile(`\.\.\. \d+ more|, \.\.\.[,\]]|(?m:^ *\.\.\.,?\r?$)`)

// A NotUnderstood is the error for text that could not be read. It says nothing
// about whether the work is right.
type NotUnderstood struct{ Reason string }

func (e *NotUnderstood) Error() string { return "not understood: " + e.Reason }

func notUnderstood(format string, args ...any) error {
	return &NotUnderstood{fmt.Sprintf(format, args...)}
}
