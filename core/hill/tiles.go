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
	ones       = 0x0101010101010101 // the first bit of each byte
	tops       = 0x8080808080808080 // the last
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

// tiles is a map as words, in rows of tiles. A row above and a row below are
// margins, to which no move leads.
type tiles struct {
	words []word
	row   offset // the length of a row
	dy    offset // from a word to the same colour in the tile below
}

// dx leads from a word to the same colour in the tile on its right.
const dx = 2 * wordSize

func (t *tiles) word(at offset) *word { return &t.words[uint32(at)/wordSize] }

// locate returns the word and the bit of a cell.
func (t *tiles) locate(x, y int) (offset, uint64) {
	tile := dx + t.dy + offset(x/tileWidth)*dx + offset(y/tileHeight)*t.dy
	return tile + offset(x+y)&1*wordSize, 1 << (x&7*8 + y&15/2)
}

// position is the inverse of locate.
func (t *tiles) position(at offset, bit int) (x, y int) {
	tile := at - dx - t.dy
	x = int(tile%t.row/dx)*tileWidth + bit/8
	return x, int(tile/t.row)*tileHeight + bit%8*2 + (x+at.colour())&1
}

// build fills in every word, with the lowest cells as goals.
func (t *tiles) build(m *Map) {
	columns, rows := (m.Width+tileWidth-1)/tileWidth, (m.Height+tileHeight-1)/tileHeight
	// Rows a power of two apart would share the same few sets of the cache.
	if columns%16 == 0 {
		columns += 3
	}
	t.row = offset(columns) * dx
	t.dy = t.row * offset(oneIf(rows > 1)) // margins would triple a single row
	t.words = resize(t.words[:0], int(t.row*offset(rows)+2*(t.dy+dx))/wordSize)

	const worthSharing = 1 << 19 // cells
	if len(m.Cells) < worthSharing {
		t.buildRows(m, 0, rows)
		return
	}
	cores := work.Cores(4)
	work.Together(cores, func(core int) { t.buildRows(m, rows*core/cores, rows*(core+1)/cores) })
}

// buildRows fills in some rows of tiles. Bits that lie off the map hold
// anything, but no move leads to them.
func (t *tiles) buildRows(m *Map, from, to int) {
	width := m.Width
	columns := (width + tileWidth - 1) / tileWidth
	for y := from * tileHeight; y < to*tileHeight; y += tileHeight {
		rows := min(tileHeight, m.Height-y)
		// With the rows above and below, which at the map's edge are its margins: zero, so too low to step from.
		cells := m.padded[margin(width)+(y-1)*width:][:(rows+2)*width+tileWidth]
		at, _ := t.locate(0, y)
		words := t.words[at/wordSize:][:2*columns]
		for column := range columns {
			above := unsafe.Pointer(&cells[column*tileWidth])
			var even, odd strip
			even.read(above, width, (rows+1)/2)
			odd.read(unsafe.Add(above, width), width, rows/2)
			words[2*column].weave(&even, &odd, evenBytes)
			words[2*column+1].weave(&even, &odd, ^uint64(evenBytes))
		}
		for colour := range 2 {
			words[colour].left &^= 0xff
			words[len(words)-2+colour].right &= 1<<(8*uint((width-1)%tileWidth)) - 1
		}
	}
}

// A strip holds every second row of a tile.
type strip struct{ left, right, up, down, lowest uint64 }

// read takes some rows, of which the first lies under above. It compares eight cells
// at a time with their neighbours: a byte of neighbour+129-height has its top bit
// set when the neighbour is at most one level lower, and so may step to this cell.
func (s *strip) read(above unsafe.Pointer, width, rows int) {
	eight := func(at int) uint64 { return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(above, at))[:]) }
	var left, right, up, down, lowest uint64
	for range rows {
		lift := (eight(width) - 2*ones) ^ 127*ones
		left = left>>1 | (eight(width-1)+lift)&tops
		right = right>>1 | (eight(width+1)+lift)&tops
		up = up>>1 | (eight(0)+lift)&tops
		above = unsafe.Add(above, 2*width)
		down = down>>1 | (eight(0)+lift)&tops
		lowest = lowest>>1 | (lift+(Lowest-1)*ones)&tops
	}
	short := uint(8-rows) & 7
	s.left, s.right, s.up, s.down, s.lowest = left>>short, right>>short, up>>short, down>>short, lowest>>short
}

// weave takes the bytes in mask from the even rows, and the rest from the odd.
func (w *word) weave(even, odd *strip, mask uint64) {
	w.left = even.left&mask | odd.left&^mask
	w.right = even.right&mask | odd.right&^mask
	w.up = even.up & mask
	w.down = odd.down &^ mask
	w.across = even.down&mask | odd.up&^mask
	w.unseen = ^uint64(0)
	w.front = 0
	w.goal = even.lowest&mask | odd.lowest&^mask
}
