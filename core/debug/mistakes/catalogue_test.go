package mistakes

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"daytwelve/core"
	"daytwelve/core/testing/oracle"
)

// For each part, the right answer to a wrong rule's example and the wrong one.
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
	for kind, lore := range lores {
		for _, m := range lore.mistakes {
			var shown []string
			for part := 1; part <= 2; part++ {
				r := loaded(t, m.Example)
				right, _ := r.right(part, nil)
				results, err := r.runAll(m.programs(part), nil)
				if len(results[right]) == len(m.programs(part)) && m.programs(part) != nil || err != nil || right == core.NoRoute {
					t.Errorf("%s, part %d: right %s, %v", m.Name, part, right, err)
				}
				delete(results, right)
				for _, wrong := range slices.Sorted(maps.Keys(results)) {
					shown = append(shown, fmt.Sprintf("%s/%s", right, wrong))
					checkExplained(t, ask(r, part, string(wrong)), m.Name)
				}
			}
			key := string(kind) + ": " + m.Name
			if got := strings.Join(shown, " "); !m.programs(max(m.Part, 1))[0].isHabit() && got != demonstrations[key] {
				t.Errorf("%s: got %s, want %s", key, got, demonstrations[key])
			}
		}
	}
}

// With no bad habit, in any order, acting a program out gives the right answer.
func TestActingOutAgreesWithOracle(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	sound := Mistake{vary: []variation{everyTurn, everyStart, oneOf(func(p *program) *next { return &p.climber.next }, oldest, cheapest)}}
	for round := range 200 {
		text, part := oracle.RandomHill(random), 1+round%2
		programs := sound.programs(part)
		got, err := loaded(t, text).search(programs[random.IntN(len(programs))], nil)
		if want := strings.Replace(fmt.Sprint(oracle.FewestSteps(text, part)), "-1", "no route", 1); string(got) != want {
			t.Fatalf("got %s, %v; want %s on\n%s", got, err, want, text)
		}
		text = oracle.RandomCaves(random, 4)
		if r := loaded(t, text); !joinsBigCaves(r) {
			got, err := r.search(program{part: part, caver: caver{reversed: true}}, nil)
			if want, _ := oracle.Paths(text, part); string(got) != fmt.Sprint(len(want)) {
				t.Fatalf("got %s, %v; want %d on\n%s", got, err, len(want), text)
			}
		}
	}
}

func joinsBigCaves(r *runner) bool {
	s := &r.puzzle.System
	return slices.ContainsFunc(s.Passages, func(p [2]int32) bool { return s.Big[p[0]] && s.Big[p[1]] })
}

// Whatever a mistake gives on an awkward input is explained, tested and shown.
func TestEveryWrongAnswerIsExplained(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for round := range 120 {
		text, part := oracle.RandomCaves(random, 4), 1+round/3%2
		if round%3 == 0 {
			text = oracle.RandomHill(random)
		}
		r := loaded(t, text)
		r.ceiling = 5000
		right, _ := r.right(part, nil)
		for range 3 {
			m := r.mistakes[random.IntN(len(r.mistakes))]
			if programs := m.programs(part); programs != nil {
				wrong, err := r.run(programs[random.IntN(len(programs))], nil)
				if given, _ := readAnswer(string(wrong)); err == nil && wrong != tooMany && !r.meanings(given).means(right) {
					checkExplained(t, ask(r, part, string(wrong)), m.Name)
				}
			}
		}
	}
}
