package main

import (
	"flag"
	"math/rand/v2"

	"daytwelve/core/examples"
)

func (c *command) flagsOfNew(flags *flag.FlagSet) {
	flags.Uint64Var(&c.seed, "seed", 0, "with -new, the number `N` that fixes the input (default random)")
	c.seed = rand.Uint64()
}

func (c *command) generate(puzzle string) int {
	text, ok := examples.Named("random-"+puzzle, c.seed)
	if !ok {
		return c.misused("-new takes hill or caves")
	}
	_, _ = c.stdout.Write(text) // run learns of a failed write from stdout itself
	return exitOK
}
