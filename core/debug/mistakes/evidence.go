package mistakes

import (
	"errors"
	"slices"

	"daytwelve/core/debug/fault"
	"daytwelve/core/work"
)

// Evidence shows a mistake at work on the user's own input.
type Evidence struct {
	Note string
	fault.Site
}

var errNotSuspect = errors.New("that mistake does not give that answer on this input")

// Show returns the evidence for a mistake, by its name, that gives an answer.
func Show(q Question, mistake string, watch work.Watch) (Evidence, error) {
	r, given, err := q.begin()
	if err != nil {
		return Evidence{}, err
	}
	named := slices.DeleteFunc(slices.Clone(r.mistakes), func(m Mistake) bool { return m.Name != mistake })
	var e Explanation
	if err := r.suspect(&e, named, q.Part, given, watch.Span(0, 0.5)); err != nil {
		return Evidence{}, err
	}
	if e.Suspects == nil {
		return Evidence{}, errNotSuspect
	}
	r.spent = 0
	evidence, err := r.show(e.Suspects[0].programs[0], q.Hide, watch.Span(0.5, 1))
	if unchecked(err) {
		return Evidence{Note: "This input is too large to show where that mistake goes wrong; its tiny test shows it."}, nil
	}
	return evidence, err
}
