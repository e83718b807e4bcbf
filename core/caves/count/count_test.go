package count

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"daytwelve/core/caves"
	"daytwelve/core/testing/oracle"
)

func graphOf(text string) *caves.Graph {
	g, number, seen := &caves.Graph{Big: []bool{false, false}}, map[string]int32{"start": caves.Start, "end": caves.End}, map[[2]int32]bool{}
	for line := range strings.FieldsSeq(text) {
		var p [2]int32
		for i, name := range strings.Split(line, "-") {
			if _, ok := number[name]; !ok {
				number[name], g.Big = int32(len(g.Big)), append(g.Big, name[0] < 'a')
			}
			p[i] = number[name]
		}
		if key := [2]int32{min(p[0], p[1]), max(p[0], p[1])}; !seen[key] {
			seen[key], g.Passages = true, append(g.Passages, p)
		}
	}
	return g
}

var engines = map[string]func(piece *caves.Graph, repeat bool) (tally, error){
	"layers": func(piece *caves.Graph, repeat bool) (tally, error) { return newLayers(fold(piece), repeat).count(nil) },
	"layers with tiny digits": func(piece *caves.Graph, repeat bool) (tally, error) {
		l := newLayers(fold(piece), repeat)
		l.digit = 3
		return l.count(nil)
	},
	"sweep": func(piece *caves.Graph, repeat bool) (tally, error) {
		return newSweep(fold(piece), repeat, math.Inf(1)).count(math.Inf(1), nil)
	},
}

// countWith prunes and splits g, and gives every piece to one engine.
func countWith(t *testing.T, engine string, g *caves.Graph, part int) *big.Int {
	t.Helper()
	c := Counter{survey: newSurvey(g)}
	if _, endless := c.Loop(part); endless {
		return nil
	}
	for _, piece := range c.survey.split(part) {
		tally, err := engines[engine](piece, part == 2)
		if err != nil {
			t.Fatal(err)
		}
		c.tallies = append(c.tallies, tally)
	}
	paths, _ := c.Count(part, false, nil)
	return paths
}

func TestEnginesAgreeWithOracle(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var c Counter
	kinds := map[string]int{}
	for round := range 4000 {
		text := oracle.RandomCaves(random, 5+round%2*5)
		g := graphOf(text)
		c.Reset(g)
		for part := 1; part <= 2; part++ {
			got, err := c.Count(part, round%3 > 0, nil)
			if err != nil {
				t.Fatal(err)
			}
			if got != nil && got.Int64() > 20000 {
				break
			}
			paths, infinite := oracle.Paths(text, part)
			want := fmt.Sprint(len(paths))
			if infinite {
				want = "<nil>"
			}
			kinds[want]++
			if got.String() != want {
				t.Fatalf("part %d: got %v, want %s on\n%s", part, got, want, text)
			}
			for engine := range engines {
				if got := countWith(t, engine, g, part); got.String() != want {
					t.Fatalf("%s, part %d: got %v, want %s on\n%s", engine, part, got, want, text)
				}
			}
		}
	}
	if kinds["<nil>"] < 200 || kinds["0"] < 200 || len(kinds) < 200 {
		t.Errorf("too little variety: %d infinite, %d empty, %d answers", kinds["<nil>"], kinds["0"], len(kinds))
	}
}

// Systems too large to list, with twins and heavy weights, so that counts pass
// 64 bits and layers are shared between cores.
func TestEnginesAgreeOnLargerSystems(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	wide := 0
	for range 25 {
		text, small := "start-c0 start-c1 c2-end c3-end", 9+random.IntN(5)
		for a := range small {
			for range 2 {
				b := (a + random.IntN(5)) % small
				text += fmt.Sprintf(" c%d-c%d", a, b)
				for big := range random.IntN(3) * random.IntN(120) {
					text += fmt.Sprintf(" c%d-B%d_%d c%d-B%[2]d_%[3]d", a, a*small+b, big, b)
				}
			}
			if a%5 == 0 {
				text += fmt.Sprintf(" t%d-c0 t%[1]d-c1", a)
			}
		}
		g := graphOf(text)
		for part := 1; part <= 2; part++ {
			want := countWith(t, "sweep", g, part)
			for _, engine := range []string{"layers", "layers with tiny digits"} {
				if got := countWith(t, engine, g, part); got.Cmp(want) != 0 {
					t.Fatalf("%s, part %d: got %v, the sweep %v on\n%s", engine, part, got, want, text)
				}
			}
			if !want.IsUint64() {
				wide++
			}
		}
	}
	if wide == 0 {
		t.Error("no count passed 64 bits")
	}
}

