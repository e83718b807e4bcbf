// Package work lets long computations report progress, be stopped, and use
// more than one core.
//
// It is the app's own, and may change.
package work

import (
	"runtime"
	"sync"
)

// A Watch is told, every few milliseconds of work, which fraction is done. An
// error from it stops the work and is returned to whoever started it. In the
// browser it is also the only moment at which other messages are heard. A nil
// Watch is valid.
type Watch func(done float64) error

// Report calls the Watch, if there is one.
func (w Watch) Report(done float64) error {
	if w == nil {
		return nil
	}
	return w(done)
}

// Span returns the Watch for a stage that covers from..to of the whole.
func (w Watch) Span(from, to float64) Watch {
	if w == nil {
		return nil
	}
	return func(done float64) error { return w(from + done*(to-from)) }
}

// Step returns the Watch for stage i of n equal ones.
func (w Watch) Step(i, n int) Watch { return w.Span(float64(i)/float64(n), float64(i+1)/float64(n)) }

// Cores returns how many workers, up to most, can run at once.
func Cores(most int) int { return min(most, runtime.GOMAXPROCS(0)) }

// Together runs job(0) to job(n-1) at once and waits for them. Job 0 runs on
// the caller's goroutine, so it alone may use the caller's Watch.
func Together(n int, job func(worker int)) {
	var others sync.WaitGroup
	for i := 1; i < n; i++ {
		others.Go(func() { job(i) })
	}
	job(0)
	others.Wait()
}
