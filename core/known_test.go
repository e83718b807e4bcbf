package core_test

import (
	"math/big"
	"testing"

	"daytwelve/core"
	"daytwelve/core/examples"
	"daytwelve/core/testing/large"
)

// These answers come from the puzzles, from the OEIS or from working by hand, and
// need no file from outside the project.
func TestKnownAnswers(t *testing.T) {
	const climb = "bcdefghijklmnopqrstuvwxy"
	for text, want := range map[string]core.Answers{
		examples.Hill:                   {"31", "29"},
		"Sa" + climb + "E":              {"26", "25"},
		"Szzza" + climb + "E":           {core.NoRoute, "25"},
		"Sbcda" + climb + "E":           {"29", "25"},
		"SaS" + climb + "E":             {"25", "25"},
		"SE":                            {core.NoRoute, core.NoRoute},
		examples.Caves:                  {"10", "36"},
		examples.LargerCaves:            {"19", "103"},
		"start-end":                     {"1", "1"},
		"start-a\nb-end":                {"0", "0"},
		"start-a\na-a\na-end":           {"1", "2"},
		"start-A\nA-B\nB-end":           {core.Infinite, core.Infinite},
		"start-b\nb-end\nb-A\nA-B":      {"1", core.Infinite},
		"start-end\nend-A\nA-B":         {"1", "1"},
		"start-A\nA-b\nA-end\nb-A\nA-b": {"2", "3"},
	} {
		if got, err := core.Solve([]byte(text)); err != nil || got != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

// Corner-to-corner paths of a lattice are sequence A007764.
func TestLattices(t *testing.T) {
	for side, want := range map[int]core.Answer{3: "12", 4: "184", 6: "1262816", 8: "789360053252", 10: "41044208702632496804"} {
		if got, err := core.Solve(large.Grid(side, 1)); err != nil || got.Part1 != want {
			t.Errorf("%d: got %v, %v", side, got, err)
		}
	}
}

// A path around a hub is an arrangement of some k of its caves. The second visit
// makes a list of k+1 with one pair, in k(k+1)/2 ways for each arrangement.
func TestHub(t *testing.T) {
	const small = 200
	simple, all, arrangements := new(big.Int), new(big.Int), big.NewInt(1)
	for k := range int64(small + 1) {
		simple.Add(simple, arrangements)
		all.Add(all, new(big.Int).Mul(arrangements, big.NewInt(1+k*(k+1)/2)))
		arrangements.Mul(arrangements, big.NewInt(small-k))
	}
	if got, err := core.Solve(large.Hub(small)); err != nil || string(got.Part1) != simple.String() || string(got.Part2) != all.String() {
		t.Errorf("got %v, %v", got, err)
	}
}
