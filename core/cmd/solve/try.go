package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"daytwelve/core/app/link"
	"daytwelve/core/app/wire"
	"daytwelve/core/debug/trial"
	"daytwelve/core/debug/trial/shell"
)

func (c *command) flagsOfTry(flags *flag.FlagSet) {
	flags.DurationVar(&c.patience, "wait", trial.DefaultPatience, "with -try, the `TIME` that a small input may take")
	flags.StringVar(&c.site, "site", "http://127.0.0.1:8080/", "with -try, the `ADDRESS` of the page that its link opens")
}

// advice says what to change on the command line, for each outcome that has a cure.
var advice = map[trial.Outcome]string{
	trial.IgnoresInput: "It runs in a scratch copy of this folder, so a full path still leads to your real input. Make it read standard input, " +
		"an argument (write {} in the command), or FILE by a relative path; and name the program by a relative path too. If it is slow to start, raise -wait.",
	trial.CannotRun: "It runs in a scratch copy of this folder, where the input is on standard input, at {} and in place of FILE.",
	trial.TooSlow:   "Raise -wait to give it longer.",
}

func (c *command) try(line string) int {
	if strings.TrimSpace(line) == "" || c.patience <= 0 {
		return c.misused("-try needs a command, and -wait a time above zero")
	}
	report, err := c.conductTrial(line)
	if err != nil {
		return c.fail(err)
	}
	if text, ok := advice[report.Outcome]; ok {
		report.Notes = append(report.Notes, text)
	}
	if c.json {
		c.emit(c.triedOf(report))
	} else {
		c.printTrial(report)
	}
	switch report.Outcome {
	case trial.Failed:
		return exitFault
	case trial.Passed, trial.TooSlow:
		return exitOK
	}
	return exitFailed
}

func (c *command) conductTrial(line string) (trial.Report, error) {
	dir, err := os.Getwd()
	if err != nil {
		return trial.Report{}, err
	}
	// The command has a process group of its own, so Ctrl-C reaches it only through this.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	program, err := shell.New(ctx, line, dir, strings.TrimPrefix(c.name, "<stdin>"))
	if err != nil {
		return trial.Report{}, err
	}
	defer program.Close()

	bar := newProgressBar(c.stderr, "")
	defer bar.erase()
	return trial.Try(&c.puzzle, func(job trial.Job) (trial.Run, error) {
		bar.label = fmt.Sprintf("%-34s", job.Stage)
		_ = bar.watch(job.Done) // it never fails
		return program.Run(job)
	}, trial.Options{Part: c.part, Patience: c.patience, Lines: trial.LinesOf(c.puzzle.Text)})
}

// linkTo returns the address at which the page shows a failing input, or nothing if it is too long.
func (c *command) linkTo(r trial.Report) string {
	address, err := link.Make(wire.Shared{Bytes: []byte(r.Input), Bookmark: wire.Bookmark{Part: max(r.Part, 1)}, Page: c.site})
	if err != nil {
		return ""
	}
	return address.URL
}
