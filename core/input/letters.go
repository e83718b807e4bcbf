package input

import (
	"encoding/binary"
	"math/bits"
)

// SmallLetters returns the length of the run of a to z that text starts with.
// It looks at sixteen bytes at a time.
func SmallLetters(text []byte) int {
	n := 0
	for ; n < len(text)-15; n += 16 {
		next := (*[16]byte)(text[n:])
		low, high := notSmall(next[:8]), notSmall(next[8:])
		if low != 0 {
			return n + bits.TrailingZeros64(low)/8
		}
		if high != 0 {
			return n + 8 + bits.TrailingZeros64(high)/8
		}
	}
	for n < len(text) && text[n]-'a' < 26 {
		n++
	}
	return n
}

// notSmall sets the top bit of the first of eight bytes that is not a to z, and perhaps of later ones.
func notSmall(eight []byte) uint64 {
	const ones = 0x0101010101010101
	word := binary.LittleEndian.Uint64(eight)
	return ((word - 'a'*ones) | (word + (127-'z')*ones)) & (128 * ones)
}
