package count

import (
	"math/bits"
	"slices"

	"daytwelve/core/caves"
)

const (
	tableSystem = 64             // caves of any size
	tableCaves  = 8              // small ones, besides Start and End
	tableStart  = tableCaves     // the row of Start among the weights
	tableEnd    = tableCaves + 1 // and of End
	tableGone   = tableCaves + 2 // a column that is never read, for the dead ends
)

// A table counts a system of the puzzle's own size, without allocating. For
// each set of visited caves and each last cave it holds the number of paths so
// far: those without the repeat in the low half of a word and those with it in
// the high half, so that one multiplication serves both.
type table struct {
	folded  folded
	weights [16][16]uint64

	// Both are always 0 for a cave outside the set. arriving lacks the paths
	// whose last step is the repeat.
	arriving, paths [1 << tableCaves][tableCaves]uint64
}

// count returns how many paths repeat no small cave, and how many repeat one. It
// reports false if g is too large, has joined big caves or could overflow.
func (t *table) count(g *caves.Graph) (simple, repeating uint64, ok bool) {
	if len(g.Big) > tableSystem || slices.ContainsFunc(g.Passages, func(p [2]int32) bool { return g.Big[p[0]] && g.Big[p[1]] }) {
		return 0, 0, false
	}
	n := len(t.folded.fold(g).caves) - 2
	if n > tableCaves {
		return 0, 0, false
	}
	w, heaviest, all := &t.weights, t.fill(&t.folded), uint(1<<n-1)
	for v := range n {
		t.arriving[1<<v][v] = w[tableStart][v]
	}
	simple, seen := w[tableStart][tableEnd], uint64(0)
	for set := uint(1); set <= all; set++ {
		paths := t.addRepeats(set)
		t.goOn(set, all&^set)
		ending := ways(paths, &w[tableEnd]) + moreWays(paths, &w[tableEnd])
		seen |= paths[0] | paths[1] | paths[2] | paths[3] | paths[4] | paths[5] | paths[6] | paths[7]
		simple, repeating = simple+ending&(1<<32-1), repeating+ending>>32
	}
	// A half is the sum of at most 16 products, each of an earlier half and a weight.
	return simple, repeating, bits.Len32(uint32(seen|seen>>32))+bits.Len64(heaviest)+4 <= 32
}

// addRepeats finds the paths of a set: those arriving, and those that then step to a cave of the set.
func (t *table) addRepeats(set uint) *[tableCaves]uint64 {
	arriving, paths := &t.arriving[uint8(set)], &t.paths[uint8(set)]
	for vs := set; vs != 0; vs &= vs - 1 {
		v := bits.TrailingZeros(vs) & 7
		again := ways(arriving, &t.weights[v])
		if set >= 1<<6 {
			again += moreWays(arriving, &t.weights[v])
		}
		paths[v] = arriving[v] + again<<32
	}
	return paths
}

// goOn takes the paths of a set to each cave that is still unvisited.
func (t *table) goOn(set, unvisited uint) {
	paths := &t.paths[uint8(set)]
	for vs := unvisited; vs != 0; vs &= vs - 1 {
		v := bits.TrailingZeros(vs) & 7
		onward := ways(paths, &t.weights[v])
		if set >= 1<<6 {
			onward += moreWays(paths, &t.weights[v])
		}
		t.arriving[uint8(set|1<<v)][v] = onward
	}
}

// The products are written out because a loop would take three times as long in
// WebAssembly. Most sets have no seventh or eighth cave.
func ways(p *[tableCaves]uint64, w *[16]uint64) uint64 {
	return p[0]*w[0] + p[1]*w[1] + p[2]*w[2] + p[3]*w[3] + p[4]*w[4] + p[5]*w[5]
}

func moreWays(p *[tableCaves]uint64, w *[16]uint64) uint64 { return p[6]*w[6] + p[7]*w[7] }

// fill copies the weights of f, and returns every bit that is set in them.
func (t *table) fill(f *folded) (heaviest uint64) {
	var rows [tableSystem]uint8
	for cave := range f.big {
		rows[cave%tableSystem] = tableGone
	}
	rows[caves.Start], rows[caves.End] = tableStart, tableEnd
	for row, cave := range f.caves[caves.End+1:] {
		rows[cave%tableSystem] = uint8(row)
	}
	clear(t.weights[:tableEnd+1])
	for _, cave := range f.caves {
		row := rows[cave%tableSystem] & 15
		w := &t.weights[row]
		for i := range f.next[cave] {
			for _, to := range f.beyond(cave, i) {
				w[rows[uint32(to)%tableSystem]&15]++
			}
		}
		w[row] = f.self[cave]
		heaviest |= w[row]
	}
	return heaviest | tableSystem - 1 // a weight is one passage and some big caves
}
