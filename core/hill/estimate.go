package hill

import (
	"cmp"
	"math"
)

// An Estimate is a guess at the cost from a cell to E.
type Estimate uint8

// The estimates. None is ever too high, nor falls by more than a step costs, so
// AStar finds a cheapest route unless a Weight above 1 is put on it.
const (
	DistanceOrHeight Estimate = iota // the larger of Manhattan and the levels left, plus the cost of climbing those
	Manhattan
	StraightLine // rounded down
	HeightLeft   // the levels left, and the cost of climbing them
)

// A ranker gives cells their priority in a search.
type ranker struct {
	m      *Map
	order  Order
	kind   Estimate
	climb  int
	weight float64

	left, top, right, bottom int // the box around every E
}

func newRanker(m *Map, s *Search) ranker {
	r := ranker{m: m, order: s.Order, kind: s.Estimate, climb: int(s.Climb), weight: cmp.Or(s.Weight, 1), left: m.Width, top: m.Height}
	for _, end := range m.Ends {
		x, y := m.XY(end)
		r.left, r.top, r.right, r.bottom = min(r.left, x), min(r.top, y), max(r.right, x), max(r.bottom, y)
	}
	return r
}

func (r *ranker) rank(cell, cost int32) Rank {
	if !r.order.Estimates() {
		return Rank{Priority: float64(cost), Cell: cell}
	}
	estimate := int32(r.estimate(cell))
	if r.order == LowestEstimate {
		return Rank{float64(estimate), estimate, cell}
	}
	return Rank{float64(cost) + r.weight*float64(estimate), estimate, cell}
}

func (r *ranker) estimate(cell int32) int {
	x, y := r.m.XY(cell)
	dx, dy := max(r.left-x, x-r.right, 0), max(r.top-y, y-r.bottom, 0)
	levels := int(Highest - r.m.Cells[cell])
	switch r.kind {
	case Manhattan:
		return dx + dy
	case StraightLine:
		return int(math.Sqrt(float64(dx*dx + dy*dy)))
	case HeightLeft:
		return levels * (1 + r.climb)
	}
	return max(dx+dy, levels) + levels*r.climb
}
