package main

import "flag"

// A form is something to do instead of printing answers, chosen by a flag with a value.
type form struct {
	flag, usage string
	example     string // its arguments, for -help
	needsPart   bool
	noInput     bool                          // otherwise its one file is loaded before it runs
	define      func(*command, *flag.FlagSet) // adds any further flags of its own
	run         func(c *command, value string) int
}

var forms = []form{
	{
		flag: "try", usage: "find a small input on which `COMMAND` is wrong; it may read standard input, {} or FILE by a relative path",
		example: "-try 'python3 day12.py' input.txt", define: (*command).flagsOfTry, run: (*command).try,
	},
	{
		flag: "explain", usage: "with -part, list the known mistakes that would give `ANSWER`",
		example: "-part 1 -explain 32 input.txt", needsPart: true, run: (*command).explain,
	},
	{
		flag: "check", usage: "with -part, check the route, paths, distances or visited cells in the file `WORK` (- for standard input)",
		example: "-part 1 -check route.txt input.txt", needsPart: true, run: (*command).check,
	},
	{
		flag: "tests", usage: "print the short test set for `PUZZLE`, hill or caves",
		example: "-tests caves", noInput: true, run: (*command).printTests,
	},
	{
		flag: "new", usage: "print a generated input for `PUZZLE`, hill or caves",
		example: "-new hill -seed 7 > input.txt", noInput: true, define: (*command).flagsOfNew, run: (*command).generate,
	},
	{
		flag: "draw", usage: "save a picture as `OUT`, which ends in .png, .gif, .svg or .dot",
		example: "-draw hill.png -3d -dark input.txt", define: (*command).flagsOfDraw, run: (*command).draw,
	},
}
