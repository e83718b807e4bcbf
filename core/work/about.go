package work

import "errors"

// ErrReplaced ends a request whose input is no longer the current one.
var ErrReplaced = errors.New("the input has changed")

var errNoInput = errors.New("there is no valid input")

// About returns a function that serves requests about whichever input is then
// in current. The work stops at its next report if that is replaced.
func About[Input, Q, R any](current **Input, serve func(*Input, Q, Watch) (R, error)) func(Q, Watch) (R, error) {
	return func(request Q, watch Watch) (none R, err error) {
		input := *current
		if input == nil {
			return none, errNoInput
		}
		return serve(input, request, func(done float64) error {
			if err := watch.Report(done); err != nil || *current == input {
				return err
			}
			return ErrReplaced
		})
	}
}
