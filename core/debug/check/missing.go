package check

import (
	"slices"

	"daytwelve/core/caves"
	"daytwelve/core/caves/paths"
	"daytwelve/core/work"
)

// A prefix is a beginning that some printed paths share: a node of their trie.
type prefix struct {
	cave   int32
	parent *prefix
	longer []*prefix
	line   int // on which it is a whole path, or 0
}

func (p *prefix) next(cave int32) *prefix {
	if i := slices.IndexFunc(p.longer, func(q *prefix) bool { return q.cave == cave }); i >= 0 {
		return p.longer[i]
	}
	return nil
}

// add returns the node of a path that begins with p.
func (p *prefix) add(path []int32) *prefix {
	for _, cave := range path[1:] {
		next := p.next(cave)
		if next == nil {
			next = &prefix{cave: cave, parent: p}
			p.longer = append(p.longer, next)
		}
		p = next
	}
	return p
}

func (p *prefix) path() (path []int32) {
	for ; p != nil; p = p.parent {
		path = append(path, p.cave)
	}
	slices.Reverse(path)
	return path
}

// shortestMissing returns the shortest beginning of a legal path that no printed
// path has, or nil. So every path that begins so is missing.
func shortestMissing(s *caves.System, judge *paths.Judge, root *prefix, watch work.Watch) ([]int32, error) {
	next := s.Neighbours()
	for queue, turn := []*prefix{root}, 1; len(queue) > 0; queue, turn = append(queue[1:], queue[0].longer...), turn+1 {
		p := queue[0]
		if p.cave == caves.End || len(p.longer) == len(next[p.cave]) {
			continue
		}
		if path := judge.Onward(p.path(), func(cave int32) bool { return p.next(cave) == nil }); path != nil {
			return path, nil
		}
		if turn%4096 == 0 {
			if err := watch.Report(float64(turn) / float64(turn+len(queue))); err != nil {
				return nil, err
			}
		}
	}
	return nil, nil
}
