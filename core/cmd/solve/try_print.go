package main

import (
	"fmt"
	"strings"

	"daytwelve/core/debug/trial"
)

const shownLines = 12

// tried is a trial.Report as JSON.
type tried struct {
	Outcome trial.Outcome `json:"outcome"`
	Input   string        `json:"input,omitempty"`
	Part    int           `json:"part,omitempty"`
	Right   string        `json:"right,omitempty"`
	Got     string        `json:"got,omitempty"`
	Mistake string        `json:"mistake,omitempty"`
	Link    string        `json:"link,omitempty"`
	Message string        `json:"message,omitempty"`
	Error   string        `json:"error,omitempty"`
	Notes   []string      `json:"notes,omitempty"`
	Runs    int           `json:"runs"`
}

func (c *command) triedOf(r trial.Report) tried {
	t := tried{Outcome: r.Outcome, Message: r.Headline, Notes: r.Notes, Runs: r.Runs}
	switch r.Outcome {
	case trial.Failed:
		t.Input, t.Part, t.Right, t.Got = r.Input, r.Part, string(r.Right[r.Part-1]), r.Got
		t.Mistake, t.Link = r.Mistake, c.linkTo(r)
	case trial.Passed, trial.TooSlow:
	default:
		t.Message, t.Error = "", strings.TrimSpace(r.Headline+"\n"+r.Shown.Tail(shownLines))
	}
	return t
}

func (c *command) printTrial(r trial.Report) {
	say := func(format string, args ...any) { fmt.Fprintf(c.stdout, format+"\n", args...) }
	say("%s", r.Headline)
	for _, note := range r.Notes {
		say("%s", note)
	}
	if r.Mistake != "" {
		say("Every run agrees with a known mistake: %s. %s", r.Mistake, r.Fix)
	}
	if r.Outcome == trial.Passed || r.Outcome == trial.TooSlow {
		return
	}
	if printed := r.Shown.Tail(shownLines); printed != "" {
		say("\nIt printed:\n    %s", strings.ReplaceAll(printed, "\n", "\n    "))
	}
	switch {
	case r.Input == "":
		return
	case r.Part == 0 || r.Shown.Ending != trial.Finished:
		say("\nThe right answers are %s and %s.", r.Right[0], r.Right[1])
	default:
		say("\nPart %d: the right answer is %s, and it gave %s.", r.Part, r.Right[r.Part-1], r.Got)
	}
	say("The input (%s):\n\n%s", r.Size, strings.TrimRight(r.Input, "\r\n"))
	if address := c.linkTo(r); address != "" {
		say("\nSee it drawn: %s", address)
	}
}
