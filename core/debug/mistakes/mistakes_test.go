package mistakes

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"daytwelve/core"
	"daytwelve/core/examples"
	"daytwelve/core/testing/cases"
	"daytwelve/core/testing/large"
	"daytwelve/core/testing/oracle"
)

func doctorOf(t testing.TB, text []byte) *Doctor {
	t.Helper()
	p := new(core.Puzzle)
	if err := p.Load(text); err != nil {
		t.Fatal(err)
	}
	return NewDoctor(p)
}

func explain(t testing.TB, d *Doctor, part int, typed string) (Diagnosis, []string) {
	t.Helper()
	found, err := d.Explain(part, typed, nil)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, m := range found.Matches {
		names = append(names, m.Name())
	}
	return found, names
}

// For each part, the right answer to the mistake's example and the wrong one.
var demonstrations = map[string]string{
	"hill: E one above z":                                             "25/27 25/27",
	"hill: descent limited to one level":                              "29/no route 29/no route",
	"hill: E keeps its character code":                                "51/1 50/1",
	"hill: S one below a":                                             "26/no route 26/no route",
	"hill: S one below a and E one above z":                           "25/no route 25/no route",
	"hill: start assumed top left":                                    "26/27",
	"hill: cells counted rather than steps":                           "31/32 29/30",
	"hill: only level or one-up steps":                                "28/no route 28/no route",
	"hill: an unreachable a wins the minimum as -1":                   "26/-1",
	"hill: an unreachable a wins the minimum as 0":                    "26/0",
	"hill: climb rule not reversed in a backward search":              "51/1 50/1",
	"hill: stopping at the first z":                                   "28/26 27/25",
	"hill: S keeps its character code":                                "26/no route 26/no route",
	"hill: edges wrap round (a negative index)":                       "51/26 51/26",
	"hill: edges wrap round (rows joined in a flat array)":            "49/26 49/26",
	"hill: diagonal steps":                                            "31/27 29/26",
	"hill: part 2 forgets S":                                          "26/27",
	"hill: the other part's answer":                                   "31/29 29/31",
	"hill: the last line dropped":                                     "30/no route 29/no route",
	"caves: every small cave allowed twice":                           "13/19",
	"caves: second visit spent on start":                              "13/24",
	"caves: way back to start blocked only for lines written start-X": "3/6",
	"caves: second-visit flag leaks to later neighbours (file order)": "13/10",
	"caves: walking on past end":                                      "13/24",
	"caves: passages one-way":                                         "5/1 13/1",
	"caves: part 1's paths counted once per small cave":               "13/18",
	"caves: part 1's paths left out":                                  "13/8",
	"caves: big caves visited once":                                   "5/1 13/1",
	"caves: big caves treated as small":                               "13/3",
	"caves: the other part's answer":                                  "10/36 36/10",
	"caves: the last line dropped":                                    "10/7 36/24",
	"caves: count wrapped at 32 bits (signed)":                        "16926797486/-253071698 1345680400143/1355636495",
	"caves: count wrapped at 32 bits (unsigned)":                      "16926797486/4041895598 1345680400143/1355636495",
}

func TestEveryExampleShowsItsMistake(t *testing.T) {
	for _, kind := range []core.Kind{core.Hill, core.Caves} {
		for _, m := range Catalogue(kind) {
			var shown []string
			for part := 1; part <= 2; part++ {
				if m.Part != 0 && m.Part != part {
					continue
				}
				right, wrong, err := m.Demonstrate(part)
				if err != nil || right == wrong {
					t.Errorf("%s, part %d: right %s, wrong %s, %v", m.Name, part, right, wrong, err)
					continue
				}
				shown = append(shown, fmt.Sprintf("%s/%s", right, wrong))
				d := doctorOf(t, []byte(m.Example))
				if _, names := explain(t, d, part, string(wrong)); !slices.Contains(names, m.Name) {
					t.Errorf("%s is explained as %q", m.Name, names)
				}
				if e, err := d.Show(part, Match{&m}, nil); err != nil || e.Note == "" {
					t.Errorf("%s: no evidence: %v", m.Name, err)
				}
			}
			key := string(kind) + ": " + m.Name
			if got := strings.Join(shown, " "); got != demonstrations[key] {
				t.Errorf("%s: got %s, want %s", key, got, demonstrations[key])
			}
		}
	}
}

