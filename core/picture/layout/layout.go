// Package layout places the caves of a system for drawing: start on the left,
// end on the right, and no two overlapping. The same system always gets the
// same layout, which the scene then stretches to the shape of its view. This
// package is the app's own, and may change.
//
// A small system is annealed, which also clears passages off caves and removes
// crossings. A large one is placed so that distances on the page follow
// distances in the graph.
package layout

import (
	"math/rand/v2"
	"unicode/utf8"

	"daytwelve/core/caves"
	"daytwelve/core/picture/paint"
	"daytwelve/core/work"
)

// A Point is a place in the layout, with y downward.
type Point = paint.Point

// MaxLabel is the most characters of a name that are shown on its cave.
const MaxLabel = 12

// HalfSize returns half the width and height of a cave with its label.
func HalfSize(name string, big bool) Point {
	half := 1.15
	if big {
		half = 1.45
	}
	return pt(max(half, 0.55+0.29*float64(min(utf8.RuneCountInString(name), MaxLabel))), half)
}

// The largest system that is annealed.
const (
	annealedCaves    = 30
	annealedPassages = 130
)

type graph struct {
	passages [][2]int32 // without self-loops
	next     [][]int32
	radius   []float64 // of a circle around each cave
	random   *rand.Rand
}

// Place returns the centre of each cave.
func Place(s *caves.System, watch work.Watch) ([]Point, error) {
	g := &graph{random: rand.New(rand.NewPCG(12, 12))}
	for _, p := range s.Passages {
		if p[0] != p[1] {
			g.passages = append(g.passages, p)
		}
	}
	g.next = (&caves.Graph{Big: s.Big, Passages: g.passages}).Neighbours()
	for cave, big := range s.Big {
		half := HalfSize(s.Name(int32(cave)), big)
		if big {
			half.X += 0.3 // its corners
		}
		g.radius = append(g.radius, half.X)
	}

	place := g.spread
	if len(s.Big) <= annealedCaves && len(g.passages) <= annealedPassages {
		place = g.anneal
	}
	points, err := place(watch.Span(0, 0.8))
	if err != nil {
		return nil, err
	}
	return points, g.separate(points, watch.Span(0.8, 1))
}

func pt(x, y float64) Point { return Point{X: x, Y: y} }

// crosses reports whether two lines cross away from their ends.
func crosses(a, b, c, d Point) bool {
	ab, cd := b.Minus(a), d.Minus(c)
	return ab.Cross(c.Minus(a))*ab.Cross(d.Minus(a)) < 0 && cd.Cross(a.Minus(c))*cd.Cross(b.Minus(c)) < 0
}
