package hill

import "slices"

// Rules says how a search departs from the puzzle's steps. The zero value is
// the puzzle itself.
type Rules struct {
	Slope                  Slope
	StartHeight, EndHeight byte // if not 0, the heights of S and of E
	Diagonal               bool
	Edge                   Edge
}

// A Slope says which changes of height a step may make.
type Slope uint8

// The slopes.
const (
	UpOneDownAny Slope = iota
	UpOneDownOne
	UpOneDownNone
	UpAnyDownOne
)

var slopes = [...]struct{ climb, drop int }{{1, 255}, {1, 1}, {1, 0}, {255, 1}}

// An Edge says what lies beyond the edge of the map.
type Edge uint8

// The edges.
const (
	Wall          Edge = iota
	NegativeWraps      // before the first row or column comes the last
	RowsJoin           // after the end of a row comes the start of the next
)

// Ground is a map under some Rules.
type Ground struct {
	m           *Map
	heights     []byte
	climb, drop int
	diagonal    bool
	edge        Edge
}

// Under returns the map as it is under the rules.
func (m *Map) Under(r Rules) *Ground {
	g := &Ground{m, m.Cells, slopes[r.Slope].climb, slopes[r.Slope].drop, r.Diagonal, r.Edge}
	g.raise(m.Starts, r.StartHeight)
	g.raise(m.Ends, r.EndHeight)
	return g
}

func (g *Ground) raise(cells []int32, height byte) {
	if height == 0 {
		return
	}
	g.heights = slices.Clone(g.heights)
	for _, cell := range cells {
		g.heights[cell] = height
	}
}

var offsets = [8]struct{ dx, dy int }{{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}

// AppendSteps appends the cells to which a step from cell leads or, if
// backward, those from which one leads to it.
func (g *Ground) AppendSteps(dst []int32, cell int32, backward bool) []int32 {
	ways := offsets[:4]
	if g.diagonal {
		ways = offsets[:]
	}
	low, high := int(g.heights[cell])-g.drop, int(g.heights[cell])+g.climb
	if backward {
		low, high = int(g.heights[cell])-g.climb, int(g.heights[cell])+g.drop
	}
	x, y := g.m.XY(cell)
	inland := uint(x-1) < uint(max(g.m.Width-2, 0)) && uint(y-1) < uint(max(g.m.Height-2, 0))
	for _, way := range ways {
		next, ok := cell+int32(way.dy*g.m.Width+way.dx), true
		if !inland {
			next, ok = g.nearEdge(x+way.dx, y+way.dy, backward)
		}
		if ok && uint(int(g.heights[next])-low) <= uint(high-low) {
			dst = append(dst, next)
		}
	}
	return dst
}

// Allows reports whether one step leads from one cell to another.
func (g *Ground) Allows(from, to int32) bool {
	var buffer [8]int32
	return int(from) < len(g.heights) && slices.Contains(g.AppendSteps(buffer[:0], from, false), to)
}

func (g *Ground) nearEdge(x, y int, backward bool) (int32, bool) {
	switch {
	case g.edge == NegativeWraps && backward:
		x, y = x%g.m.Width, y%g.m.Height
	case g.edge == NegativeWraps:
		x, y = x+g.m.Width*oneIf(x < 0), y+g.m.Height*oneIf(y < 0)
	}
	cell, ok := g.m.At(x, y)
	return cell, ok || g.edge == RowsJoin && uint(cell) < uint(len(g.heights))
}
