package layout

import (
	"math"
	"slices"
	"strings"
	"testing"

	"daytwelve/core/caves"
	"daytwelve/core/examples"
	"daytwelve/core/picture/paint"
	"daytwelve/core/testing/cases"
	"daytwelve/core/testing/large"
)

func place(t testing.TB, text []byte) (*caves.System, []Point) {
	t.Helper()
	s := new(caves.System)
	if err := s.Parse(text); err != nil {
		t.Fatal(err)
	}
	points, err := Place(s, nil)
	if err != nil {
		t.Fatal(err)
	}
	return s, points
}

func halfOf(s *caves.System, cave int) Point { return HalfSize(s.Name(int32(cave)), s.Big[cave]) }

// checkCaves wants start and end outermost, and no two caves overlapping. Labels
// are drawn within their caves.
func checkCaves(t *testing.T, name string, s *caves.System, points []Point) {
	t.Helper()
	halves := make([]Point, len(points))
	for i, p := range points {
		halves[i] = halfOf(s, i)
		if i > caves.End && !(points[caves.Start].X < p.X && p.X < points[caves.End].X) {
			t.Fatalf("%s: %s is not between start and end", name, s.Name(int32(i)))
		}
		for j, q := range points[:i] {
			if p.Minus(q).Length() < halves[i].X+halves[j].X {
				t.Fatalf("%s: %s overlaps %s", name, s.Name(int32(i)), s.Name(int32(j)))
			}
		}
	}
}

// checkPassages wants none to touch the box of a cave, and returns the crossings.
func checkPassages(t *testing.T, name string, s *caves.System, points []Point) (crossings int) {
	t.Helper()
	for i, p := range s.Passages {
		a, b := points[p[0]], points[p[1]]
		for cave, centre := range points {
			if !slices.Contains(p[:], int32(cave)) && math.Sqrt(centre.SquaredDistance(a, b)) < halfOf(s, cave).X+0.3 {
				t.Errorf("%s: passage %d runs through %s", name, i, s.Name(int32(cave)))
			}
		}
		for _, q := range s.Passages[:i] {
			if !slices.Contains(p[:], q[0]) && !slices.Contains(p[:], q[1]) && crosses(a, b, points[q[0]], points[q[1]]) {
				crossings++
			}
		}
	}
	return crossings
}

func checkRealistic(t *testing.T, texts map[string][]byte) {
	t.Helper()
	crossings, most := 0, 0
	for name, text := range texts {
		s, points := place(t, text)
		checkCaves(t, name, s, points)
		n := checkPassages(t, name, s, points)
		crossings, most = crossings+n, max(most, n)
		if _, again := place(t, text); !slices.Equal(points, again) {
			t.Errorf("%s: the layout changed", name)
		}
	}
	mean := float64(crossings) / float64(len(texts))
	if t.Logf("%.1f crossings on average, %d at most", mean, most); mean > 8 {
		t.Error("too many crossings")
	}
}

func TestRealInputs(t *testing.T) {
	texts := map[string][]byte{}
	for _, c := range cases.Under(t, "real/caves") {
		texts[c.File] = cases.Read(t, c.File)
	}
	checkRealistic(t, texts)
}

func TestGeneratedInputs(t *testing.T) {
	texts := map[string][]byte{"example": []byte(examples.Caves), "direct": []byte("start-end")}
	for seed := range uint64(40) {
		texts[string(rune('0'+seed))] = examples.RandomCaves(seed)
	}
	checkRealistic(t, texts)
}

func TestLargeAndAwkwardSystems(t *testing.T) {
	for name, text := range map[string][]byte{
		"tunnels": large.Tunnels(1000, 5, 1), "chain": large.Tunnels(500, 1, 1), "hub": large.Hub(600),
		"dense": large.Dense(60, 1), "apart": append(large.Hub(40), "x-y\nz-z\n"...),
		"long names": []byte(strings.ReplaceAll(string(large.Dense(12, 1)), "c", strings.Repeat("c", 50))),
	} {
		s, points := place(t, text)
		checkCaves(t, name, s, points)
		if low, high := paint.Bounds(points); high.X-low.X > 6*(high.Y-low.Y) {
			t.Errorf("%s: the layout is a thread, from %v to %v", name, low, high)
		}
	}
	s, points := place(t, large.Grid(13, 1))
	if crossings := checkPassages(t, "grid", s, points); crossings > 0 {
		t.Errorf("a lattice has %d crossings", crossings)
	}
}

func TestDenseSystemsAreNotHeaps(t *testing.T) {
	for seed := range uint64(6) {
		_, points := place(t, large.Dense(20, seed))
		var quarters [4]int
		for _, p := range points[caves.End+1:] {
			quarters[int(4*(p.X-points[caves.Start].X)/(points[caves.End].X-points[caves.Start].X))]++
		}
		if slices.Min(quarters[:]) < 2 {
			t.Errorf("seed %d: %v caves from left to right", seed, quarters)
		}
	}
}

func BenchmarkPlace(b *testing.B) {
	for name, texts := range map[string][][]byte{
		"realistic":    {examples.RandomCaves(1), examples.RandomCaves(2), examples.RandomCaves(3), examples.RandomCaves(4)},
		"tunnels-1000": {large.Tunnels(1000, 5, 1)}, "hub-9997": {large.Hub(9997)}, "dense-22": {large.Dense(22, 1)},
	} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				place(b, texts[i%len(texts)])
			}
		})
	}
}
