package check_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"daytwelve/core/debug/check"
	"daytwelve/core/examples"
	"daytwelve/core/testing/oracle"
)

func TestRightPathsPassInEveryForm(t *testing.T) {
	for _, text := range []string{examples.Caves, examples.LargerCaves, "start-a\na-end\n"} {
		p := load(t, text)
		all, _ := oracle.Paths(text, 2)
		each := func(format, between string, change func(names []string) string) string {
			var out []string
			for i, path := range all {
				out = append(out, strings.NewReplacer("$i", fmt.Sprint(i+1), "$p", change(strings.Split(path, ","))).Replace(format))
			}
			return strings.Join(out, between)
		}
		with := func(between string) func([]string) string {
			return func(names []string) string { return strings.Join(names, between) }
		}
		for _, work := range []string{
			each("$p", "\r\n", with(",")) + "\nPart 2: 36\nFound a total of 36 paths from start to end",
			each("Path $i: $p", "\n", with(" -> ")),
			each("$i. $p (length 5)", "\n", with("-")),
			"[" + each("['$p']", ", ", with("', '")) + "]",
			each("$p", " ", with(",")),
			each("Found a path: [$p]", "\n", with(" ")),
			each("$p", "\n", func(names []string) string { return strings.Join(backward(names), ",") }),
			each("$p", "\n", func(names []string) string { return strings.Join(names[:len(names)-1], ",") }),
			"[\n" + each("  [\n    \"$p\"\n  ]", ",\n", with("\",\n    \"")) + "\n]",
		} {
			if r, err := checked(p, 2, work); err != nil || !r.Right {
				t.Errorf("%.60q: got %q %q, %v", work, r.Reading, r.Verdict, err)
			}
		}
	}
}

func TestFaultsInPaths(t *testing.T) {
	p := load(t, examples.Caves)
	all, _ := oracle.Paths(examples.Caves, 1)
	r, _ := checked(p, 1, "['start', 'b', 'A', 'b', 'end']\n\n7. start -> c -> end\n"+strings.Join(all[1:], "\n")+"\n"+all[1])
	want := []string{
		"Line 1: start,b,A,b,end is illegal: step 3 visits b once too often.",
		"Line 3: start,c,end is illegal: step 1 needs a passage start-c, and there is none.",
		"Line 13: start,A,b,A,end is already on line 4.",
		"Paths go missing after start,A,b,A: none goes on to c, although the rules allow it.",
		"In all, 2 illegal, 1 repeated and some missing.",
	}
	if got := append([]string{r.Verdict}, r.Details...); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	for _, text := range []string{"", "36", "Part 1: 10", "start,q,end", examples.Hill, examples.Caves} {
		r, err := checked(p, 1, text)
		if _, ok := errors.AsType[*check.NotUnderstood](err); !ok {
			t.Errorf("%q: got %q %q, %v", text, r.Reading, r.Verdict, err)
		}
	}
}

func TestShortestMissingBeginningAgreesWithOracle(t *testing.T) {
	random, tried := rand.New(rand.NewPCG(7, 7)), 0
	for round := range 400 {
		text, part := oracle.RandomCaves(random, 4), 1+round%2
		all, _ := oracle.Paths(text, part)
		kept := slices.DeleteFunc(slices.Clone(all), func(string) bool { return random.IntN(4) == 0 })
		if len(kept) == 0 {
			continue
		}
		want := 0
		for _, path := range all {
			names := strings.Split(path, ",")
			for n := len(names); n > 0; n-- {
				begins := func(other string) bool { return strings.HasPrefix(other+",", strings.Join(names[:n], ",")+",") }
				if slices.ContainsFunc(kept, begins) {
					break
				} else if want == 0 || n < want {
					want = n
				}
			}
		}
		tried += min(want, 1)
		if r, err := checked(load(t, text), part, strings.Join(kept, "\n")); err != nil || len(r.Walk) != want || r.Right != (want == 0) {
			t.Fatalf("got %+v, %v; want %d caves on\n%s", r, err, want, text)
		}
	}
	if tried < 100 {
		t.Errorf("only %d lists lacked a path", tried)
	}
}

func FuzzPaths(f *testing.F) {
	p := load(f, examples.Caves)
	all, _ := oracle.Paths(examples.Caves, 1)
	f.Add(strings.Join(all, "\n"))
	f.Add("1. start -> A -> c\n#\n,,\nEND")
	f.Fuzz(func(t *testing.T, text string) {
		r, err := checked(p, 1, text)
		if err == nil && (r.Right != (len(r.Details) == 0) || r.Right && !strings.Contains(r.Reading, " 10 paths")) {
			t.Errorf("got %+v", r)
		}
	})
}
