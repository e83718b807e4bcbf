// Package hill solves Hill Climbing: the fewest steps to E over a map of
// heights, climbing at most one level a step.
//
// A [Solver] is the fast search that gives the answers and routes.
// [Map.Explore] is the general one, which records its work and takes other rules.
//
// Package core's fields and methods show a few of its names;
// the rest is the app's own, and may change.
package hill

import (
	"fmt"
	"slices"
)

// The heights of S and of E.
const (
	Lowest  = 'a'
	Highest = 'z'
)

// NoRoute stands for a number of steps, or a cell, where there is none.
const NoRoute = -1

// A Map is a rectangle of heights. A cell is named by its index, row*Width+column.
type Map struct {
	Width, Height int
	Cells         []byte  // 'a' to 'z'; S is stored as 'a' and E as 'z'
	Starts, Ends  []int32 // every S and every E, ascending

	// padded holds Cells after margin(Width) bytes and before as many, so that
	// eight neighbours can be loaded at once from anywhere on the map.
	padded []byte
}

func margin(width int) int { return width + 16 }

// upright returns a map of one row as a column, whose cells have the same numbers.
// A column fills twice as much of each tile, and so takes half the memory.
func (m *Map) upright() *Map {
	if m.Height > 1 {
		return m
	}
	column := *m
	column.Width, column.Height, column.padded = 1, m.Width, m.padded[margin(m.Width)-margin(1):]
	return &column
}

// A Direction is one of the four ways to step.
type Direction struct {
	Name   string
	Arrow  byte
	DX, DY int
}

// Directions lists the four ways to step.
var Directions = [4]Direction{{"up", '^', 0, -1}, {"down", 'v', 0, 1}, {"left", '<', -1, 0}, {"right", '>', 1, 0}}

// XY returns the column and row of a cell.
func (m *Map) XY(cell int32) (x, y int) { return int(cell) % m.Width, int(cell) / m.Width }

// At returns the cell at a column and row, and whether that is on the map.
func (m *Map) At(x, y int) (int32, bool) {
	return int32(y*m.Width + x), uint(x) < uint(m.Width) && uint(y) < uint(m.Height)
}

// CanStep reports whether the climb from one cell to another is allowed.
func (m *Map) CanStep(from, to int32) bool { return m.Cells[to] <= m.Cells[from]+1 }

// Sources returns the cells from which a part's route may start.
func (m *Map) Sources(part int) []int32 {
	if part == 1 {
		return m.Starts
	}
	return m.Level(Lowest)
}

// Level returns the cells of one height.
func (m *Map) Level(height byte) (cells []int32) {
	for cell, h := range m.Cells {
		if h == height {
			cells = append(cells, int32(cell))
		}
	}
	return cells
}

// Letter returns a cell as it is written: S, E or its height.
func (m *Map) Letter(cell int32) byte {
	if _, ok := slices.BinarySearch(m.Starts, cell); ok {
		return 'S'
	}
	if _, ok := slices.BinarySearch(m.Ends, cell); ok {
		return 'E'
	}
	return m.Cells[cell]
}

// Place names a cell for people, who count rows and columns from 1.
func (m *Map) Place(cell int32) string {
	x, y := m.XY(cell)
	return fmt.Sprintf("row %d, column %d", y+1, x+1)
}
