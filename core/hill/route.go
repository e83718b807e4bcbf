package hill

import "math/bits"

// Route returns the cells of a shortest route for a part of the map last
// solved, from its start to E, or nil. It reads the search's queue backward:
// among the cells one step nearer to E it keeps straight on where it can.
func (s *Solver) Route(part int) []int32 {
	h := s.best[part-1]
	if h.steps == NoRoute {
		return nil
	}
	if h.colour != s.colour {
		s.search(h.colour)
	}
	x, y := s.position(s.queue[h.entry], bits.TrailingZeros64(h.cells))
	cell, _ := s.m.At(x, y)
	route := append(make([]int32, 0, h.steps+1), cell)

	heading, end := 0, s.levelStart(h.entry)
	for end > 0 {
		begin := s.levelStart(end - 1)
		for turn := range Directions {
			d := &Directions[(heading+turn)%4]
			next, ok := s.m.At(x+d.DX, y+d.DY)
			if ok && s.m.CanStep(cell, next) && s.wasExpanded(x+d.DX, y+d.DY, begin, end) {
				x, y, cell, heading = x+d.DX, y+d.DY, next, (heading+turn)%4
				break
			}
		}
		route, end = append(route, cell), begin
	}
	return route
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
