package frontier

import (
	"math/bits"
	"slices"
)

// A merger adds up entries that have the same state.
type merger struct {
	index  []int32  // open addressing into merged, plus one
	merged []uint64 // zero beyond used
	used   int
	stride int
	shift  uint // of a hash, to leave the bits of its shard and of its place in index
}

// reset makes room for some entries that all come from one of some shards.
func (m *merger) reset(entries, stride, shards int) {
	size := 2 << bits.Len(uint(entries))
	m.index = slices.Grow(m.index[:0], size)[:size]
	m.merged = slices.Grow(m.merged[:0], entries*stride)[:entries*stride]
	clear(m.index)
	clear(m.merged)
	m.used, m.stride, m.shift = 0, stride, uint(64-bits.TrailingZeros(uint(size*shards)))
}

// add takes in a chunk of entries. Whether a state is new cannot be predicted,
// so a new one is added to an empty entry without a branch.
func (m *merger) add(chunk []uint64, inStride int) {
	index, merged, used, stride, shift := m.index, m.merged, m.used, m.stride, m.shift&63
	for at := 0; at < len(chunk); at += inStride {
		in := (*head)(chunk[at : at+headWords])
		for i := int(state{in[0], in[1]}.hash() >> shift); ; i++ {
			slot := &index[i&(len(index)-1)]
			to := int(*slot) - 1
			fresh := to >> 63 // all ones if it is
			to += fresh & (used + 1)
			sum := (*head)(merged[to : to+headWords])
			if ((sum[0]^in[0])|(sum[1]^in[1]))&^uint64(fresh) != 0 {
				continue
			}
			*slot, used = int32(to+1), used+fresh&stride
			var carry uint64
			sum[0], sum[1] = in[0], in[1]
			sum[2], carry = bits.Add64(sum[2], in[2], 0)
			sum[3], carry = bits.Add64(sum[3], in[3], carry)
			if stride > headWords {
				// Limbs beyond the new stride are zero.
				add(merged[to+headWords:to+stride], chunk[at+headWords:at+min(stride, inStride)], carry)
			}
			break
		}
	}
	m.used = used
}

// longest returns the number of bits in the largest count.
func (m *merger) longest() int {
	for word := m.stride - 1; word >= stateWords; word-- {
		set := uint64(0)
		for at := word; at < m.used; at += m.stride {
			set |= m.merged[at]
		}
		if set != 0 {
			return 64*(word-stateWords) + bits.Len64(set)
		}
	}
	return 0
}
