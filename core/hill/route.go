package hill

import (
	"iter"
	"math/bits"
	"slices"
)

// Route returns all of [Solver.Walk], or nil.
func (s *Solver) Route(part int) []int32 {
	if steps := s.best[part-1].steps; steps != NoRoute {
		return slices.AppendSeq(make([]int32, 0, steps+1), s.Walk(part))
	}
	return nil
}

// Walk yields the cells of a shortest route for a part of the map last solved,
// from its start to E. It reads the search's queue backward: among the cells one
// step nearer to E it keeps straight on where it can.
func (s *Solver) Walk(part int) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		h := s.best[part-1]
		if h.steps == NoRoute {
			return
		}
		if h.colour != s.colour {
			s.search(h.colour)
		}
		x, y := s.position(s.queue[h.entry], bits.TrailingZeros64(h.cells))
		cell, _ := s.m.At(x, y)
		for heading, end := 0, s.levelStart(h.entry); yield(cell) && end > 0; {
			begin := s.levelStart(end - 1)
			for turn := range Directions {
				d := &Directions[(heading+turn)%4]
				next, ok := s.m.At(x+d.DX, y+d.DY)
				if ok && s.m.CanStep(cell, next) && s.wasExpanded(x+d.DX, y+d.DY, begin, end) {
					x, y, cell, heading = x+d.DX, y+d.DY, next, (heading+turn)%4
					break
				}
			}
			end = begin
		}
	}
}

// levelStart returns the first entry at the same distance as this one.
func (s *Solver) levelStart(entry int) int {
	for entry > 0 && s.queue[entry-1].colour() == s.queue[entry].colour() {
		entry--
	}
	return entry
}

func (s *Solver) wasExpanded(x, y, begin, end int) bool {
	at, bit := s.locate(x, y)
	for entry := begin; entry < end; entry++ {
		if s.queue[entry] == at {
			return s.expanded[entry]&bit != 0
		}
	}
	return false
}
