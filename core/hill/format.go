package hill

import (
	"bytes"
	"strconv"
)

// Coordinates writes a route as one "row,column" line a cell, counted from 1.
func (m *Map) Coordinates(route []int32) []byte {
	var out []byte
	for _, cell := range route {
		x, y := m.XY(cell)
		out = append(strconv.AppendInt(out, int64(y+1), 10), ',')
		out = append(strconv.AppendInt(out, int64(x+1), 10), '\n')
	}
	return out
}

// ArrowMap draws a route as the map's rectangle, with an arrow on each cell
// that the route leaves, E at its end, and dots elsewhere.
func (m *Map) ArrowMap(route []int32) []byte {
	out := bytes.Repeat(append(bytes.Repeat([]byte{'.'}, m.Width), '\n'), m.Height)
	for i, cell := range route {
		x, y := m.XY(cell)
		mark := byte('E')
		for _, d := range Directions {
			if next, ok := m.At(x+d.DX, y+d.DY); ok && i+1 < len(route) && next == route[i+1] {
				mark = d.Arrow
			}
		}
		out[y*(m.Width+1)+x] = mark
	}
	return out
}
