package frontier

import (
	"math/big"
	"math/bits"
)

// A sweep's counts are limbs of 64 bits, lowest first, inside its entries.

func fromLimbs(limbs []uint64) *big.Int {
	n, limb := new(big.Int), new(big.Int)
	for i := len(limbs) - 1; i >= 0; i-- {
		n.Add(n.Lsh(n, 64), limb.SetUint64(limbs[i]))
	}
	return n
}

// add adds n and a carry to sum, which is at least as long and has room.
func add(sum, n []uint64, carry uint64) {
	for i, limb := range n {
		sum[i], carry = bits.Add64(sum[i], limb, carry)
	}
	for i := len(n); carry != 0; i++ {
		sum[i], carry = bits.Add64(sum[i], 0, carry)
	}
}

// multiply multiplies n, which has room, in place.
func multiply(n []uint64, factor uint64) {
	var carry uint64
	for i, limb := range n {
		high, low := bits.Mul64(limb, factor)
		n[i], carry = bits.Add64(low, carry, 0)
		carry += high
	}
}
