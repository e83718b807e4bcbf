package main

import (
	"errors"
	"fmt"
	"strings"

	"daytwelve/core/debug/mistakes"
)

// A suspect is a mistake as -json prints it. A usual cause of a hang has no test.
type suspect struct {
	Mistake string `json:"mistake"`
	Fix     string `json:"fix"`
	Part    int    `json:"part"`
	Input   string `json:"input,omitempty"`
	Right   string `json:"right,omitempty"`
	Wrong   string `json:"wrong,omitempty"`
}

func (c *command) explain(answer string) int {
	bar := newProgressBar(c.stderr, "Trying mistakes")
	e, err := mistakes.Explain(mistakes.Question{Puzzle: &c.puzzle, Right: mistakes.Solved(&c.puzzle), Part: c.part, Answer: answer}, bar.watch)
	bar.erase()
	if errors.Is(err, mistakes.ErrUnreadable) {
		return c.misused("-explain: %v", err)
	} else if err != nil {
		return c.fail(err)
	}
	if e.Reading != "" {
		fmt.Fprintln(c.stderr, e.Reading)
	}
	for _, s := range e.Suspects {
		c.printSuspect(s)
	}
	for _, name := range e.NotChecked {
		fmt.Fprintln(c.stderr, "not checked, too large:", name)
	}
	if len(e.Suspects) > 0 {
		return exitOK
	}
	if c.json {
		fmt.Fprintln(c.stderr, e.Verdict)
	} else {
		fmt.Fprintln(c.stdout, e.Verdict)
	}
	if !e.Right {
		fmt.Fprintln(c.stderr, "To find a small input that breaks your program, run solve -try 'COMMAND' FILE, or use solve -tests.")
	}
	return exitUnexplained
}

func (c *command) printSuspect(s mistakes.Suspect) {
	object := suspect{Mistake: s.Name, Fix: s.Fix, Part: s.Part}
	text := fmt.Sprintf("%s: is a usual cause. %s\n", s.Name, s.Fix)
	if t := s.Test; t != nil {
		object.Input, object.Right, object.Wrong = t.Input, t.Right, t.Wrong
		indented := strings.ReplaceAll(strings.TrimSpace(t.Input), "\n", "\n    ")
		text = fmt.Sprintf("%s: would give this number. %s\n  %s\n    %s\n", s.Name, s.Fix, t.Advice, indented)
	}
	if c.json {
		c.emit(object)
	} else {
		fmt.Fprint(c.stdout, text)
	}
}
