package tools

import (
	"testing"

	"daytwelve/core/app/wire"
	"daytwelve/core/examples"
)

// BenchmarkTools times each tool from a fresh input, in rotation.
func BenchmarkTools(b *testing.B) {
	w := New()
	hills, systems := make([][]byte, 8), make([][]byte, 8)
	for seed := range uint64(8) {
		hills[seed], systems[seed] = examples.RandomHill(seed), examples.RandomCaves(seed)
	}
	run := func(name string, texts [][]byte, tool func(text []byte) error) {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				if _, err := w.Load(wire.Bytes{Bytes: texts[i%len(texts)]}, nil); err != nil {
					b.Fatal(err)
				}
				if err := tool(texts[i%len(texts)]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	// Nothing gives this answer, so every mistake is tried.
	explain := func([]byte) error {
		_, err := w.Explain(wire.Attempt{Part: 2, Text: "777", Right: []string{"1", "2"}}, nil)
		return err
	}
	run("diagnosis-hill", hills, explain)
	run("diagnosis-caves", systems, explain)
	run("link", hills, func(text []byte) error { _, err := w.MakeLink(wire.Shared{Bytes: text}, nil); return err })
	run("path-number", systems, func([]byte) error {
		_, err := w.Paths(wire.PathRange{Part: 2, From: "30000", Count: 1}, nil)
		return err
	})
	run("all-paths", systems, func([]byte) error { _, err := w.Write(wire.Writing{Part: 2}, nil); return err })
}
