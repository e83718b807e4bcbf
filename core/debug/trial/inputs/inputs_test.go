package inputs

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"daytwelve/core"
	"daytwelve/core/testing/oracle"
)

func all(puzzle Puzzle) []Input {
	made := slices.Collect(Random(puzzle, 150, func(Input) bool { return true }))
	for _, test := range puzzle.Tests() {
		made = append(made, test.Input)
	}
	return append(made, Tiniest(puzzle))
}

func TestHillsKeepThePromises(t *testing.T) {
	made := all(hills{})
	for _, in := range made {
		rows := strings.Fields(in.Text)
		ragged := slices.ContainsFunc(rows, func(row string) bool { return len(row) != len(rows[0]) })
		if ragged || len(rows)*len(rows[0]) > 200 || strings.Count(in.Text, "S") != 1 || strings.Count(in.Text, "E") != 1 {
			t.Fatalf("badly made:\n%s", in.Text)
		}
		for i, right := range in.Right {
			if steps := oracle.FewestSteps(in.Text, i+1); steps < 25 || fmt.Sprint(steps) != string(right) {
				t.Fatalf("part %d is %d, not %s:\n%s", i+1, steps, right, in.Text)
			}
		}
	}
	if len(made) != 150+8+1 {
		t.Errorf("made %d", len(made))
	}
}

func TestSystemsKeepThePromises(t *testing.T) {
	name := regexp.MustCompile(`^(start|end|[a-z]{2}|[A-Z]{2})$`)
	made := all(systems{})
	for _, in := range made {
		lines := strings.Fields(in.Text)
		for i, line := range lines {
			a, b, _ := strings.Cut(line, "-")
			repeated := slices.Contains(lines[:i], line) || slices.Contains(lines, b+"-"+a)
			if !name.MatchString(a) || !name.MatchString(b) || a < "a" && b < "a" || repeated || i >= 12 {
				t.Fatalf("badly made at %s:\n%s", line, in.Text)
			}
		}
		for i, right := range in.Right {
			if paths, _ := oracle.Paths(in.Text, i+1); len(paths) == 0 || fmt.Sprint(len(paths)) != string(right) {
				t.Fatalf("part %d is %d, not %s:\n%s", i+1, len(paths), right, in.Text)
			}
		}
	}
	if len(made) != 150+8+1 {
		t.Errorf("made %d", len(made))
	}
}

func TestBrokenPromisesAreRefused(t *testing.T) {
	for kind, texts := range map[core.Kind][]string{
		core.Hill:  {"", "SbE\n", "SSbcdefghijklmnopqrstuvwxyE\n", "start-end\n"},
		core.Caves: {"start-ab\ncd-end\n", "start-AB\nAB-CD\nCD-end\n", "start-ab\nab-ab\nab-end\n", "start-end\nab-cd\n"},
	} {
		for _, text := range texts {
			if _, ok := Read(Of(kind), text); ok {
				t.Errorf("%q is taken for %s", text, kind)
			}
		}
	}
}

func TestOddities(t *testing.T) {
	for _, puzzle := range []Puzzle{hills{}, systems{}} {
		if odd := Tiniest(puzzle).Oddities; odd != nil {
			t.Errorf("the tiniest is odd: %q", odd)
		}
	}
	got := must(hills{}, "aSbcdefghijklmnopqrstuvwxyzE\n").OdderThan(must(hills{}, "SabcdefghijklmnopqrstuvwxyzE\n"))
	if want := []string{"S is not on the left edge", "S itself is a best start for part 2"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