func TestKnownWrongAnswers(t *testing.T) {
	for _, c := range cases.Mistakes(t) {
		part, _ := strconv.Atoi(c.Part)
		if _, names := explain(t, doctorOf(t, cases.Read(t, c.File)), part, c.Wrong); !slices.Contains(names, c.Name) {
			t.Errorf("%s, %s: got %q, want %s", c.File, c.Wrong, names, c.Name)
		}
	}
}

// The Doctor searches backward, once for many programs; each of them searches forward.
func TestSharedSearchesAgreeWithEachProgram(t *testing.T) {
	random, routes := rand.New(rand.NewPCG(5, 5)), 0
	for round := range 40 {
		text, part := oracle.RandomHill(random), 1+round%2
		d := doctorOf(t, []byte(text))
		singles, pairs := candidates(core.Hill, part)
		for _, match := range append(singles, pairs...) {
			p := programOf(part, match...)
			got, _ := d.outcome(p, nil)
			trace, _ := d.puzzle.Map.Explore(d.search(p), nil)
			if int(got.steps) != len(trace.Route)-1 {
				t.Fatalf("%s: got %d, want %d on\n%s", match.Name(), got.steps, len(trace.Route)-1, text)
			}
			routes += min(len(trace.Route), 1)
		}
	}
	if routes < 1000 {
		t.Errorf("only %d searches found a route", routes)
	}
}

func TestVerdicts(t *testing.T) {
	d := doctorOf(t, []byte(examples.Hill))
	for typed, want := range map[string]string{
		"31":   "That is the right answer, so there is no mistake to find.",
		"1000": "That is too high, and no known mistake gives it.",
		"3":    "That is too low, and no known mistake gives it.",
		"32":   "That is too high. 1 known mistake would give this number.",
	} {
		if found, _ := explain(t, d, 1, typed); found.Verdict != want {
			t.Errorf("%s: got %q", typed, found.Verdict)
		}
	}
}

func TestPairsAreTriedLast(t *testing.T) {
	d := doctorOf(t, []byte("aaaS"+up+"E\n"+strings.Repeat("z", 29)+"\n"))
	want := "a pair of mistakes: start assumed top left, and cells counted rather than steps"
	if _, names := explain(t, d, 1, "29"); !slices.Contains(names, want) {
		t.Errorf("got %q", names)
	}
}

func TestTooLargeIsNotChecked(t *testing.T) {
	found, names := explain(t, doctorOf(t, large.Slope(2100, 0, 1)), 1, "4199")
	if len(found.Unchecked) == 0 || !slices.Contains(names, "cells counted rather than steps") {
		t.Errorf("got %q, and %d unchecked", names, len(found.Unchecked))
	}
}

func TestEvidencePointsAtTheStep(t *testing.T) {
	for _, c := range []struct{ text, typed, want string }{
		{besideCliff, "1", "Its route steps from S at row 1, column 1 to E at row 2, column 1, which the rules forbid."},
		{rows("Sbca" + up + "zE"), "None", "It misses the step from c at row 1, column 3 to a at row 1, column 4, which the rules allow."},
		{twoRooms, "19", "It counts start,A,b,A,b,A,c,A,c,A,end, but the rules forbid step 8, to c."},
	} {
		d, part := doctorOf(t, []byte(c.text)), 1
		if d.puzzle.Kind == core.Caves {
			part = 2
		}
		found, _ := explain(t, d, part, c.typed)
		if e, err := d.Show(part, found.Matches[0], nil); err != nil || e.Note != c.want {
			t.Errorf("got %q, %v", e.Note, err)
		}
	}
}

func TestAnswersAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]core.Answer{
		"180,612": "180612", " 180 612 ": "180612", "180.612": "180612", "Part 2: 0341": "341", "341.0": "341", "341 steps": "341",
		"Some(341)": "341", "no path": core.NoRoute, "None": core.NoRoute, "-1": core.NoRoute, "inf": core.NoRoute,
	} {
		if got, err := readAnswer(typed, core.Hill); err != nil || !slices.Contains(got, want) {
			t.Errorf("%q: got %q, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", "banana", "3.5", "31 29", "1e9"} {
		if got, err := readAnswer(typed, core.Hill); !errors.Is(err, ErrUnreadable) {
			t.Errorf("%q: got %q", typed, got)
		}
	}
}
