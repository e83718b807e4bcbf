package mistakes

import (
	"strings"

	"daytwelve/core/examples"
	"daytwelve/core/hill"
)

// Every route has to climb the whole alphabet.
const (
	up   = "bcdefghijklmnopqrstuvwxy"
	down = "yxwvutsrqponmlkjihgfedcb"
)

func rows(rows ...string) string { return strings.Join(rows, "\n") + "\n" }

var (
	besideCliff = rows("Sa"+up+"z", "E"+strings.Repeat("z", 26))
	trappedA    = rows("acS" + up + "zE")
)

// squareHills keep their routes when width and height are swapped, or cells are
// marked too early.
var squareHills = []string{
	rows("Sbcdefg", "zzzzzzh", "onmlkji", "pzzzzzz", "qrstuvw", "zzzzzzx", "zzzzzEy"),
	rows("Sbcbcde", "zzzzzzf", "mlkjihg", "nzzzzzz", "opqrstu", "zzzzzzv", "zzzEyxw"),
	rows("Sbcdbcd", "zzzzzze", "lkjihgf", "mzzzzzz", "nopqrst", "zzzzzzu", "zzEyxwv"),
}

var hillRules = []Mistake{
	{
		Name: "E one above z", Example: rows("S"+up+"E", strings.Repeat("z", 26)),
		Fix:    "E has the height of z, so it can be entered from y.",
		change: func(p *program) { p.ground.EndHeight = hill.Highest + 1 },
	},
	{
		Name: "descent limited to one level", Example: rows("Sbcd" + up + "zE"),
		Fix:    "Only climbing is limited: test to - from <= 1, without taking the absolute value.",
		change: func(p *program) { p.ground.Slope = hill.UpOneDownOne },
	},
	{
		Name: "E keeps its character code", Example: besideCliff,
		Fix:    "Give E the height of z; as a capital letter it is lower than a, and can be entered from anywhere.",
		change: func(p *program) { p.ground.EndHeight = 'E' },
	},
	{
		Name: "S one below a", Example: rows("S" + up + "zE"),
		Fix:    "S has the height of a, so it can step onto b.",
		change: func(p *program) { p.ground.StartHeight = hill.Lowest - 1 },
	},
	{
		Name: "S one below a and E one above z", Example: rows("S"+up+"E", "aa"+up[:23]+"z"),
		Fix:    "S has the height of a and E that of z; they are not levels of their own.",
		change: func(p *program) { p.ground.StartHeight, p.ground.EndHeight = hill.Lowest-1, hill.Highest+1 },
	},
	{
		Name: "start assumed top left", Part: 1, Example: rows("aS" + up + "zE"),
		Fix:    "Look for S; it is in the corner only in the example.",
		change: func(p *program) { p.fromTopLeft = true },
	},
	{
		Name: "cells counted rather than steps", Example: examples.Hill,
		Fix:    "A route of n cells has n - 1 steps: the start is at distance 0.",
		change: func(p *program) { p.countsCells = true },
	},
	{
		Name: "only level or one-up steps", Example: rows("Sbc" + up + "zE"),
		Fix:    "A step may also go down, by any amount.",
		change: func(p *program) { p.ground.Slope = hill.UpOneDownNone },
	},
	{
		Name: "an unreachable a wins the minimum as -1", Part: 2, Example: trappedA,
		Fix:    "Leave out the starts that have no route before taking the minimum.",
		change: func(p *program) { p.unreachable = "-1" },
	},
	{
		Name: "an unreachable a wins the minimum as 0", Part: 2, Example: trappedA,
		Fix:    "Leave out the starts that have no route before taking the minimum.",
		change: func(p *program) { p.unreachable = "0" },
	},
	{
		Name: "climb rule not reversed in a backward search", Example: besideCliff,
		Fix:    "Searching from E, a move may go down at most one level and up any amount.",
		change: func(p *program) { p.ground.Slope = hill.UpAnyDownOne },
	},
	{
		Name: "stopping at the first z", Example: rows("Sa" + up + "zzE"),
		Fix:    "Stop at the position of E, not at its height.",
		change: func(p *program) { p.stopsAtZ = true },
	},
	{
		Name: "S keeps its character code", Example: rows("S" + up + "zE"),
		Fix:    "Give S the height of a; as a capital letter it is too low to step anywhere.",
		change: func(p *program) { p.ground.StartHeight = 'S' },
	},
	{
		Name: "edges wrap round (a negative index)", Example: rows("SEz"+down, strings.Repeat("b", 27)),
		Fix:    "Check that a row and column are at least 0: index -1 is the far side of the map.",
		change: func(p *program) { p.ground.Edge = hill.NegativeWraps },
	},
	{
		Name: "edges wrap round (rows joined in a flat array)", Example: rows("Ez"+down, "S"+strings.Repeat("b", 25)),
		Fix:    "Check the column before adding or taking 1: the end of a row is not beside the start of the next.",
		change: func(p *program) { p.ground.Edge = hill.RowsJoin },
	},
	{
		Name: "diagonal steps", Example: examples.Hill,
		Fix:    "A cell has four neighbours, not eight.",
		change: func(p *program) { p.ground.Diagonal = true },
	},
	{
		Name: "part 2 forgets S", Part: 2, Example: rows("aS" + up + "zE"),
		Fix:    "S has the height of a, so it is one of the starts of part 2.",
		change: func(p *program) { p.forgetsS = true },
	},
	otherPart(examples.Hill),
	lastLineDropped(rows("Sa"+up+"zaE", strings.Repeat("z", 29))),
}
