package main

import (
	"flag"
	"math/rand/v2"

	"daytwelve/core/examples"
)

var seed uint64

func init() {
	forms = append(forms, form{
		flag: "new", usage: "print a generated input for `PUZZLE`, hill or caves",
		example: "-new hill -seed 7 > input.txt", noInput: true, run: (*command).generate,
		define: func(flags *flag.FlagSet) {
			flags.Uint64Var(&seed, "seed", 0, "with -new, the number `N` that fixes the input (default random)")
			seed = rand.Uint64()
		},
	})
}

func (c *command) generate(puzzle string) int {
	text, ok := examples.Named("random-"+puzzle, seed)
	if !ok {
		return c.misused("-new takes hill or caves")
	}
	_, _ = c.stdout.Write(text) // run learns of a failed write from stdout itself
	return exitOK
}
