package count

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"daytwelve/core/caves"
	"daytwelve/core/testing/large"
	"daytwelve/core/testing/oracle"
	"daytwelve/core/work"
)

func counterOf(g *caves.Graph) *Counter {
	c := new(Counter)
	c.Reset(g)
	return c
}

// alike has four kinds of cave, n of each, around three big ones.
func alike(n int) *caves.Graph {
	text := "start-A B-end"
	for i := range n {
		text += fmt.Sprintf(" A-a%d B-b%[1]d A-c%[1]d B-c%[1]d A-d%[1]d C-d%[1]d", i)
	}
	return graphOf(text)
}

func TestRefusalsComeEarly(t *testing.T) {
	for name, c := range map[string]struct {
		g    *caves.Graph
		want error
	}{
		"dense":   {clique(60, func(a, b int) bool { return a == b+1 }), errMemory},
		"alike":   {alike(66), ErrTooSlow},
		"lattice": {graphOf(string(large.Grid(19, 1))), ErrTooSlow},
	} {
		meter := &work.Meter{Limit: patience}
		if _, err := counterOf(c.g).count(1, true, meter); !errors.Is(err, c.want) || meter.Spent > patience/4 {
			t.Errorf("%s: got %v after %g ns of work", name, err, meter.Spent)
		}
	}
}

func TestPartOneIsAnsweredWhereOnlyItFits(t *testing.T) {
	g := clique(19, func(a, b int) bool { return a == b+1 })
	alone, shared := unlimited(), unlimited()
	want, _ := counterOf(g).count(1, false, alone)
	if _, err := counterOf(g).count(1, true, shared); err != nil || shared.Spent <= alone.Spent {
		t.Fatalf("both parts cost %g, part 1 %g, %v", shared.Spent, alone.Spent, err)
	}
	c, limit := counterOf(g), alone.Spent+0.9*(shared.Spent-alone.Spent)
	if got, err := c.count(1, true, &work.Meter{Limit: limit}); err != nil || got.Cmp(want) != 0 {
		t.Errorf("part 1: got %v, %v", got, err)
	}
	if _, err := c.count(2, true, &work.Meter{Limit: limit}); !errors.Is(err, ErrTooLarge) {
		t.Errorf("part 2: got %v", err)
	}
}

func TestProgressOnlyRisesAndStops(t *testing.T) {
	stop := errors.New("stop")
	for name, g := range map[string]*caves.Graph{
		"dense":                   clique(18, func(a, b int) bool { return a == b+1 }),
		"narrow":                  clique(300, func(a, b int) bool { return a > b+4 }),
		"alike":                   alike(12),
		"the sweep gives way":     graphOf(string(large.Dense(15, 2))),
		"stopped during planning": clique(40, func(a, b int) bool { return a > b+15 }),
	} {
		last, calls := 0.0, 0
		_, err := counterOf(g).Count(2, true, func(done float64) error {
			if done < last-1e-9 || done > 1+1e-9 {
				t.Errorf("%s: progress went from %v to %v", name, last, done)
			}
			last, calls = done, calls+1
			if done > 0.8 || strings.HasPrefix(name, "stopped") && calls == 60 {
				return stop
			}
			return nil
		})
		if !errors.Is(err, stop) || strings.HasPrefix(name, "stopped") && last > 0 {
			t.Errorf("%s: got %v at %v", name, err, last)
		}
	}
}

func TestUsageAgreesWithOracle(t *testing.T) {
	random, used := rand.New(rand.NewPCG(8, 8)), 0
	for round := range 200 {
		text, part := oracle.RandomCaves(random, 5), 1+round%2
		all, infinite := oracle.Paths(text, part)
		var s caves.System
		if err := s.Parse([]byte(text)); err != nil || infinite {
			continue
		}
		total, _ := counterOf(&s.Graph).Count(part, false, nil)
		usage, err := Usage(&s.Graph, part, total, nil)
		if err != nil {
			t.Fatal(err)
		}
		for i, p := range s.Passages {
			want, a, b := int64(0), s.Name(p[0]), s.Name(p[1])
			for _, path := range all {
				if path := "," + path + ","; strings.Contains(path, ","+a+","+b+",") || strings.Contains(path, ","+b+","+a+",") {
					want++
				}
			}
			used += int(min(want, 1))
			if usage[i].Int64() != want {
				t.Fatalf("part %d, %s-%s: got %v, want %d on\n%s", part, a, b, usage[i], want, text)
			}
		}
	}
	if used < 300 {
		t.Errorf("only %d passages were used", used)
	}
}

func TestUsageIsRefusedByWork(t *testing.T) {
	g := graphOf(string(large.Tunnels(1000, 5, 1)))
	total, _ := counterOf(g).Count(2, false, nil)
	last := 0.0
	if _, err := Usage(g, 2, total, func(done float64) error { last = done; return nil }); !errors.Is(err, ErrTooLarge) || last > 0.05 {
		t.Errorf("got %v at %v", err, last)
	}
}
