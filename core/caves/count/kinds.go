package count

import "slices"

// maxKinds is more kinds of cave than the layers can hold in the budget.
const maxKinds = 32

// A kind is a group of interchangeable small caves: they have the same weights
// to all others, so only how many of them a path has visited matters.
type kind struct {
	size           int
	weights        [maxKinds]uint64 // to one cave of each kind; for its own, to another
	self           uint64
	fromStart, end uint64
}

// kindsOf groups the caves of f, and also returns the weight from Start to End.
// It reports false if there are more than maxKinds.
func kindsOf(f *folded) (kinds []kind, direct uint64, ok bool) {
	var firsts []int32
	var rows [][]uint16 // the weights from the first cave of each kind
	row := make([]uint16, len(f.big))
	fill := func(cave int32) {
		clear(row)
		for to := range f.moves(cave) {
			row[to]++
		}
	}
	fill(Start)
	direct = uint64(row[End])

next:
	for _, cave := range f.caves[End+1:] {
		fill(cave)
		for k, first := range firsts {
			row[first], row[cave] = row[cave], row[first]
			twins := f.self[cave] == f.self[first] && slices.Equal(row, rows[k])
			row[first], row[cave] = row[cave], row[first]
			if twins {
				kinds[k].size++
				kinds[k].weights[k] = uint64(row[first])
				continue next
			}
		}
		if len(kinds) == maxKinds {
			return nil, 0, false
		}
		added := kind{size: 1, self: f.self[cave], fromStart: uint64(row[Start]), end: uint64(row[End])}
		for k, first := range firsts {
			added.weights[k] = uint64(row[first])
			kinds[k].weights[len(kinds)] = uint64(row[first])
		}
		kinds, firsts, rows = append(kinds, added), append(firsts, cave), append(rows, slices.Clone(row))
	}
	return kinds, direct, true
}

// A visit says how many caves of each kind a path has visited.
type visit [maxKinds]int32

// fillLow spreads n caves over the lowest kinds below limit, which it overwrites.
func (v *visit) fillLow(sizes *visit, limit int, n int32) {
	for k := range limit {
		v[k] = min(n, sizes[k])
		n -= v[k]
	}
}

// advance moves to the next visit with as many caves, highest kind most
// significant. It must not be called on the last.
func (v *visit) advance(sizes *visit) {
	below := int32(0)
	for k := range v {
		if below > 0 && v[k] < sizes[k] {
			v[k]++
			v.fillLow(sizes, k, below-1)
			return
		}
		below += v[k]
	}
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
