// Solve prints the answers to Hill Climbing or Passage Pathing, finds the fault
// in someone's own solution, and draws the puzzles. Run it with -help for its forms.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"daytwelve/core"
)

const (
	exitOK          = iota // done, or no fault
	exitFailed             // bad input, or work that cannot be read or run
	exitUsage              // bad flags
	exitUnexplained        // -explain found nothing
	exitFault              // -check or -try found a fault
)

func main() {
	debug.SetMemoryLimit(core.MemoryLimit)
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	out := &checkedWriter{Writer: stdout}
	c := &command{stdin: stdin, stdout: out, stderr: stderr}
	code := c.dispatch(args)
	if out.err != nil {
		fmt.Fprintln(stderr, "solve: writing the result:", describe(out.err))
		return exitFailed
	}
	return code
}

func (c *command) dispatch(args []string) int {
	flags := flag.NewFlagSet("solve", flag.ContinueOnError)
	flags.SetOutput(c.stderr)
	flags.Usage = func() {}
	flags.IntVar(&c.part, "part", 0, "only part `N`, 1 or 2")
	flags.BoolVar(&c.json, "json", false, "print one JSON object a line")
	flags.BoolVar(&c.puzzle.Patient, "patient", false, "go on with a count that would take over 10 seconds")
	var chosen []form
	var value string
	for _, f := range forms {
		flags.Func(f.flag, f.usage, func(s string) error {
			chosen, value = append(chosen, f), s
			return nil
		})
		if f.define != nil {
			f.define(c, flags)
		}
	}

	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		help(c.stdout, flags)
		return exitOK
	case err != nil:
		return c.misused("the flags were not understood")
	case c.part < 0 || c.part > 2:
		return c.misused("-part is 1 or 2")
	case len(chosen) == 0:
		return c.solveAll(flags.Args())
	case len(chosen) > 1:
		return c.misused("-%s and -%s do not go together", chosen[0].flag, chosen[1].flag)
	}
	return c.runForm(chosen[0], value, flags)
}

func (c *command) runForm(f form, value string, flags *flag.FlagSet) int {
	switch {
	case f.needsPart && c.part == 0:
		return c.misused("-%s needs -part 1 or -part 2", f.flag)
	case f.noInput && flags.NArg() > 0:
		return c.misused("-%s takes no file", f.flag)
	case f.noInput:
		return f.run(c, value)
	case flags.NArg() > 1:
		return c.misused("-%s takes one file, after all the flags", f.flag)
	}
	if err := c.load(flags.Arg(0)); err != nil {
		return c.fail(err)
	}
	return f.run(c, value)
}

// misused reports bad usage, and returns the exit code for it.
func (c *command) misused(format string, args ...any) int {
	fmt.Fprintf(c.stderr, "solve: "+format+"; for usage, run solve -help\n", args...)
	return exitUsage
}

func help(w io.Writer, flags *flag.FlagSet) {
	fmt.Fprint(w, `usage: solve [FLAGS] [FILE...]

Prints the answers to Hill Climbing (2022 day 12) or Passage Pathing (2021 day 12).
Without a FILE it reads standard input.

Examples:
  solve input.txt
  solve -json -part 2 inputs/*.txt
`)
	for _, f := range forms {
		fmt.Fprintln(w, "  solve", f.example)
	}
	fmt.Fprintln(w, "\nFlags:")
	flags.SetOutput(w)
	flags.PrintDefaults()
	fmt.Fprint(w, `
Exit codes: 0 done, or no fault; 1 bad input, or work that cannot be read or run;
2 usage; 3 -explain found nothing; 4 -check or -try found a fault.
`)
}
