package hill

// In a corridor the whole front is in one word, and each step would wait for the
// last to pass through memory and the queue. So while one word is all that waits,
// the search carries its front along in a register. It makes the same moves and
// leaves the same record as expand.

// follow expands words for as long as each is the only one that waits.
func (s *Solver) follow() {
	s.countSteps()
	head, at := s.head, s.queue[s.head]
	w := s.word(at)
	front := w.front
	w.front = 0
	for head < len(s.expanded) {
		head, at, front = s.followInTile(head, at, front)
		w = s.word(at)
		to, reached := s.onlyWord(at^wordSize, w, front)
		if reached == 0 || front&w.goal != 0 || head == len(s.expanded) {
			break
		}
		s.expanded[head] = front
		w.unseen ^= front
		head++
		s.queue[head], at, front = to, to, reached
	}
	s.word(at).front = front
	s.steps += head - s.head
	s.head, s.tail, s.counted = head, head+1, head
}

// followInTile goes on until a move leaves the tile, or none is left, or a goal is met.
func (s *Solver) followInTile(head int, at offset, front uint64) (int, offset, uint64) {
	expanded := s.expanded
	queue := s.queue[1:][:len(expanded)]
	w, other := s.word(at), s.word(at^wordSize)
	exits, otherExits := w.exits(), other.exits()
	for ; front&exits == 0 && uint(head) < uint(len(expanded)); head++ {
		reached := w.within(front) & other.unseen
		if reached == 0 {
			break
		}
		at ^= wordSize
		expanded[head], queue[head] = front, at
		w.unseen ^= front
		w, other, front = other, w, reached
		exits, otherExits = otherExits, exits
	}
	return head, at, front
}

// exits returns the cells that are goals, or have a move out of the tile.
func (w *word) exits() uint64 {
	return w.goal | w.left&0xff | w.right&(0xff<<56) | w.up&ones | w.down&tops
}

// onlyWord returns the one word that the front of w reaches, and its cells; or no
// cells if it reaches several. at is the other word of the tile.
func (s *Solver) onlyWord(at offset, w *word, front uint64) (to offset, reached uint64) {
	left, right, up, down := front&w.left, front&w.right, front&w.up, front&w.down
	to, reached = at, w.within(front)&s.word(at).unseen
	words := oneIf(reached != 0)
	// Dropping the move back, to a cell that is seen, saves a look from the far side.
	if cells := left << 56; cells != 0 && cells&s.word(at-dx).unseen != 0 {
		to, reached, words = at-dx, cells&s.word(at-dx).unseen, words+1
		s.word(to).right &^= reached
	}
	if cells := right >> 56; cells != 0 && cells&s.word(at+dx).unseen != 0 {
		to, reached, words = at+dx, cells&s.word(at+dx).unseen, words+1
		s.word(to).left &^= reached
	}
	if cells := (up & ones) << 7; cells != 0 && cells&s.word(at-s.dy).unseen != 0 {
		to, reached, words = at-s.dy, cells&s.word(at-s.dy).unseen, words+1
		s.word(to).down &^= reached
	}
	if cells := (down & tops) >> 7; cells != 0 && cells&s.word(at+s.dy).unseen != 0 {
		to, reached, words = at+s.dy, cells&s.word(at+s.dy).unseen, words+1
		s.word(to).up &^= reached
	}
	if words > 1 {
		return at, 0
	}
	return to, reached
}
