package main

import (
	"errors"
	"fmt"

	"daytwelve/core/debug/mistakes"
)

func init() {
	forms = append(forms, form{
		flag: "explain", usage: "with -part, list the known mistakes that would give `ANSWER`",
		example: "-part 1 -explain 32 input.txt", needsPart: true, run: (*command).explain,
	})
}

func (c *command) explain(answer string) int {
	bar := newProgressBar(c.stderr, "Trying mistakes")
	found, err := mistakes.NewDoctor(&c.puzzle).Explain(c.part, answer, bar.watch)
	bar.erase()
	if errors.Is(err, mistakes.ErrUnreadable) {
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
