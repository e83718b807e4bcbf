package count

import (
	"encoding/binary"
	"slices"

	"daytwelve/core/caves"
	"daytwelve/core/work"
)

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
// It gives errMemory if there are more than maxKinds.
func kindsOf(f *folded, meter *work.Meter) (kinds []kind, direct uint64, err error) {
	var firsts []int32
	var rows [][]uint16 // the weights from the first cave of each kind
	row := make([]uint16, len(f.big))
	fill := func(cave int32) (moves int) {
		clear(row)
		for to := range f.moves(cave) {
			row[to]++
			moves++
		}
		return moves
	}
	byPassages := map[string]int{} // caves with the very same passages are alike at a glance
	fill(caves.Start)
	direct = uint64(row[caves.End])

next:
	for _, cave := range f.caves[caves.End+1:] {
		passages := passagesOf(f, cave)
		if k, ok := byPassages[passages]; ok && kinds[k].size > 1 {
			kinds[k].size++
			continue
		}
		if err := meter.Pause(float64(2*fill(cave) + len(row)/8)); err != nil {
			return nil, 0, err
		}
		for k, first := range firsts {
			row[first], row[cave] = row[cave], row[first]
			alike := f.self[cave] == f.self[first] && slices.Equal(row, rows[k])
			row[first], row[cave] = row[cave], row[first]
			if alike {
				byPassages[passages] = k
				kinds[k].size++
				kinds[k].weights[k] = uint64(row[first])
				continue next
			}
		}
		if len(kinds) == maxKinds {
			return nil, 0, errMemory
		}
		added := kind{size: 1, self: f.self[cave], fromStart: uint64(row[caves.Start]), end: uint64(row[caves.End])}
		for k, first := range firsts {
			added.weights[k] = uint64(row[first])
			kinds[k].weights[len(kinds)] = uint64(row[first])
		}
		kinds, firsts, rows = append(kinds, added), append(firsts, cave), append(rows, slices.Clone(row))
	}
	return kinds, direct, nil
}

// passagesOf returns a key for the neighbours of a cave and its ways back to itself.
func passagesOf(f *folded, cave int32) string {
	key := binary.AppendUvarint(nil, f.self[cave])
	for _, to := range slices.Sorted(slices.Values(f.next[cave])) {
		key = binary.AppendUvarint(key, uint64(to))
	}
	return string(key)
}
