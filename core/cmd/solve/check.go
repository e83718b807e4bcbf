package main

import (
	"fmt"

	"daytwelve/core/debug/check"
	"daytwelve/core/input"
)

// A finding is a check.Report as -json prints it.
type finding struct {
	Right   bool     `json:"right"`
	Reading string   `json:"reading"`
	Fault   string   `json:"fault,omitempty"`
	Details []string `json:"details,omitempty"`
}

func (c *command) check(work string) int {
	if (work == "" || work == "-") && c.name == "<stdin>" {
		return c.misused("-check can take the work or the input from standard input, but not both")
	}
	report, err := c.checkFile(work)
	if err != nil {
		c.name = work
		return c.fail(err)
	}
	object, code := finding{Right: report.Right, Reading: report.Reading, Details: report.Details}, exitOK
	if !report.Right {
		object.Fault, code = report.Verdict, exitFault
	}
	if c.json {
		c.emit(object)
		return code
	}
	for _, line := range append([]string{report.Reading, report.Verdict}, report.Details...) {
		fmt.Fprintln(c.stdout, line)
	}
	return code
}

func (c *command) checkFile(name string) (check.Report, error) {
	raw, err := c.read(name)
	if err != nil {
		return check.Report{}, err
	}
	text, err := input.Decode(nil, raw)
	if err != nil {
		return check.Report{}, err
	}
	bar := newProgressBar(c.stderr, "Checking")
	defer bar.erase()
	return check.Work(&c.puzzle, c.part, text, false, bar.watch)
}
