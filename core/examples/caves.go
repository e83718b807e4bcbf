package examples

import (
	"math/rand/v2"
	"slices"

	"daytwelve/core/caves"
	"daytwelve/core/caves/count"
)

// RandomCaves returns a system like a real input: 11 to 13 caves with
// two-letter names, and a few thousand paths in part 1.
func RandomCaves(seed uint64) []byte {
	random := rand.New(rand.NewPCG(seed, 12))
	var system caves.System
	var counter count.Counter
	for {
		text, size := drawCaves(random)
		if system.Parse(text) != nil || len(system.Big) != size {
			continue
		}
		counter.Reset(&system.Graph)
		if paths, _ := counter.Count(1, false, nil); paths.Int64() > 3000 && paths.Int64() < 6000 {
			return text
		}
	}
}

func drawCaves(random *rand.Rand) (text []byte, size int) {
	names := []string{"start", "end"}
	for size = 11 + random.IntN(3); len(names) < size; {
		base := 'a'
		if len(names) >= 8+size/13 {
			base = 'A'
		}
		if name := string([]rune{base + random.Int32N(26), base + random.Int32N(26)}); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	var joined [13][13]bool
	var degree [13]int
	for passages := 22 + random.IntN(4); passages > 0; {
		a, b := random.IntN(size), random.IntN(size)
		bothBig := names[a][0] < 'a' && names[b][0] < 'a'
		crowded := min(a, b) <= caves.End && (degree[min(a, b)] >= 3 || max(a, b) <= caves.End)
		if a != b && !joined[a][b] && !bothBig && !crowded {
			joined[a][b], joined[b][a] = true, true
			degree[a]++
			degree[b]++
			text = append(text, names[a]+"-"+names[b]+"\n"...)
			passages--
		}
	}
	return text, size
}
