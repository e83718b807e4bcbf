package main

import (
	"fmt"

	"daytwelve/core"
	"daytwelve/core/debug/trial/inputs"
)

func (c *command) printTests(kind string) int {
	puzzle := inputs.Of(core.Kind(kind))
	if puzzle == nil {
		return c.misused("-tests takes hill or caves")
	}
	for i, test := range puzzle.Tests() {
		if !c.json {
			fmt.Fprintf(c.stdout, "# Test %d. %s\n# Part 1: %s\n# Part 2: %s\n%s\n", i+1, test.Probes, test.Right[0], test.Right[1], test.Text)
			continue
		}
		c.emit(struct {
			Input  string      `json:"input"`
			Part1  core.Answer `json:"part1"`
			Part2  core.Answer `json:"part2"`
			Probes string      `json:"probes"`
		}{test.Text, test.Right[0], test.Right[1], test.Probes})
	}
	return exitOK
}
