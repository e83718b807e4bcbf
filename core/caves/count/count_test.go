package count

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"daytwelve/core/caves"
	"daytwelve/core/caves/count/frontier"
	"daytwelve/core/testing/oracle"
	"daytwelve/core/work"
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

func unlimited() *work.Meter { return &work.Meter{Limit: math.MaxFloat64} }

func countInLayers(digit uint) func(*folded, bool) (tally, error) {
	return func(f *folded, repeat bool) (tally, error) {
		l, err := newLayers(f, repeat, unlimited())
		if err != nil {
			return tally{}, err
		}
		l.digit = min(l.digit, digit)
		return l.count(unlimited())
	}
}

var engines = map[string]func(f *folded, repeat bool) (tally, error){
	"layers":                  countInLayers(64),
	"layers with tiny digits": countInLayers(3),
	"sweep": func(f *folded, repeat bool) (t tally, err error) {
		sweep, err := frontier.Plan(f.sparse(), repeat, math.Inf(1), unlimited())
		if err == nil {
			t.simple, t.repeating, err = sweep.Count(unlimited())
		}
		return t, err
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
		tally, err := engines[engine](new(folded).fold(piece), part == 2)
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
		if len(g.Passages) > 20 {
			continue // too many paths for the oracle to list
		}
		c.Reset(g)
		for part := 1; part <= 2; part++ {
			got, err := c.Count(part, round%3 > 0, nil)
			if err != nil {
				t.Fatal(err)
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
		simple, repeating, ok := small.count(g)
		fitted[ok]++
		if !ok {
			continue
		}
		one, two := countWith(t, "layers", g, 1), countWith(t, "layers", g, 2)
		if fmt.Sprint(simple, simple+repeating) != fmt.Sprint(one, two) {
			t.Fatalf("got %v and %v, want %v and %v on\n%s", simple, simple+repeating, one, two, text)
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
