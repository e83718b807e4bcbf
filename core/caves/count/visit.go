package count

import "math/bits"

// A selection is some caves of each kind.
type selection struct {
	count [maxKinds]int32
	kinds uint32 // a bit for each count that is not 0
}

func (s *selection) set(k int, n int32) {
	k &= kindMask
	s.count[k], s.kinds = n, s.kinds&^(1<<k)|uint32(-n)>>31<<k
}

// A visit divides the caves of each kind into those that a path has taken and
// those that are left.
type visit struct{ taken, left selection }

// begin makes v the first visit of n caves.
func (v *visit) begin(kinds []kind, n int32) {
	*v = visit{}
	for k := range kinds {
		v.left.set(k, int32(kinds[k].size))
	}
	v.takeLowest(n)
}

// take takes n caves of a kind, or puts some back.
func (v *visit) take(k int, n int32) {
	k &= kindMask
	v.taken.set(k, v.taken.count[k]+n)
	v.left.set(k, v.left.count[k]-n)
}

func (v *visit) takeLowest(n int32) {
	for k := 0; n > 0; k++ {
		some := min(n, v.left.count[k])
		v.take(k, some)
		n -= some
	}
}

// advance moves to the next visit with as many caves, highest kind most
// significant. It must not be called on the last.
func (v *visit) advance() {
	lowest := v.taken.kinds & -v.taken.kinds
	raised := bits.TrailingZeros32(v.left.kinds &^ (2*lowest - 1))
	below := int32(0)
	for k := bits.TrailingZeros32(lowest); k < raised; k++ {
		below += v.taken.count[k]
		v.take(k, -v.taken.count[k])
	}
	v.take(raised, 1)
	v.takeLowest(below - 1)
}

// visitsByTotal returns how many visits have each number of caves. If not
// negative, kind short is taken to have one cave fewer.
func visitsByTotal(kinds []kind, short int) []int {
	counts := []int{1}
	for k := range kinds {
		size := kinds[k].size
		if k == short {
			size--
		}
		wider, window := make([]int, len(counts)+size), 0
		for total := range wider {
			if total < len(counts) {
				window += counts[total]
			}
			if total > size {
				window -= counts[total-size-1]
			}
			wider[total] = window
		}
		counts = wider
	}
	return counts
}
