package paths_test

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"daytwelve/core/caves"
	"daytwelve/core/caves/paths"
	"daytwelve/core/testing/large"
	"daytwelve/core/testing/oracle"
)

func parse(t *testing.T, text string) *caves.System {
	t.Helper()
	s := new(caves.System)
	if err := s.Parse([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEveryWayOfListingAgreesWithOracle(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for round := range 1500 {
		text, part := oracle.RandomCaves(random, 4), 1+round%2
		s := parse(t, text)
		want, infinite := oracle.Paths(text, part)
		index, err := paths.NewIndex(s, paths.Rules{Part: part}, 1<<20, nil)
		if errors.Is(err, paths.ErrInfinite) != infinite {
			t.Fatalf("part %d: %v on\n%s", part, err, text)
		}
		if infinite {
			continue
		}

		got, judge := map[string][]string{}, paths.NewJudge(s, part)
		for n := range index.Total().Int64() {
			got["index"] = append(got["index"], s.Format(index.Path(big.NewInt(n))))
		}
		for path := range paths.All(s, part) {
			if fault, _ := judge.Check(path); fault == paths.NoFault {
				got["walk"] = append(got["walk"], s.Format(path))
			}
		}
		for _, way := range []string{"index", "walk"} {
			if !slices.Equal(got[way], want) {
				t.Fatalf("%s, part %d: got %v, want %v on\n%s", way, part, got[way], want, text)
			}
		}
	}
}

func TestJumpsPast64Bits(t *testing.T) {
	text := "start-c00\nc45-end\n"
	for i := range 45 {
		for _, big := range "ABC" {
			from, to := string([]rune{'0' + rune(i/10), '0' + rune(i%10)}), string([]rune{'0' + rune((i+1)/10), '0' + rune((i+1)%10)})
			text += "c" + from + "-" + string(big) + from + "\n" + string(big) + from + "-c" + to + "\n"
		}
	}
	s := parse(t, text)
	index, err := paths.NewIndex(s, paths.Rules{Part: 1}, 1<<20, nil)
	if want := new(big.Int).Exp(big.NewInt(3), big.NewInt(45), nil); err != nil || index.Total().Cmp(want) != 0 {
		t.Fatalf("got %v, want %v paths", err, want)
	}
	last := index.Path(new(big.Int).Sub(index.Total(), big.NewInt(1)))
	for i := 2; i < len(last)-1; i += 2 {
		if s.Name(last[i])[0] != 'C' {
			t.Fatalf("the last path is %s", s.Format(last))
		}
	}
	if index.Path(index.Total()) != nil {
		t.Error("there is a path after the last")
	}
}

func TestListsWhatIsTooLargeToIndex(t *testing.T) {
	s := parse(t, string(large.Grid(12, 1)))
	if _, err := paths.NewIndex(s, paths.Rules{Part: 2}, 1<<16, nil); !errors.Is(err, paths.ErrTooLarge) {
		t.Fatalf("got %v", err)
	}
	judge, seen := paths.NewJudge(s, 2), map[string]bool{}
	for path := range paths.All(s, 2) {
		if fault, _ := judge.Check(path); fault != paths.NoFault || seen[s.Format(path)] {
			t.Fatalf("fault %d, or a repeat: %s", fault, s.Format(path))
		}
		seen[s.Format(path)] = true
		if len(seen) == 500 {
			return
		}
	}
	t.Errorf("only %d paths", len(seen))
}
