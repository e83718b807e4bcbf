package count

import (
	"math/big"
	"math/bits"

	"daytwelve/core/caves"
)

const (
	tableCaves = 8              // small ones, besides Start and End
	tableStart = tableCaves     // the row of Start among the weights
	tableEnd   = tableCaves + 1 // and of End
)

// A table counts a system of the puzzle's own size, without allocating. For
// each set of visited caves and each last cave it holds the number of paths so
// far: those without the repeat in the low half of a word and those with it in
// the high half, so that one multiplication serves both.
type table struct {
	weights [16][16]uint64

	// Both are always 0 for a cave outside the set. arriving lacks the paths
	// whose last step is the repeat.
	arriving, paths [1 << tableCaves][tableCaves]uint64
}

// count reports false if g is too large, has joined big caves or could overflow.
func (t *table) count(g *caves.Graph) (tally, bool) {
	n, ok := t.fold(g)
	if !ok {
		return tally{}, false
	}
	w := &t.weights
	all, heaviest := t.withoutDeadEnds(n)
	for v := range n {
		t.arriving[1<<v][v] = w[tableStart][v]
	}
	simple, repeating, seen := w[tableStart][tableEnd], uint64(0), uint64(0)
	for set := -all & all; set != 0; set = (set - all) & all {
		arriving, paths, ending := &t.arriving[set], &t.paths[set], uint64(0)
		for vs := set; vs != 0; vs &= vs - 1 {
			v := bits.TrailingZeros8(vs) & 7
			both := arriving[v] + ways(arriving, &w[v])<<32
			paths[v], seen, ending = both, seen|both, ending+both*w[v][tableEnd]
		}
		simple, repeating = simple+ending&(1<<32-1), repeating+ending>>32
		for vs := all &^ set; vs != 0; vs &= vs - 1 {
			v := bits.TrailingZeros8(vs) & 7
			t.arriving[set|1<<v][v] = ways(paths, &w[v])
		}
	}
	// A half is the sum of at most 16 products, each of an earlier half and a weight.
	if bits.Len32(uint32(seen|seen>>32))+bits.Len64(heaviest)+4 > 32 {
		return tally{}, false
	}
	return tally{new(big.Int).SetUint64(simple), new(big.Int).SetUint64(repeating)}, true
}

// ways is written out because a loop would take three times as long in WebAssembly.
func ways(p *[tableCaves]uint64, w *[16]uint64) uint64 {
	return p[0]*w[0] + p[1]*w[1] + p[2]*w[2] + p[3]*w[3] + p[4]*w[4] + p[5]*w[5] + p[6]*w[6] + p[7]*w[7]
}

// fold fills in the weights and returns the number of small caves.
func (t *table) fold(g *caves.Graph) (n int, ok bool) {
	var row [64]uint8     // of each small cave
	var around [64]uint16 // the rows next to each big cave
	if len(g.Big) > len(row) {
		return 0, false
	}
	row[caves.Start], row[caves.End] = tableStart, tableEnd
	for cave := caves.End + 1; cave < len(g.Big); cave++ {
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

// withoutDeadEnds returns the set of caves that have more than one neighbour,
// and every bit that is set in their weights. Each of the others becomes a way
// from its neighbour to itself, which halves the table.
func (t *table) withoutDeadEnds(n int) (left uint8, heaviest uint64) {
	w := &t.weights
	for v := range n {
		neighbours := uint16(0)
		for u, weight := range w[v][:tableEnd+1] {
			neighbours, heaviest = neighbours|uint16(-weight>>63)<<(u&15), heaviest|weight
		}
		if neighbours &^= 1 << v; neighbours&(neighbours-1) != 0 {
			left |= 1 << v
		} else if gate := bits.TrailingZeros16(neighbours); gate < n {
			w[gate][gate] += w[v][gate] * w[v][gate]
			heaviest |= w[gate][gate]
		}
	}
	return left, heaviest
}
