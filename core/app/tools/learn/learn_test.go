package learn

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"daytwelve/core"
	"daytwelve/core/app/current"
	"daytwelve/core/app/wire"
	"daytwelve/core/examples"
	"daytwelve/core/testing/cases"
	"daytwelve/core/testing/large"
)

// A class is the tools, with an input and a search of it.
type class struct {
	wire.LearnTools
	tb     testing.TB
	search wire.Search
}

func attend[T string | []byte](tb testing.TB, text T, part int, settings wire.Settings) class {
	tb.Helper()
	in, p := new(current.Input), new(core.Puzzle)
	tools := New(in)
	if err := p.Load([]byte(text)); err != nil {
		tb.Fatal(err)
	}
	in.Set(p)
	return class{tools, tb, wire.Search{Part: part, Settings: settings}}
}

func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

const theEnd = 1 << 30

func (c class) at(position int) wire.Frame {
	return must(c.Frame(wire.Moment{Search: c.search, Position: position, Rows: 1 << 20}, nil))
}

func (c class) steps() int { return must(c.Record(c.search, nil)).Steps }

// rows writes a list in one line, with no-break spaces as plain ones.
func rows(list []wire.Row) string {
	var lines []string
	for _, row := range list {
		lines = append(lines, strings.Join(row.Cells, " "))
	}
	return plain(strings.Join(lines, " | "))
}

func plain(text string) string { return strings.ReplaceAll(text, "\u00a0", " ") }

func TestLessonsMakeTheirPoints(t *testing.T) {
	want := map[string]string{ // expanded or calls, most waiting, then steps and cost, or paths
		"wave":           "47 expanded; route: 30 steps",
		"dive":           "Depth-first 50 5 49 | Breadth-first 50 5 33",
		"valleys":        "Dijkstra 70 7 34 84 | Breadth-first 70 7 32 90",
		"aim":            "A*, Manhattan 26 31 25 | Dijkstra 166 11 25",
		"overestimate":   "A*, Manhattan × 3 46 3 36 | A*, Manhattan 46 2 34",
		"backward":       "41 expanded; route: 30 steps",
		"open-field":     "A* 66 132 65 | Breadth-first 3,516 82 65",
		"trap":           "Greedy 477 208 187 | A* 562 172 115",
		"one-way":        "Backward from E 397 30 180 | Breadth-first 4,140 49 180",
		"used-up":        "Recursion 17 6 3 | Recursion with a memo 14 6 3 | Stack 17 4 3 | Queue 17 6 3",
		"second-visit":   "Recursion 16 7 3 | Recursion with a memo 14 7 3 | Stack 16 3 3 | Queue 16 5 3",
		"stack-or-queue": "Recursion 35 7 15 | Recursion with a memo 19 7 15 | Stack 35 7 15 | Queue 35 12 15",
		"memo":           "Recursion 48 9 16 | Recursion with a memo 34 9 16 | Stack 48 7 16 | Queue 48 12 16",
	}
	for _, l := range examples.Lessons() {
		c := attend(t, l.Text, l.Part, l.Settings)
		end := c.at(theEnd)
		got := strings.Join(end.Facts, "; ")
		if end.Race != nil {
			got = rows(end.Race.Rows)
		} else if end.Marks.Walk != nil {
			got = rows(must(c.Compare(c.search, nil)).Table.Rows)
		}
		if got != want[l.ID] {
			t.Errorf("%s: got %q, want %q", l.ID, got, want[l.ID])
		}
		if o := must(c.Outline(c.search, nil)); o.Lesson != l.ID || o.Point != l.Point {
			t.Errorf("%s is taken for %q", l.ID, o.Lesson)
		}
		if text, _ := examples.Named(l.ID, 0); string(text) != l.Text {
			t.Errorf("%s is another example's name", l.ID)
		}
	}
}

func TestAFrameDependsOnNoEarlierRequest(t *testing.T) {
	c := attend(t, examples.Hill, 1, wire.Settings{Algorithm: "astar", Versus: "dfs", Climb: 3, ByLine: true})
	first := fmt.Sprint(c.at(57).Sentence, c.at(57).Rows)
	must(c.Record(wire.Search{Part: 2}, nil))
	if again := fmt.Sprint(c.at(57).Sentence, c.at(57).Rows); again != first || len(c.at(57).Rows) == 0 {
		t.Errorf("got %s, and before %s", again, first)
	}
}