// Many big caves bring the table's counts up to 32 bits and past them.
func TestTableIsExactOrDeclines(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	var small table
	fitted := map[bool]int{}
	for range 300 {
		text, names := "start-a", strings.Fields("start end a b c d e f g h")[:4+random.IntN(7)]
		for big := range 1 + random.IntN(50) {
			for range 2 + random.IntN(5) {
				text += fmt.Sprintf(" B%d-%s", big, names[random.IntN(len(names))])
			}
		}
		g := graphOf(text)
		got, ok := small.count(g)
		if fitted[ok]++; !ok {
			continue
		}
		one, two := countWith(t, "layers", g, 1), countWith(t, "layers", g, 2)
		if got.simple.Cmp(one) != 0 || got.repeating.Cmp(new(big.Int).Sub(two, one)) != 0 {
			t.Fatalf("got %v, want %v and %v on\n%s", got, one, two, text)
		}
	}
	if fitted[true] < 50 || fitted[false] < 50 {
		t.Errorf("too little variety: %v", fitted)
	}
}

// Every step reads the whole frontier, so there are more moves than are remembered.
func TestSweepOfADenseSystem(t *testing.T) {
	g := clique(13, func(a, b int) bool { return a == b+1 })
	if got, want := countWith(t, "sweep", g, 2), countWith(t, "layers", g, 2); got.Cmp(want) != 0 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func clique(n int, without func(a, b int) bool) *caves.Graph {
	g := &caves.Graph{Big: make([]bool, n)}
	for a := range n {
		for b := range a {
			if !without(a, b) {
				g.Passages = append(g.Passages, [2]int32{int32(a), int32(b)})
			}
		}
	}
	return g
}

func TestInterchangeableCavesCollapse(t *testing.T) {
	var c Counter
	c.Reset(clique(102, func(int, int) bool { return false }))
	want, arrangements := new(big.Int), big.NewInt(1)
	for left := int64(100); left >= 0; left-- {
		want.Add(want, arrangements)
		arrangements.Mul(arrangements, big.NewInt(left))
	}
	if got, err := c.Count(1, true, nil); err != nil || got.Cmp(want) != 0 {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestRefusesWhatCannotFit(t *testing.T) {
	var c Counter
	c.Reset(clique(60, func(a, b int) bool { return a == b+1 }))
	if _, err := c.Count(1, true, nil); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestPartOneIsAnsweredWhereOnlyItFits(t *testing.T) {
	// Both parts of 23 caves fit until many big caves make the counts too wide.
	g, random := clique(25, func(a, b int) bool { return a == b+1 }), rand.New(rand.NewPCG(3, 3))
	for _, p := range g.Passages {
		for range 8 + random.IntN(12) {
			big := int32(len(g.Big))
			g.Big, g.Passages = append(g.Big, true), append(g.Passages, [2]int32{p[0], big}, [2]int32{p[1], big})
		}
	}
	var c Counter
	c.Reset(g)
	if paths, err := c.Count(1, true, nil); err != nil || paths.BitLen() < 128 {
		t.Errorf("part 1: got %v, %v", paths, err)
	}
	if _, err := c.Count(2, true, nil); !errors.Is(err, ErrTooLarge) {
		t.Errorf("part 2: got %v", err)
	}
}

func TestWatchSeesProgressAndStops(t *testing.T) {
	stop := errors.New("stop")
	for name, g := range map[string]*caves.Graph{
		"dense":  clique(20, func(a, b int) bool { return a == b+1 }),
		"narrow": clique(300, func(a, b int) bool { return a > b+4 }),
	} {
		var c Counter
		c.Reset(g)
		last := 0.0
		_, err := c.Count(2, true, func(done float64) error {
			if done < last-1e-9 || done > 1 {
				t.Errorf("%s: progress went from %v to %v", name, last, done)
			}
			if last = done; done > 0.2 {
				return stop
			}
			return nil
		})
		if !errors.Is(err, stop) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
