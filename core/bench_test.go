package core_test

import (
	"maps"
	"slices"
	"testing"

	"daytwelve/core"
	"daytwelve/core/examples"
	"daytwelve/core/testing/large"
)

// rotate solves each text in turn: one input over and over would be learnt by
// the branch predictor.
func rotate(b *testing.B, texts ...[]byte) {
	if _, err := core.Solve(texts[0]); err != nil { // memory is reused from here on
		b.Fatal(err)
	}
	for i := 0; b.Loop(); i++ {
		if _, err := core.Solve(texts[i%len(texts)]); err != nil {
			b.Fatal(err)
		}
	}
}

func seeded(n int, generate func(seed uint64) []byte) (texts [][]byte) {
	for seed := range uint64(n) {
		texts = append(texts, generate(seed))
	}
	return texts
}

func BenchmarkHill(b *testing.B) {
	b.Run("realistic", func(b *testing.B) { rotate(b, seeded(32, examples.RandomHill)...) })
	b.Run("slope-4096", func(b *testing.B) { rotate(b, large.Slope(4096, 0, 1)) })
	b.Run("pits-4096", func(b *testing.B) { rotate(b, large.Slope(4096, 0.2, 1)) })
	b.Run("corridor-4096", func(b *testing.B) { rotate(b, large.Corridor(4096, 4096)) })
}

func BenchmarkCaves(b *testing.B) {
	b.Run("realistic", func(b *testing.B) { rotate(b, seeded(32, examples.RandomCaves)...) })
	b.Run("dense-16", func(b *testing.B) {
		rotate(b, seeded(4, func(seed uint64) []byte { return large.Dense(16, seed) })...)
	})
	b.Run("tunnels-1000", func(b *testing.B) { rotate(b, large.Tunnels(1000, 5, 1)) })
	b.Run("hub-1000", func(b *testing.B) { rotate(b, large.Hub(1000)) })
	b.Run("grid-10", func(b *testing.B) { rotate(b, large.Grid(10, 1)) })
	b.Run("grid-13-part-1", func(b *testing.B) {
		text := large.Grid(13, 1)
		for b.Loop() {
			var p core.Puzzle
			if err := p.Load(text); err != nil {
				b.Fatal(err)
			}
			if _, err := p.Answer(1, false, nil); err != nil {
				b.Fatal(err)
			}
		}
	})
}

// BenchmarkFolder times the inputs under the folder that the variable
// DAYTWELVE_INPUTS names, each puzzle's in rotation.
func BenchmarkFolder(b *testing.B) {
	byKind := map[core.Kind][][]byte{}
	for _, text := range folderInputs(b) {
		var p core.Puzzle
		if p.Load(text) == nil {
			byKind[p.Kind] = append(byKind[p.Kind], text)
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(byKind)) {
		b.Run(string(kind), func(b *testing.B) { rotate(b, byKind[kind]...) })
	}
}
