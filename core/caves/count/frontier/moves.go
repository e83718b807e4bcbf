package frontier

import "slices"

// A move is one choice of edges for a step's cave: the state is xored with
// change, and its count multiplied by weight.
type move struct {
	change state
	weight uint64
}

// ending is added to the weight of a move that joins Start to End.
const ending = 1 << 63

// A moveBook remembers the moves of one step. They depend only on the few slots
// that the step reads, even where they change others, so millions of states
// share a few thousand lists.
type moveBook struct {
	step  *step
	pages []page // by the hash of a key; a later key replaces an earlier
	moves []move
	key   state // whose moves are being written
}

type page struct {
	key      state
	from, to int32 // in moves
}

const (
	pageBits  = 13
	mostPages = 1 << pageBits
	mostMoves = 1 << 16
)

// open empties the book for a step, with a power of two of pages.
func (b *moveBook) open(st *step, pages int) {
	b.step, b.moves, b.pages = st, b.moves[:0], slices.Grow(b.pages[:0], pages)[:pages]
	for i := range b.pages {
		b.pages[i].key = impossible
	}
}

// write works out the moves of a key, onto its page.
func (b *moveBook) write(p *page, key state) {
	if len(b.moves) > mostMoves {
		b.open(b.step, len(b.pages))
	}
	b.key, p.key, p.from = key, key, int32(len(b.moves))
	b.retire(key.xor(b.step.arriving))
	p.to = int32(len(b.moves))
}

func (b *moveBook) emit(s state, weight uint64) {
	b.moves = append(b.moves, move{s.xor(b.key), weight})
}

func (b *moveBook) finish(s state, weight uint64, twice bool) {
	if !twice || s.get(twinSlot) == passed {
		b.moves = append(b.moves, move{s.xor(b.key), weight | ending})
	}
}
