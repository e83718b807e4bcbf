package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

// A progressBar shows on a terminal, once the work has taken a moment.
type progressBar struct {
	out        io.Writer // nil if that is not a terminal
	label      string
	began, due time.Time
	shown      bool
}

func newProgressBar(out io.Writer, label string) *progressBar {
	if file, ok := out.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		out = nil
	}
	return &progressBar{out: out, label: label, began: time.Now(), due: time.Now().Add(200 * time.Millisecond)}
}

func (b *progressBar) watch(done float64) error {
	const width = 20
	if b.out != nil && time.Now().After(b.due) {
		bar := strings.Repeat("#", int(min(max(done, 0), 1)*width))
		fmt.Fprintf(b.out, "\r%s [%-*s] %3.0f%%  %s\x1b[K", b.label, width, bar, 100*done, timeLeft(time.Since(b.began), done))
		b.due, b.shown = time.Now().Add(100*time.Millisecond), true
	}
	return nil
}

// timeLeft says how long the rest will take at the pace so far, once that is known.
func timeLeft(taken time.Duration, done float64) string {
	if taken < time.Second || done < 0.02 {
		return "Ctrl-C stops"
	}
	left := time.Duration(float64(taken) * (1 - done) / done)
	return "about " + max(left.Round(time.Second), time.Second).String() + " left"
}

func (b *progressBar) erase() {
	if b.shown {
		fmt.Fprint(b.out, "\r\x1b[K")
	}
}
