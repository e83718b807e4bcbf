// Solve prints the answers to Hill Climbing or Passage Pathing.
//
//	solve [-part N] [FILE]
//	solve -part N -explain ANSWER [FILE]
//
// It exits with 1 on bad input or a refused count, 2 on bad usage, and 3 when
// -explain finds no mistake.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime/debug"

	"daytwelve/core"
	"daytwelve/core/debug/mistakes"
	"daytwelve/core/input"
)

const (
	exitOK = iota
	exitFailed
	exitUsage
	exitUnexplained
)

func main() {
	debug.SetMemoryLimit(core.MemoryLimit)
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// A command is one run of the program.
type command struct {
	name           string // of the input
	puzzle         core.Puzzle
	stdout, stderr io.Writer
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("solve", flag.ContinueOnError)
	flags.SetOutput(stderr)
	part := flags.Int("part", 0, "solve only part `N`, 1 or 2")
	var answer *string
	flags.Func("explain", "with -part, list the known mistakes that would give `ANSWER`", func(s string) error { answer = &s; return nil })
	flags.Usage = func() {
		fmt.Fprintln(stderr, "usage: solve [-part N [-explain ANSWER]] [FILE]\nReads standard input without a FILE.")
		flags.PrintDefaults()
	}
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return exitOK
	case err != nil:
		return exitUsage
	case flags.NArg() > 1 || *part < 0 || *part > 2 || answer != nil && *part == 0:
		flags.Usage()
		return exitUsage
	}

	c := &command{name: flags.Arg(0), stdout: stdout, stderr: stderr}
	if err := c.load(stdin); err != nil {
		return c.fail(err)
	}
	if answer != nil {
		return c.explain(*part, *answer)
	}
	return c.solve(*part)
}

func (c *command) load(from io.Reader) error {
	size := int64(0)
	if c.name == "" || c.name == "-" {
		c.name = "<stdin>"
	} else {
		file, err := os.Open(c.name)
		if err != nil {
			return err
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil {
			size = info.Size()
		}
		from = file
	}
	if size > input.MaxBytes {
		return input.ErrTooLarge
	}
	raw := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := raw.ReadFrom(io.LimitReader(from, input.MaxBytes+1)); err != nil {
		return err
	}
	return c.puzzle.Load(raw.Bytes())
}

func (c *command) fail(err error) int {
	var bad *input.Error
	var unreadable *fs.PathError
	switch {
	case errors.As(err, &bad) && bad.Line > 0:
		fmt.Fprintf(c.stderr, "%s:%v\n", c.name, bad)
	case errors.As(err, &unreadable):
		fmt.Fprintf(c.stderr, "%s: %v\n", c.name, unreadable.Err)
	default:
		fmt.Fprintf(c.stderr, "%s: %v\n", c.name, err)
	}
	return exitFailed
}

// solve prints one part, or both if only is 0, each as soon as it is known.
func (c *command) solve(only int) int {
	code := exitOK
	for part := 1; part <= 2; part++ {
		if only != 0 && only != part {
			continue
		}
		bar := newProgressBar(c.stderr, fmt.Sprint("Part ", part))
		answer, err := c.puzzle.Answer(part, only == 0, bar.watch)
		if bar.erase(); err != nil {
			code = c.fail(err)
			continue
		}
		fmt.Fprintf(c.stdout, "Part %d: %s\n", part, answer)
		if loop, ok := c.puzzle.Loop(part); ok {
			fmt.Fprintf(c.stderr, "%s: part %d: %s\n", c.name, part, c.puzzle.System.DescribeLoop(loop))
		}
	}
	return code
}

func (c *command) explain(part int, answer string) int {
	bar := newProgressBar(c.stderr, "Trying mistakes")
	found, err := mistakes.NewDoctor(&c.puzzle).Explain(part, answer, bar.watch)
	if bar.erase(); errors.Is(err, mistakes.ErrUnreadable) {
		fmt.Fprintln(c.stderr, "-explain:", err)
		return exitUsage
	} else if err != nil {
		return c.fail(err)
	}
	for _, m := range found.Matches {
		fmt.Fprintf(c.stdout, "%s: would give this number. %s\n", m.Name(), m.Fix())
	}
	for _, line := range found.NotChecked() {
		fmt.Fprintln(c.stderr, "not checked, too large:", line)
	}
	if len(found.Matches) == 0 {
		fmt.Fprintln(c.stdout, found.Verdict)
		return exitUnexplained
	}
	return exitOK
}
