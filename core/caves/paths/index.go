package paths

import (
	"errors"
	"math/big"
	"slices"

	"daytwelve/core/caves"
	"daytwelve/core/work"
)

// MaxPositions is the size of the largest Index worth waiting for.
const MaxPositions = 8 << 20

// Why there may be no Index.
var (
	ErrTooLarge = errors.New("the system is too large to index")
	ErrInfinite = errors.New("there are infinitely many paths")
)

// An Index knows, for every position that a path can be in, how many ways there
// are to finish it. That finds path number N without listing those before it.
type Index struct {
	*maze
	histories []string // the visits to each cave, and last whether the repeat is spent
	numbers   map[string]position
	scratch   []byte

	// For each position: the history that entering its cave makes, plus one; how
	// far counting has got; and the ways to finish.
	entered []position
	status  []status
	ways    []ways
	wide    []*big.Int
	first   position
}

// A position is a history and a cave: the history's number times the number of
// caves, plus the cave.
type position int32

type status uint8

const (
	unseen status = iota
	open
	circled // open, and met again
	closed
)

// ways is a count, or with the bit isWide its place in Index.wide.
type ways uint64

const isWide = 1 << 63

// NewIndex counts the paths under some rules. It gives up past a number of
// positions, each of about 15 bytes.
func NewIndex(s *caves.System, r Rules, positions int, watch work.Watch) (*Index, error) {
	x := &Index{maze: newMaze(s, r), numbers: map[string]position{}, scratch: make([]byte, len(s.Big)+1)}
	x.scratch[caves.Start] = 1
	x.first = x.history() + caves.Start

	type frame struct {
		at    position
		moves int // where its moves begin in todo
		ways  ways
	}
	var stack []frame
	var todo []position
	push := func(at position) {
		f := frame{at: at, moves: len(todo)}
		if x.cave(at) == caves.End {
			f.ways = 1
		}
		x.status[at], stack, todo = open, append(stack, f), x.appendMoves(todo, at)
	}
	push(x.first)
	for turn := 1; len(stack) > 0; turn++ {
		f := &stack[len(stack)-1]
		if len(todo) == f.moves {
			if x.status[f.at] == circled && f.ways != 0 {
				return nil, ErrInfinite
			}
			x.status[f.at], x.ways[f.at], stack = closed, f.ways, stack[:len(stack)-1]
		} else if next := todo[len(todo)-1]; x.status[next] == unseen {
			push(next)
		} else {
			if x.status[next] == open {
				x.status[next] = circled
			}
			f.ways, todo = x.add(f.ways, x.ways[next]), todo[:len(todo)-1]
		}
		if len(x.ways)+8*len(x.wide) > positions {
			return nil, ErrTooLarge
		}
		if turn%(1<<14) == 0 {
			if err := watch.Report(float64(len(x.ways)) / float64(positions)); err != nil {
				return nil, err
			}
		}
	}
	return x, nil
}

func (x *Index) cave(at position) int32 { return int32(at) % int32(len(x.big)) }

// history returns the first position of the history in scratch.
func (x *Index) history() position {
	at, ok := x.numbers[string(x.scratch)]
	if !ok {
		at = position(len(x.ways))
		x.histories = append(x.histories, string(x.scratch))
		x.numbers[x.histories[len(x.histories)-1]] = at
		x.entered, x.status, x.ways = extend(x.entered, len(x.big)), extend(x.status, len(x.big)), extend(x.ways, len(x.big))
	}
	return at
}

// extend adds n zeros to s. It doubles the memory, where append would add a quarter.
func extend[T any](s []T, n int) []T {
	if len(s)+n > cap(s) {
		s = append(make([]T, 0, 2*len(s)+16*n), s...)
	}
	return s[:len(s)+n]
}

// appendMoves appends the positions that one step leads to, in order.
func (x *Index) appendMoves(dst []position, at position) []position {
	here, spent := x.cave(at), len(x.big)
	base := at - position(here)
	visits := x.histories[int(base)/len(x.big)]
	for _, cave := range x.exits[here] {
		if !x.counted(cave) {
			dst = append(dst, base+position(cave))
			continue
		}
		ok, spends := x.admits(cave, visits[cave], visits[spent] != 0)
		if !ok {
			continue
		}
		if x.entered[base+position(cave)] == 0 {
			copy(x.scratch, visits)
			if spends {
				x.scratch[spent] = 1
			} else {
				x.scratch[cave]++
			}
			after := x.history()
			x.entered[base+position(cave)] = after + 1
		}
		after := x.entered[base+position(cave)] - 1
		dst = append(dst, after+position(cave))
		if spends && x.FlagLeaks {
			base, visits = after, x.histories[int(after)/len(x.big)]
		}
	}
	return dst
}

func (x *Index) add(a, b ways) ways {
	if (a|b|(a+b))&isWide == 0 {
		return a + b
	}
	x.wide = append(x.wide, new(big.Int).Add(x.number(a), x.number(b)))
	return isWide | ways(len(x.wide)-1)
}

func (x *Index) number(w ways) *big.Int {
	if w&isWide != 0 {
		return x.wide[w&^isWide]
	}
	return big.NewInt(int64(w))
}

// Positions returns the size of the index.
func (x *Index) Positions() int { return len(x.ways) }

// Total returns the number of paths. The caller must not change it.
func (x *Index) Total() *big.Int { return x.number(x.ways[x.first]) }

// Path returns path number n, counted from 0, or nil if there are fewer. The
// rules must stop at end.
func (x *Index) Path(n *big.Int) []int32 {
	if n.Sign() < 0 || n.Cmp(x.Total()) >= 0 {
		return nil
	}
	skip, path := new(big.Int).Set(n), []int32{caves.Start}
	for at := x.first; x.cave(at) != caves.End; path = append(path, x.cave(at)) {
		for _, at = range x.appendMoves(nil, at) {
			if skip.Cmp(x.number(x.ways[at])) < 0 {
				break
			}
			skip.Sub(skip, x.number(x.ways[at]))
		}
	}
	return path
}

// PathNotIn returns a shortest path that x has and other lacks, and the number
// of the first step that other does not allow; or nil.
func (x *Index) PathNotIn(other *Index) (path []int32, step int) {
	const lost = -1
	type pair struct{ mine, theirs position }
	first := pair{x.first, other.first}
	before := map[pair]pair{first: first}
	for queue := []pair{first}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		if p.theirs == lost && x.cave(p.mine) == caves.End {
			for ; p != first; p = before[p] {
				path = append(path, x.cave(p.mine))
				if p.theirs != lost {
					step++
				}
			}
			path = append(path, caves.Start)
			slices.Reverse(path)
			return path, step + 1
		}
		var allowed []position
		if p.theirs != lost {
			allowed = other.appendMoves(nil, p.theirs)
		}
		for _, mine := range x.appendMoves(nil, p.mine) {
			next := pair{mine, lost}
			if i := slices.IndexFunc(allowed, func(at position) bool { return other.cave(at) == x.cave(mine) }); i >= 0 {
				next.theirs = allowed[i]
			}
			if _, seen := before[next]; !seen && x.ways[mine] != 0 {
				before[next], queue = p, append(queue, next)
			}
		}
	}
	return nil, 0
}
