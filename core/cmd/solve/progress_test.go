package main

import (
	"testing"
	"time"
)

func TestTimeLeft(t *testing.T) {
	for done, want := range map[float64]string{0: "Ctrl-C stops", 0.25: "about 6s left", 0.99: "about 1s left"} {
		if got := timeLeft(2*time.Second, done); got != want {
			t.Errorf("%v: got %q", done, got)
		}
	}
}
