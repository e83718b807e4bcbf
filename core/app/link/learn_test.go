package link

import (
	"encoding/json"
	"testing"

	"daytwelve/core/app/wire"
)

func readLine(t *testing.T, line string) wire.Bookmark {
	t.Helper()
	var parsed any
	if err := json.Unmarshal([]byte(line), &parsed); err != nil {
		t.Fatal(err)
	}
	return ReadView(parsed)
}

func TestSearchSettingsAreReadAndWrittenAlike(t *testing.T) {
	for line, want := range map[string]wire.Settings{
		`{"part":1}`:                            {},
		`{"algorithm":"dijkstra","part":1}`:     {Algorithm: "dijkstra"},
		`{"algorithm":"dijkstra","part":2}`:     {Algorithm: "dijkstra", From: 1},
		`{"algorithm":"dijkstra-all","part":1}`: {Algorithm: "dijkstra", From: 2},
		`{"algorithm":"dijkstra-all","part":2}`: {Algorithm: "dijkstra"},
		`{"algorithm":"astar","byLine":true,"climb":2,"compare":true,"estimate":"height","noTree":true,"part":2,"speed":30,"versus":"dfs","weight":1.5}`: {
			Algorithm: "astar", Versus: "dfs", ByLine: true, Climb: 2, Estimate: "height", Weight: 1.5,
			Shown: wire.Shown{Speed: 30, Comparison: true, NoTree: true},
		},
	} {
		b := readLine(t, line)
		if written, _ := writeView(b); b.Settings != want || written != line {
			t.Errorf("%s is read as %+v, and written as %s", line, b.Settings, written)
		}
	}
}
