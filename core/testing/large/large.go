// Package large generates inputs of any size, for tests and benchmarks. It is
// the app's own and may change.
package large

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
)

// draw writes the map whose cells letter gives.
func draw(width, height int, letter func(x, y int) byte) []byte {
	text := bytes.Repeat([]byte{'\n'}, (width+1)*height)
	for cell := range width * height {
		text[cell+cell/width] = letter(cell%width, cell/width)
	}
	return text
}

// Slope returns a square map that rises evenly from S in one corner to E in the
// other. This fraction of its cells are pits that cannot be left.
func Slope(side int, pits float64, seed uint64) []byte {
	random := rand.New(rand.NewPCG(seed, 12))
	return draw(side, side, func(x, y int) byte {
		level := byte('a' + 26*(x+y)/(2*side-1))
		switch {
		case x+y == 0:
			return 'S'
		case x+y == 2*side-2:
			return 'E'
		case level > 'b' && min(x, y) > 0 && max(x, y) < side-1 && random.Float64() < pits:
			return 'a'
		}
		return level
	})
}

// Corridor returns a map, at least 32 wide, that is one winding corridor.
func Corridor(width, height int) []byte {
	lastRow := (height - 1) &^ 1
	return draw(width, height, func(x, y int) byte {
		if y/2%2 == 1 {
			x = width - 1 - x
		}
		switch toEnd := width - 1 - x; {
		case x+y == 0:
			return 'S'
		case y == lastRow && toEnd == 0:
			return 'E'
		case y > lastRow || y%2 == 1 && toEnd > 0:
			return 'a'
		case y == 0 && x == 1:
			return 'b'
		case y == lastRow && toEnd < 23:
			return byte('z' - toEnd)
		}
		return 'c'
	})
}

// passages writes a system whose small caves are numbered from start, 0, to
// end, last, and whose big caves are negative. The lines are shuffled.
func passages(last int, random *rand.Rand, build func(join func(a, b int))) []byte {
	name := func(cave int) string {
		switch {
		case cave == 0:
			return "start"
		case cave == last:
			return "end"
		case cave < 0:
			return fmt.Sprintf("B%d", -cave)
		}
		return fmt.Sprintf("c%d", cave)
	}
	var lines []string
	build(func(a, b int) { lines = append(lines, name(a)+"-"+name(b)+"\n") })
	random.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
	return []byte(strings.Join(lines, ""))
}

// Grid returns a square lattice of small caves, with start and end in opposite corners.
func Grid(side int, seed uint64) []byte {
	return passages(side*side-1, rand.New(rand.NewPCG(seed, 12)), func(join func(a, b int)) {
		for cave := range side * side {
			if cave%side > 0 {
				join(cave-1, cave)
			}
			if cave >= side {
				join(cave-side, cave)
			}
		}
	})
}

// Dense returns a system in which some small caves are joined at random, to
// each other and to three big ones.
func Dense(small int, seed uint64) []byte {
	random := rand.New(rand.NewPCG(seed, 12))
	return passages(small+1, random, func(join func(a, b int)) {
		for a := range small + 1 {
			join(a, a+1)
			for b := -3; b < a; b++ {
				if random.IntN(3) == 0 {
					join(a, b)
				}
			}
		}
	})
}

// Tunnels returns a long system in which passages reach at most reach caves on.
func Tunnels(small, reach int, seed uint64) []byte {
	random := rand.New(rand.NewPCG(seed, 12))
	return passages(small+1, random, func(join func(a, b int)) {
		for a := range small + 1 {
			join(a, a+1)
			join(a, min(a+1+random.IntN(reach), small+1))
		}
	})
}

// Hub returns one big cave with start, end and some small caves around it.
func Hub(small int) []byte {
	return passages(small+1, rand.New(rand.NewPCG(1, 12)), func(join func(a, b int)) {
		for a := range small + 2 {
			join(a, -1)
		}
	})
}
