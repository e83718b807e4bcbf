package paths

import (
	"iter"
	"slices"

	"daytwelve/core/caves"
)

// A walk is a depth-first search in progress, under the puzzle's rules. The part
// must be finite; no path then goes from a big cave to a big cave, and nor does
// the walk.
type walk struct {
	*maze
	path    []int32
	tried   []int // exits, for each cave of path
	visits  []byte
	repeats int
}

func newWalk(s *caves.System, part int) *walk {
	w := &walk{maze: newMaze(s, Rules{Part: part}), visits: make([]byte, len(s.Big))}
	w.enter(caves.Start)
	return w
}

func (w *walk) here() int32 { return w.path[len(w.path)-1] }

func (w *walk) allows(cave int32) bool {
	ok, _ := w.admits(cave, w.visits[cave], w.repeats > 0)
	return ok
}

// leadsTo reports whether the walk goes on by one of its exits.
func (w *walk) leadsTo(cave int32) bool {
	return w.allows(cave) && (!w.big[w.here()] || !w.big[cave])
}

// appendState appends all that decides how the walk can go on.
func (w *walk) appendState(key []byte) []byte {
	key = append(key, byte(w.here()), byte(w.here()>>8), byte(w.repeats))
	visited := len(key)
	key = append(key, make([]byte, (len(w.big)+7)/8)...)
	for _, cave := range w.path {
		if w.counted(cave) {
			key[visited+int(cave/8)] |= 1 << (cave % 8)
		}
	}
	return key
}

func (w *walk) enter(cave int32) {
	w.path, w.tried = append(w.path, cave), append(w.tried, 0)
	if w.counted(cave) {
		w.repeats += int(w.visits[cave])
		w.visits[cave]++
	}
}

func (w *walk) back() {
	if cave := w.here(); w.counted(cave) {
		w.visits[cave]--
		w.repeats -= int(w.visits[cave])
	}
	w.path, w.tried = w.path[:len(w.path)-1], w.tried[:len(w.tried)-1]
}

// step enters the next cave, or backs out of this one and reports false.
func (w *walk) step() bool {
	here, tried := w.here(), &w.tried[len(w.tried)-1]
	for *tried < len(w.exits[here]) {
		cave := w.exits[here][*tried]
		*tried++
		if w.leadsTo(cave) {
			w.enter(cave)
			return true
		}
	}
	w.back()
	return false
}

// A scout finds out whether a walk can still reach end.
type scout struct {
	seen           []int // the round in which each cave was last seen
	round          int
	fresh, revisit []int32
}

// canFinish floods the unvisited caves, and then, if the repeat is left, goes on
// from the visited caves that the flood met.
func (s *scout) canFinish(w *walk) bool {
	s.round++
	s.fresh, s.revisit = append(s.fresh[:0], w.here()), s.revisit[:0]
	for range 2 {
		for len(s.fresh) > 0 {
			cave := s.fresh[len(s.fresh)-1]
			s.fresh = s.fresh[:len(s.fresh)-1]
			if cave == caves.End {
				return true
			}
			for _, next := range w.exits[cave] {
				if s.seen[next] == s.round {
					continue
				}
				s.seen[next] = s.round
				if w.visits[next] == 0 {
					s.fresh = append(s.fresh, next)
				} else if w.allows(next) {
					s.revisit = append(s.revisit, next)
				}
			}
		}
		s.fresh, s.revisit = s.revisit, s.fresh
	}
	return false
}

// All yields the paths of a finite part in order; each is valid until the next.
// It never enters a dead end, so even in a system far too large to index the
// next path comes quickly.
func All(s *caves.System, part int) iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		w, look := newWalk(s, part), scout{seen: make([]int, len(s.Big))}
		for len(w.path) > 0 {
			switch {
			case !w.step():
			case w.here() == caves.End && !yield(w.path):
				return
			case !look.canFinish(w):
				w.back()
			}
		}
	}
}

// A Fault is what makes a list of caves not a path.
type Fault int

// The faults.
const (
	NoFault Fault = iota
	NotFromStart
	NoPassage
	BackToStart
	PastEnd
	TooManyVisits
	NotToEnd
)

// A Judge checks paths against the rules of a part.
type Judge struct {
	system *caves.System
	walk   *walk
}

// NewJudge returns the Judge of a part.
func NewJudge(s *caves.System, part int) *Judge { return &Judge{s, newWalk(s, part)} }

// Check returns the first fault in a path, and the place of the cave to blame.
func (j *Judge) Check(path []int32) (Fault, int) {
	w := j.walk
	for len(w.path) > 1 {
		w.back()
	}
	if len(path) == 0 || path[0] != caves.Start {
		return NotFromStart, 0
	}
	for i, cave := range path[1:] {
		switch {
		case w.here() == caves.End:
			return PastEnd, i + 1
		case !j.system.Joined(w.here(), cave):
			return NoPassage, i + 1
		case cave == caves.Start:
			return BackToStart, i + 1
		case !w.allows(cave):
			return TooManyVisits, i + 1
		}
		w.enter(cave)
	}
	if !slices.Contains(path, caves.End) {
		return NotToEnd, len(path) - 1
	}
	return NoFault, 0
}
