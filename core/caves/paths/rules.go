// Package paths finds the paths of a cave system themselves: in order, by
// number, or step by step as a depth-first search meets them. It can also do so
// under the mistaken rules of a faulty program.
//
// It is the app's own, and may change.
package paths

import (
	"slices"
	"strings"

	"daytwelve/core/caves"
)

// Rules says which paths there are.
type Rules struct {
	Part int

	// The rest are departures from the puzzle.
	EveryTwice bool // in part 2, each small cave may be visited twice
	WayBack    WayBack
	PastEnd    bool // a path counts on reaching end, and also goes on
	FlagLeaks  bool // once a neighbour spends the repeat, later ones inherit that
	OneWay     bool // a passage leads only the way it was written
	BigLimit   BigLimit

	WithoutLastPassage bool
}

// WayBack says which passages lead back to start, which is then a small cave.
type WayBack uint8

// The ways back.
const (
	Never WayBack = iota
	Always
	IfWrittenSecond // those written X-start
)

// BigLimit says how often a big cave may be visited.
type BigLimit uint8

// The limits.
const (
	Unlimited BigLimit = iota
	Once
	LikeSmall
)

// A maze is a system under some rules.
type maze struct {
	Rules
	big   []bool
	exits [][]int32 // in the order in which they are tried
}

func newMaze(s *caves.System, r Rules) *maze {
	m := &maze{r, s.Big, make([][]int32, len(s.Big))}
	passages := s.Passages
	if r.WithoutLastPassage {
		passages = passages[:len(passages)-1]
	}
	for _, p := range passages {
		a, b := p[0], p[1]
		if b != caves.Start || r.WayBack != Never {
			m.exits[a] = append(m.exits[a], b)
		}
		if a != b && !r.OneWay && (a != caves.Start || r.WayBack == Always) {
			m.exits[b] = append(m.exits[b], a)
		}
	}
	if !r.PastEnd {
		m.exits[caves.End] = nil
	}
	if !r.FlagLeaks {
		names := s.Names()
		for _, exits := range m.exits {
			slices.SortFunc(exits, func(a, b int32) int { return strings.Compare(names[a], names[b]) })
		}
	}
	return m
}

// counted reports whether visits to a cave are limited.
func (m *maze) counted(cave int32) bool { return !m.big[cave] || m.BigLimit != Unlimited }

// admits says whether a path may enter a cave that it has visited some times,
// and whether that spends its one repeat.
func (m *maze) admits(cave int32, visits byte, spent bool) (ok, spends bool) {
	switch {
	case visits == 0:
		return true, false
	case visits > 1 || m.Part == 1 || m.big[cave] && m.BigLimit == Once:
		return false, false
	case m.EveryTwice:
		return true, false
	}
	return !spent, true
}