func TestLinesAndStepsShowTheSameMoments(t *testing.T) {
	for _, text := range []string{examples.Hill, "SazE", examples.Caves, "start-a\nb-end"} {
		for _, algorithm := range []string{"", "astar", "memo", "queue"} {
			c := attend(t, text, 2, wire.Settings{Algorithm: algorithm})
			for step := range c.steps() + 1 {
				byLine := must(c.Recount(wire.Moment{Search: c.search, Position: step}, nil))
				whole, line := c.at(step), class{c.LearnTools, t, byLine.Search}.at(byLine.Position)
				if rows(whole.Rows) != rows(line.Rows) || !slices.Equal(whole.Facts, line.Facts) || must(c.Recount(byLine, nil)).Position != step {
					t.Fatalf("%s, step %d: %+v, but by line %+v", algorithm, step, whole, line)
				}
			}
		}
	}
}

func TestOnlyTheRowsInViewAreSent(t *testing.T) {
	for _, text := range [][]byte{examples.RandomHill(1), examples.RandomCaves(1)} {
		c := attend(t, text, 2, wire.Settings{Algorithm: "queue"})
		all := c.at(100).Rows
		for _, first := range []int{-5, 7, theEnd} {
			f := must(c.Frame(wire.Moment{Search: c.search, Position: 100, FirstRow: first, Rows: 5}, nil))
			if want := min(max(first, 0), len(all)-5); f.Length != len(all) || f.FirstRow != want || rows(f.Rows) != rows(all[want:want+5]) {
				t.Errorf("from row %d: got %d of %d, %s", first, f.FirstRow, f.Length, rows(f.Rows))
			}
		}
	}
}

func TestStrangeSettingsGiveThePlainestSearch(t *testing.T) {
	want := rows(attend(t, examples.Hill, 1, wire.Settings{Algorithm: "astar"}).at(9).Rows)
	f := attend(t, examples.Hill, 1, wire.Settings{Algorithm: "astar", Versus: "?", Climb: -4, Estimate: "?", Weight: 1e300}).at(9)
	if rows(f.Rows) != want || f.Beside != nil {
		t.Errorf("got %s, want %s", rows(f.Rows), want)
	}
}

func TestHiddenAnswersStayHidden(t *testing.T) {
	for _, text := range []string{examples.Hill, "SE", examples.Caves, "start-end"} {
		c := attend(t, text, 1, wire.Settings{Versus: "greedy", ByLine: true})
		whole := c.steps()
		c.search.Hide = true
		f := c.at(theEnd)
		said := fmt.Sprint(f.Sentence, f.Facts)
		if c.steps() > whole*2/3 || strings.Contains(said, "route") || strings.Contains(said, "in all") || !strings.Contains(said, "is hidden") {
			t.Errorf("%d of %d steps, ending in %s", c.steps(), whole, said)
		}
	}
}

func TestSearchesTooLongToRecord(t *testing.T) {
	c := attend(t, large.Hub(12), 1, wire.Settings{})
	if o := must(c.Record(c.search, nil)); o.Steps < 4_000_000 || !strings.Contains(o.Note, "goes on") || strings.Contains(c.at(theEnd).Sentence, "in all") {
		t.Errorf("got %d steps, %q and %q", o.Steps, o.Note, c.at(theEnd).Sentence)
	}
	c = attend(t, "start-A\nA-B\nB-end", 1, wire.Settings{})
	if _, err := c.Record(c.search, nil); err == nil {
		t.Error("an endless search was recorded")
	}
}

// The page makes this claim.
func TestAStarSavesLittleOnRealInputs(t *testing.T) {
	texts := [][]byte{examples.RandomHill(1)}
	for _, c := range cases.Under(t, "real/hill") {
		texts = append(texts, cases.Read(t, c.File))
	}
	for i, text := range texts {
		c := attend(t, text, 1+i%2, wire.Settings{})
		var share float64
		if _, err := fmt.Sscanf(must(c.Compare(c.search, nil)).Note, "Here A* expands %f", &share); err != nil || share < 95 {
			t.Errorf("input %d: A* expands %.1f%%: %v", i, share, err)
		}
	}
}

func benchmarkEach(b *testing.B, run func(*testing.B, class)) {
	for name, text := range map[string][]byte{"astar": examples.RandomHill(1), "recursion": examples.RandomCaves(1), "queue": examples.RandomCaves(1)} {
		b.Run(name, func(b *testing.B) { run(b, attend(b, text, 2, wire.Settings{Algorithm: name})) })
	}
}

func BenchmarkRecord(b *testing.B) {
	benchmarkEach(b, func(b *testing.B, c class) {
		for b.Loop() {
			c.search.Settings.Estimate += "x" // a search that is not the last
			c.steps()
		}
	})
}

func BenchmarkFrame(b *testing.B) {
	benchmarkEach(b, func(b *testing.B, c class) {
		at, steps := wire.Moment{Search: c.search, Rows: 12, TreeWidth: 800, TreeHeight: 200}, c.steps()
		for b.Loop() {
			at.Position = (at.Position + 104_729) % steps
			must(c.Frame(at, nil))
		}
	})
}
