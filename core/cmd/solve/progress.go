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
	out   io.Writer // nil if that is not a terminal
	label string
	due   time.Time
	shown bool
}

func newProgressBar(out io.Writer, label string) *progressBar {
	if file, ok := out.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		out = nil
	}
	return &progressBar{out: out, label: label, due: time.Now().Add(200 * time.Millisecond)}
}

func (b *progressBar) watch(done float64) error {
	const width = 30
	if b.out != nil && time.Now().After(b.due) {
		fmt.Fprintf(b.out, "\r%s [%-*s] %3.0f%%  Ctrl-C stops", b.label, width, strings.Repeat("#", int(done*width)), 100*done)
		b.due, b.shown = time.Now().Add(100*time.Millisecond), true
	}
	return nil
}

func (b *progressBar) erase() {
	if b.shown {
		fmt.Fprint(b.out, "\r\x1b[K")
	}
}
