package scene

import (
	"slices"

	"daytwelve/core/app/wire"
)

func (t *terrain) has(cell int32) bool { return uint(cell) < uint(len(t.Cells)) }

func (t *terrain) hasAll(cells []int32) bool {
	return !slices.ContainsFunc(cells, func(cell int32) bool { return !t.has(cell) })
}

// fits reports whether an overlay can be of this map, and not left from another.
func (t *terrain) fits(o *wire.Overlay) bool {
	n := len(t.Cells)
	whole := func(length, wanted int) bool { return length == 0 || length == wanted }
	return t.hasAll(o.Route) && whole(len(o.Painted), (n+7)/8) && whole(len(o.Area), n) && whole(len(o.Heat), n) &&
		whole(len(o.Opened), n) && len(o.Closed) == len(o.Opened)
}

func (t *terrain) centre(cell int32) point {
	return pt(float64(int(cell)%t.Width)+0.5, float64(int(cell)/t.Width)+0.5)
}

// level returns the height of a cell from 0 to 25; off the map, of the nearest.
func (t *terrain) level(x, y int) int {
	return int(t.Cells[clamp(y, 0, t.Height-1)*t.Width+clamp(x, 0, t.Width-1)] - 'a')
}

// picked describes the cell at a column and row, if there is one.
func (t *terrain) picked(x, y int) wire.Picked {
	if uint(x) >= uint(t.Width) || uint(y) >= uint(t.Height) {
		return wire.Picked{}
	}
	cell := int32(y*t.Width + x)
	return wire.Picked{Target: wire.Target{Kind: "cell", Index: cell}, Movable: t.marked(cell)}
}

// marked reports whether a cell is an S or an E.
func (t *terrain) marked(cell int32) bool {
	_, start := slices.BinarySearch(t.Starts, cell)
	_, end := slices.BinarySearch(t.Ends, cell)
	return start || end
}

func (t *terrain) next(from wire.Target, dx, dy int) wire.Picked {
	if from.Kind != "cell" || !t.has(from.Index) {
		from.Index, dx, dy = t.Starts[0], 0, 0
	}
	x, y := int(from.Index)%t.Width, int(from.Index)/t.Width
	return t.picked(clamp(x+dx, 0, t.Width-1), clamp(y+dy, 0, t.Height-1))
}

// wrongWalk returns the faulty route that is marked, if any.
func (t *terrain) wrongWalk() []int32 {
	marks := t.view.Marks
	if marks.Kind != "wrong" || !t.hasAll(marks.Walk) {
		return nil
	}
	return marks.Walk
}

// jumps reports whether a walk leaps between two cells, as where it wraps round
// the map. No line is drawn there.
func (t *terrain) jumps(from, to int32) bool { return t.centre(to).Minus(t.centre(from)).Length() > 3 }
