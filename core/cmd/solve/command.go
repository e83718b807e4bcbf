package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"daytwelve/core"
	"daytwelve/core/caves/count"
	"daytwelve/core/input"
)

// A command is one run of the program: its flags, its streams and its input.
type command struct {
	part int // or 0 for both
	json bool

	patience time.Duration // of -try
	site     string        // of -try
	seed     uint64        // of -new
	drawing  drawing

	stdin          io.Reader
	stdout, stderr io.Writer

	name   string // of the input
	puzzle core.Puzzle
}

// load reads a file, or standard input for "" and "-", as the puzzle.
func (c *command) load(name string) error {
	c.name = name
	if name == "" || name == "-" {
		c.name = "<stdin>"
	}
	raw, err := c.read(name)
	if err != nil {
		return err
	}
	return c.puzzle.Load(raw)
}

// read returns a file, or standard input for "" and "-", unless it is over the limit.
func (c *command) read(name string) ([]byte, error) {
	from, size := c.stdin, int64(0)
	if name != "" && name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil {
			size = info.Size()
		}
		from = file
	}
	if size > input.MaxBytes {
		return nil, input.ErrTooLarge
	}
	raw := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err := raw.ReadFrom(io.LimitReader(from, input.MaxBytes+1))
	if raw.Len() > input.MaxBytes {
		return nil, input.ErrTooLarge
	}
	return raw.Bytes(), err
}

// emit prints one object of JSON on a line.
func (c *command) emit(object any) {
	out := json.NewEncoder(c.stdout)
	out.SetEscapeHTML(false)
	_ = out.Encode(object) // run learns of a failed write from stdout itself
}

// fail reports an error of the input, and returns the exit code for it.
func (c *command) fail(err error) int {
	if c.json {
		c.emit(result{File: c.name, Error: describe(err)})
		return exitFailed
	}
	gap := " "
	if bad, ok := errors.AsType[*input.Error](err); ok && bad.Line > 0 {
		gap = "" // FILE:LINE:COL: is what editors understand
	}
	fmt.Fprintf(c.stderr, "%s:%s%s\n", c.name, gap, describe(err))
	return exitFailed
}

// describe words an error for the command line. A file that could not be read is named elsewhere.
func describe(err error) string {
	if unreadable, ok := errors.AsType[*fs.PathError](err); ok {
		return unreadable.Err.Error()
	}
	if errors.Is(err, count.ErrTooSlow) {
		return err.Error() + "; -patient lifts that limit"
	}
	return err.Error()
}

// A checkedWriter remembers its first failure, so that no print need be checked.
type checkedWriter struct {
	io.Writer
	err error
}

func (w *checkedWriter) Write(p []byte) (int, error) {
	if w.err != nil {
		return 0, w.err
	}
	n, err := w.Writer.Write(p)
	w.err = err
	return n, err
}
