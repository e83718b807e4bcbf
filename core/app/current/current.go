// Package current holds the input that a worker is being asked about, and is the
// one place where a worker tells the puzzles apart. It is the app's own, and may change.
//
// Each group of requests declares a small interface, with one implementation for
// hills and one for caves. [Follow] makes the right one for every new input, and
// [About] turns its methods into functions that serve requests.
package current

import (
	"errors"

	"daytwelve/core"
	"daytwelve/core/work"
)

// ErrReplaced ends a request whose input is no longer the current one.
var ErrReplaced = errors.New("the input has changed")

var errNoInput = errors.New("there is no valid input")

// An Input is a worker's current input. The zero value has none.
type Input struct{ followers []func(*core.Puzzle) }

// Set makes a loaded puzzle the current input; nil leaves none.
func (in *Input) Set(p *core.Puzzle) {
	for _, follow := range in.followers {
		follow(p)
	}
}

// A Subject is an S made from the current input, with whatever it has worked out.
type Subject[S any] struct{ now *S }

// Follow returns a Subject that is made anew for each input, by the function for its kind.
func Follow[S any](in *Input, hill, caves func(*core.Puzzle) S) *Subject[S] {
	s := new(Subject[S])
	in.followers = append(in.followers, func(p *core.Puzzle) {
		switch {
		case p == nil:
			s.now = nil
		case p.Kind == core.Hill:
			s.now = new(hill(p))
		default:
			s.now = new(caves(p))
		}
	})
	return s
}

// Now returns the subject. There must be a current input.
func (s *Subject[S]) Now() S { return *s.now }

// About returns a function that serves requests about the subject as it then is.
// The work stops at its next report if the input is replaced.
func About[S, Q, R any](s *Subject[S], serve func(S, Q, work.Watch) (R, error)) func(Q, work.Watch) (R, error) {
	return func(request Q, watch work.Watch) (none R, err error) {
		subject := s.now
		if subject == nil {
			return none, errNoInput
		}
		return serve(*subject, request, func(done float64) error {
			if err := watch.Report(done); err != nil || s.now == subject {
				return err
			}
			return ErrReplaced
		})
	}
}
