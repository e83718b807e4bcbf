package scene

import "math"

// mostBlocks is the size of the largest mesh.
const mostBlocks = 12_000

// blocks is a map as columns to be drawn in 3D, each of side by side cells.
type blocks struct {
	side, width, depth int
	height             []float64 // in the widths of a block
	light              []float32 // on its top
	tallest            float64
}

// elevation spreads the low levels, as the colours do.
func elevation(level int) float64 { return 0.6*float64(level) + 0.05*float64(min(level, 3)) }

func newBlocks(t *terrain) *blocks {
	b := &blocks{side: max(1, int(math.Sqrt(float64(len(t.Cells))/mostBlocks)))}
	for ; ; b.side += 1 + b.side/8 {
		if b.width, b.depth = (t.Width+b.side-1)/b.side, (t.Height+b.side-1)/b.side; b.width*b.depth <= mostBlocks {
			break
		}
	}
	// A small map would be a tower at the scale that suits a real one.
	scale := clamp(float64(min(b.width, b.depth))/41, 0.22, 1.6)
	for y := range b.depth {
		for x := range b.width {
			height := elevation(t.level(x*b.side+b.side/2, y*b.side+b.side/2)) * scale
			b.height, b.tallest = append(b.height, height), max(b.tallest, height)
		}
	}
	for y := range b.depth {
		for x := range b.width {
			b.light = append(b.light, b.lightOn(x, y))
		}
	}
	return b
}

// base is the height of the underside of the map.
const base = -1.2

func (b *blocks) at(x, y int) float64 {
	if uint(x) >= uint(b.width) || uint(y) >= uint(b.depth) {
		return base
	}
	return b.height[y*b.width+x]
}

// lightOn darkens a block that has higher ground towards the sun, in the north-west.
func (b *blocks) lightOn(x, y int) float32 {
	cover := 0.0
	for i := 1; i <= 9; i++ {
		cover = max(cover, b.at(x-i, y-i/2)-b.at(x, y)-0.75*float64(i)+0.2)
	}
	return 1.04 - 0.09*float32(math.Round(min(cover*2, 3)))
}

// The sides of a block through which the route passes.
const (
	north = 1 << iota
	south
	west
	east
)

// crossings returns, for each block, the sides through which a route passes.
func (b *blocks) crossings(t *terrain, route []int32) []byte {
	sides := make([]byte, len(b.height))
	blockOf := func(cell int32) int { return int(cell)/t.Width/b.side*b.width + int(cell)%t.Width/b.side }
	from := 0
	for i, cell := range route {
		to := blockOf(cell)
		if first, second := min(from, to), max(from, to); i > 0 && second-first == b.width {
			sides[first], sides[second] = sides[first]|south, sides[second]|north
		} else if i > 0 && second-first == 1 {
			sides[first], sides[second] = sides[first]|east, sides[second]|west
		}
		from = to
	}
	return sides
}
