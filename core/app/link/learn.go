package link

import "daytwelve/core/app/wire"

// A link names Dijkstra by where it starts, whichever part is selected; the page
// has one Dijkstra, which follows the part. These are the names, for each part.
const dijkstra = "dijkstra"

var dijkstras = [...]string{1: dijkstra, 2: "dijkstra-all"}

// readSearch fills in the settings of the search. The rest of b has been read.
// Values that mean nothing are left for the search itself to ignore.
func readSearch(stored Fields, b *wire.Bookmark) {
	b.Settings = wire.Settings{
		Algorithm: stored.Text("algorithm"), Versus: stored.Text("versus"), ByLine: stored.Flag("byLine"),
		Climb: int(stored.Number("climb")), Estimate: stored.Text("estimate"), Weight: stored.Number("weight"),
		Shown: wire.Shown{Speed: int(stored.Number("speed")), Comparison: stored.Flag("compare"), NoTree: stored.Flag("noTree")},
	}
	for part := 1; part <= 2; part++ {
		if stored.Text("algorithm") != dijkstras[part] {
			continue
		}
		b.Settings.Algorithm = dijkstra
		if part != b.Part {
			b.Settings.From = part
		}
	}
}

func writeSearch(b wire.Bookmark, stored Fields) {
	s := b.Settings
	if s.Algorithm == dijkstra && (s.From == 2 || s.From == 0 && b.Part == 2) {
		s.Algorithm = dijkstras[2]
	}
	for key, value := range map[string]any{
		"algorithm": s.Algorithm, "versus": s.Versus, "byLine": s.ByLine,
		"climb": s.Climb, "estimate": s.Estimate, "weight": s.Weight,
		"speed": s.Shown.Speed, "compare": s.Shown.Comparison, "noTree": s.Shown.NoTree,
	} {
		stored.Set(key, value)
	}
}
