package caves

import "slices"

// A hashTable is open addressing over numbers stored plus one. A Go map would
// take longer than counting the paths of a real input.
type hashTable []int32

// reset empties the table and makes room for some entries.
func (t *hashTable) reset(entries int) {
	size := 128
	for size < entries+entries/4 {
		size *= 2
	}
	*t = slices.Grow((*t)[:0], size)[:size]
	clear(*t)
}

const scramble = 0x9e3779b97f4a7c15

func hashByte(hash uint64, c byte) uint64 { return (hash + uint64(c)) * scramble }

func hashName(name []byte) (hash uint64) {
	for _, c := range name {
		hash = hashByte(hash, c)
	}
	return hash
}

func (s *System) nameSlot(name []byte, hash uint64) *int32 {
	for i := int(hash >> 40); ; i++ {
		slot := &s.byName[i&(len(s.byName)-1)]
		if *slot == 0 || sameName(s.names[*slot-1], name) {
			return slot
		}
	}
}

// sameName spares the call that comparing strings makes, which costs more than a name of two letters.
func sameName(a, b []byte) bool {
	if len(a) == 2 && len(b) == 2 {
		return [2]byte(a) == [2]byte(b)
	}
	return string(a) == string(b)
}

func (s *System) passageSlot(a, b int32) *int32 {
	for i := int((uint64(min(a, b))<<14 | uint64(max(a, b))) * scramble >> 40); ; i++ {
		slot := &s.byEnds[i&(len(s.byEnds)-1)]
		if *slot == 0 {
			return slot
		}
		if p := s.Passages[*slot-1]; p == [2]int32{a, b} || p == [2]int32{b, a} {
			return slot
		}
	}
}
