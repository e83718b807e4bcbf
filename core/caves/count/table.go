package count

import (
	"math/big"
	"math/bits"
)

const (
	tableCaves = 8              // small ones, besides Start and End
	tableStart = tableCaves     // the row of Start among the weights
	tableEnd   = tableCaves + 1 // and of End
)

// A table counts a system of the puzzle's own size, without allocating. For
// each set of visited caves and each last cave it holds the number of paths so
// far, without and with the repeat.
type table struct {
	weights [16][16]uint64
	paths   [1 << tableCaves][tableCaves]struct{ simple, repeating uint64 }
}

// count reports false if g is too large, has joined big caves or could overflow.
func (t *table) count(g *Graph) (tally, bool) {
	n, ok := t.fold(g)
	if !ok || !t.fits(n) {
		return tally{}, false
	}
	w, all := &t.weights, t.withoutDeadEnds(n)
	for v := range n {
		t.paths[1<<v][v].simple, t.paths[1<<v][v].repeating = w[tableStart][v], 0
	}
	simple, repeating := w[tableStart][tableEnd], uint64(0)
	for set := -all & all; set != 0; set = (set - all) & all {
		paths := &t.paths[set]
		for vs := set; vs != 0; vs &= vs - 1 {
			v := bits.TrailingZeros8(vs) & 7
			again, into := paths[v].repeating, &w[v]
			for us := set; us != 0; us &= us - 1 {
				u := bits.TrailingZeros8(us) & 7
				again += paths[u].simple * into[u]
			}
			paths[v].repeating = again
			simple += paths[v].simple * into[tableEnd]
			repeating += again * into[tableEnd]
		}
		for vs := all &^ set; vs != 0; vs &= vs - 1 {
			v := bits.TrailingZeros8(vs) & 7
			var first, second uint64
			into := &w[v]
			for us := set; us != 0; us &= us - 1 {
				u := bits.TrailingZeros8(us) & 7
				first += paths[u].simple * into[u]
				second += paths[u].repeating * into[u]
			}
			onward := &t.paths[set|1<<v][v]
			onward.simple, onward.repeating = first, second
		}
	}
	return tally{new(big.Int).SetUint64(simple), new(big.Int).SetUint64(repeating)}, true
}

// fold fills in the weights and returns the number of small caves.
func (t *table) fold(g *Graph) (n int, ok bool) {
	var row [64]uint8     // of each small cave
	var around [64]uint16 // the rows next to each big cave
	if len(g.Big) > len(row) {
		return 0, false
	}
	row[Start], row[End] = tableStart, tableEnd
	for cave := End + 1; cave < len(g.Big); cave++ {
		if !g.Big[cave] {
			row[cave], n = uint8(n), n+1
		}
	}
	if n > tableCaves {
		return 0, false
	}
	w := &t.weights
	clear(w[:tableEnd+1])
	for _, p := range g.Passages {
		switch a, b := p[0], p[1]; {
		case g.Big[a] && g.Big[b]:
			return 0, false
		case g.Big[a]:
			around[a] |= 1 << row[b]
		case g.Big[b]:
			around[b] |= 1 << row[a]
		default:
			w[row[a]][row[b]], w[row[b]][row[a]] = 1, 1
		}
	}
	for _, rows := range around[:len(g.Big)] {
		for us := rows; us != 0; us &= us - 1 {
			for vs := rows; vs != 0; vs &= vs - 1 {
				w[bits.TrailingZeros16(us)&15][bits.TrailingZeros16(vs)&15]++
			}
		}
	}
	return n, true
}

// withoutDeadEnds returns the set of caves that have more than one neighbour.
// Each of the others becomes a way from its neighbour to itself, which halves
// the table.
func (t *table) withoutDeadEnds(n int) (left uint8) {
	w := &t.weights
	for v := range n {
		neighbours := uint16(0)
		for u, weight := range w[v][:tableEnd+1] {
			neighbours |= uint16(-weight>>63) << (u & 15)
		}
		if neighbours &^= 1 << v; neighbours&(neighbours-1) != 0 {
			left |= 1 << v
		} else if gate := bits.TrailingZeros16(neighbours); gate < n {
			w[gate][gate] += w[v][gate] * w[v][gate]
		}
	}
	return left
}

// fits bounds the count by the choices on leaving Start, each cave and one again.
func (t *table) fits(n int) bool {
	most := uint64(0)
	for u := range t.weights[:tableStart+1] {
		choices := uint64(0)
		for _, weight := range t.weights[u][:tableEnd+1] {
			choices += weight
		}
		most = max(most, choices)
	}
	return bits.Len64(most)*(n+2) < 63
}
