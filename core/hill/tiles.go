package hill

import (
	"encoding/binary"
	"unsafe"

	"daytwelve/core/work"
)

// The map is cut into tiles of 8 columns by 16 rows, coloured like a
// chessboard. Every step changes colour, so a search front has one colour, and
// one word holds all of it that lies in a tile: byte x, bit y/2.
//
// Here are the bit numbers of a tile's cells, those of the other colour in brackets:
//
//	      x=0   x=1   x=2   x=3   ...  x=7
//	y=0     0   [8]    16  [24]        [56]
//	y=1   [0]     8  [16]    24          56
//	y=2     1   [9]    17  [25]        [57]
//	y=3   [1]     9  [17]    25          57
//	...
//	y=14    7  [15]    23  [31]        [63]
//	y=15  [7]    15  [23]    31          63
//
// So each move is a shift, into the word of the other colour. Rows 2n and 2n+1 have
// the same bit, which makes five moves of the four directions:
//
//	move    from            example    in the tile   off its edge, into the next
//	left    any row         17 → [9]   >> 8          byte 0:  << 56
//	right   any row         17 → [25]  << 8          byte 7:  >> 56
//	up      an even row     17 → [16]  >> 1          y=0:     << 7
//	down    an odd row       8 → [9]   << 1          y=15:    >> 7
//	across  down from even  17 → [17]  none          never
//	        or up from odd   8 → [8]
const (
	tileWidth  = 8
	tileHeight = 16
	evenBytes  = 0x00ff00ff00ff00ff
)

// A word holds the 64 cells of one colour in a tile, in one cache line. The
// five moves say where the search, which runs backward, may go from each cell.
type word struct {
	left, right uint64
	up, down    uint64 // to the bit before or after, in the word of the other colour
	across      uint64 // up or down to the same bit
	unseen      uint64
	front       uint64 // reached and not yet expanded
	goal        uint64
}

const wordSize = 64

// An offset names a word by its distance in bytes from the first. The two
// colours of a tile are neighbours, and differ in the bit wordSize.
type offset int32

func (o offset) colour() int { return int(o>>6) & 1 }

// tiles is a map as words, in lines along its shorter side. A line at each end
// is a margin, to which no move leads.
type tiles struct {
	words     []word
	dx, dy    offset // from a word to the same colour in the next tile
	rowsFirst bool   // a line is a column of tiles
}

func (t *tiles) word(at offset) *word { return &t.words[uint32(at)/wordSize] }

// locate returns the word and the bit of a cell.
func (t *tiles) locate(x, y int) (offset, uint64) {
	tile := max(t.dx, t.dy) + offset(x/tileWidth)*t.dx + offset(y/tileHeight)*t.dy
	return tile + offset(x+y)&1*wordSize, 1 << (x&7*8 + y&15/2)
}

// position is the inverse of locate.
func (t *tiles) position(at offset, bit int) (x, y int) {
	tile := at&^wordSize - max(t.dx, t.dy)
	column, row := tile%t.dy/t.dx, tile/t.dy
	if t.rowsFirst {
		column, row = tile/t.dx, tile%t.dx/t.dy
	}
	x = int(column)*tileWidth + bit/8
	return x, int(row)*tileHeight + bit%8*2 + (x+at.colour())&1
}

// build fills in every word, with the lowest cells as goals.
func (t *tiles) build(m *Map) {
	columns, rows := (m.Width+tileWidth-1)/tileWidth, (m.Height+tileHeight-1)/tileHeight
	// Lines a power of two apart would share the same few sets of the cache.
	line := 2 * min(columns, rows)
	if line%32 == 0 {
		line += 6
	}
	t.dx, t.dy = 2*wordSize, offset(line)*wordSize
	t.rowsFirst = rows < columns
	if t.rowsFirst {
		t.dx, t.dy = t.dy, t.dx
	}
	t.words = resize(t.words[:0], line*(max(columns, rows)+2))

	const worthSharing = 1 << 19 // cells
	if len(m.Cells) < worthSharing {
		t.buildRows(m, 0, rows)
		return
	}
	cores := work.Cores(4)
	work.Together(cores, func(core int) { t.buildRows(m, rows*core/cores, rows*(core+1)/cores) })
}

// buildRows fills in some rows of tiles.
func (t *tiles) buildRows(m *Map, from, to int) {
	for y := from * tileHeight; y < to*tileHeight; y += tileHeight {
		for x := 0; x < m.Width; x += tileWidth {
			var even, odd strip
			even.read(m, x, y)
			odd.read(m, x, y+1)
			at, _ := t.locate(x, y)
			t.word(at).weave(&even, &odd, evenBytes)
			t.word(at+wordSize).weave(&even, &odd, ^uint64(evenBytes))
		}
	}
}

// A strip holds every second row of a tile.
type strip struct{ left, right, up, down, lowest, cells uint64 }

// read compares eight cells at a time with their neighbours: a byte of
// neighbour+129-height has its top bit set when the neighbour is at most one
// level lower, and so may step to this cell.
func (s *strip) read(m *Map, x, y int) {
	rows := min(8, (m.Height-y+1)/2)
	if rows == 0 {
		return
	}
	var left, right, up, down, lowest uint64
	width := m.Width
	first := margin(width) + y*width + x
	cells := unsafe.Pointer(&m.padded[first])
	_ = m.padded[first+(2*rows-1)*width+7] // the last that is read
	eight := func(at int) uint64 { return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(cells, at))[:]) }
	for at, end := 0, 2*rows*width; at < end; at += 2 * width {
		lift := 129*ones - eight(at)
		left = left>>1 | (eight(at-1)+lift)&tops
		right = right>>1 | (eight(at+1)+lift)&tops
		up = up>>1 | (eight(at-width)+lift)&tops
		down = down>>1 | (eight(at+width)+lift)&tops
		lowest = lowest>>1 | (lift+(Lowest-1)*ones)&tops
	}
	// The margins are zero, so no move leads off the top or the bottom.
	short := uint(8-rows) & 7
	s.left, s.right, s.up, s.down, s.lowest = left>>short, right>>short, up>>short, down>>short, lowest>>short
	s.cells = ones * (0xff >> short)
	if x == 0 {
		s.left &^= 0xff
	}
	if beyond := x + tileWidth - width; beyond >= 0 {
		s.cells &= 1<<(64-8*beyond) - 1
		s.right &= s.cells >> 8
	}
}

// weave takes the bytes in mask from the even rows, and the rest from the odd.
func (w *word) weave(even, odd *strip, mask uint64) {
	w.left = even.left&mask | odd.left&^mask
	w.right = even.right&mask | odd.right&^mask
	w.up = even.up & mask
	w.down = odd.down &^ mask
	w.across = even.down&mask | odd.up&^mask
	w.unseen = even.cells&mask | odd.cells&^mask
	w.front = 0
	w.goal = even.lowest&mask | odd.lowest&^mask
}
