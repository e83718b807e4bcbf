package count

import "daytwelve/core/caves"

// A survey says which caves a path can use, and where every path must pass.
//
// A cave is on some path of part 1 exactly when two ways that share no small
// cave lead from it to start and to end; by Menger's theorem, when no single
// small cave cuts it off from both. Part 2 can pay for one such gate, by going
// in and out of it. One depth-first search finds all of them.
type survey struct {
	graph  *caves.Graph
	gates  []int32 // for each cave, the small caves that cut it off; sealed if unusable
	piece  []int32 // for each cave; a joint belongs to the piece before it
	joints []int32 // Start, the small caves that every path passes, End
	pieces int     // len(joints)-1, or 0 if no path reaches End
}

const sealed = 2

func newSurvey(g *caves.Graph) *survey {
	n := len(g.Big)
	s := &survey{graph: g, gates: make([]int32, n), piece: make([]int32, n), joints: []int32{caves.Start}}
	order, parent, cut := searchFromStart(g.Neighbours())
	for cave := range s.gates {
		s.gates[cave] = sealed
	}
	if parent[caves.End] < 0 {
		return s
	}
	aboveEnd := make([]bool, n)
	for cave := int32(caves.End); cave != caves.Start; cave = parent[cave] {
		aboveEnd[cave] = true
	}

	s.gates[caves.Start] = 0
	for _, cave := range order[1:] {
		above := parent[cave]
		s.gates[cave], s.piece[cave] = s.gates[above], s.piece[above]
		switch {
		case !cut[cave] || g.Big[above] || aboveEnd[cave] && above == caves.Start:
		case aboveEnd[cave]:
			s.piece[cave]++
			s.joints = append(s.joints, above)
		case above <= caves.End:
			s.gates[cave] = sealed
		default:
			s.gates[cave] = min(s.gates[cave]+1, sealed)
		}
	}
	s.joints = append(s.joints, caves.End)
	s.pieces = len(s.joints) - 1
	return s
}

// searchFromStart returns the caves in depth-first order, the parent of each
// (negative if unreached), and whether that parent cuts it off from Start.
func searchFromStart(next [][]int32) (order, parent []int32, cut []bool) {
	n := len(next)
	found, low := make([]int32, n), make([]int32, n)
	parent, cut = make([]int32, n), make([]bool, n)
	for cave := range parent {
		parent[cave] = -1
	}
	order, found[caves.Start], low[caves.Start] = append(order, caves.Start), 1, 1
	for cave := int32(caves.Start); cave >= 0; {
		if len(next[cave]) == 0 {
			if above := parent[cave]; above >= 0 {
				low[above], cut[cave] = min(low[above], low[cave]), low[cave] >= found[above]
			}
			cave = parent[cave]
			continue
		}
		to := next[cave][0]
		next[cave] = next[cave][1:]
		if found[to] != 0 {
			low[cave] = min(low[cave], found[to])
			continue
		}
		order = append(order, to)
		found[to], low[to], parent[to] = int32(len(order)), int32(len(order)), cave
		cave = to
	}
	return order, parent, cut
}

func (s *survey) usable(p [2]int32, part int) bool {
	return int(max(s.gates[p[0]], s.gates[p[1]])) < part
}

// loop returns a passage between big caves that a path of the part can use.
func (s *survey) loop(part int) ([2]int32, bool) {
	for _, p := range s.graph.Passages {
		if s.graph.Big[p[0]] && s.graph.Big[p[1]] && s.usable(p, part) {
			return p, true
		}
	}
	return [2]int32{}, false
}

// split returns the usable passages as one graph for each piece. A joint may be
// visited twice, so it is an ordinary cave of both its pieces, each with a Start
// or End of its own attached.
func (s *survey) split(part int) []*caves.Graph {
	pieces := make([]*caves.Graph, s.pieces)
	number := map[[2]int32]int32{}
	in := func(piece, cave int32) int32 {
		if cave <= caves.End {
			return cave
		}
		n, ok := number[[2]int32{piece, cave}]
		if g := pieces[piece]; !ok {
			n, g.Big = int32(len(g.Big)), append(g.Big, s.graph.Big[cave])
			number[[2]int32{piece, cave}] = n
		}
		return n
	}
	add := func(piece, a, b int32) {
		p := [2]int32{in(piece, a), in(piece, b)}
		pieces[piece].Passages = append(pieces[piece].Passages, p)
	}
	for i := range int32(s.pieces) {
		pieces[i] = &caves.Graph{Big: []bool{false, false}}
		if i > 0 {
			add(i-1, s.joints[i], caves.End)
			add(i, caves.Start, s.joints[i])
		}
	}
	for _, p := range s.graph.Passages {
		if s.usable(p, part) {
			add(max(s.piece[p[0]], s.piece[p[1]]), p[0], p[1])
		}
	}
	return pieces
}
