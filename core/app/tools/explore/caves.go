package explore

import (
	"errors"
	"math/big"
	"slices"

	"daytwelve/core"
	"daytwelve/core/app/wire"
	"daytwelve/core/caves/paths"
	"daytwelve/core/words"
	"daytwelve/core/work"
)

// The most that is listed without an index, and written to a file.
const (
	mostListed       = 10_000
	mostWritten      = 250_000
	mostWrittenBytes = 32 << 20
)

// A system lists the paths through caves.
type system struct {
	*core.Puzzle
	lists [2]*pathList
}

func newSystem(p *core.Puzzle) subject { return &system{Puzzle: p} }

// A pathList is an index, or failing that the first paths.
type pathList struct {
	index *paths.Index
	first [][]int32
	whole bool // first is all there are
}

func (l *system) pathList(part int, watch work.Watch) (*pathList, error) {
	if l.lists[part-1] != nil {
		return l.lists[part-1], nil
	}
	index, err := paths.NewIndex(&l.System, paths.Rules{Part: part}, paths.MaxPositions, watch.Span(0, 0.7))
	list := &pathList{index: index}
	if errors.Is(err, paths.ErrTooLarge) {
		list.whole, err = l.eachPath(part, mostListed, watch.Span(0.7, 1), func(path []int32, _ string) { list.first = append(list.first, slices.Clone(path)) })
	}
	if err != nil {
		return nil, err
	}
	l.lists[part-1] = list
	return list, nil
}

// eachPath visits the first paths, up to most or mostWrittenBytes of them, and
// reports whether they were all.
func (l *system) eachPath(part, most int, watch work.Watch, visit func(path []int32, line string)) (whole bool, err error) {
	n, size := 0, 0
	for path := range paths.All(&l.System, part) {
		if n == most || size > mostWrittenBytes {
			return false, nil
		}
		line := l.System.Format(path)
		visit(path, line)
		n, size = n+1, size+len(line)+1
		if n%16 == 0 {
			if err := watch.Report(max(float64(n)/float64(most), float64(size)/mostWrittenBytes)); err != nil {
				return false, err
			}
		}
	}
	return true, nil
}

func (l *system) paths(want wire.PathRange, watch work.Watch) (reply wire.PathList, err error) {
	if _, endless := l.Loop(want.Part); endless {
		return wire.PathList{Length: "0", Note: "There are infinitely many paths, so there is no list."}, nil
	}
	n, ok := new(big.Int).SetString(want.From, 10)
	if !ok || n.Sign() < 0 {
		return reply, errors.New("that is not the number of a path")
	}
	list, err := l.pathList(want.Part, watch)
	if err != nil {
		return reply, err
	}
	length := big.NewInt(int64(len(list.first)))
	if list.index != nil {
		length = list.index.Total()
	} else if !list.whole {
		reply.Note = "This system is too large to index, so the list has only its first " + words.Plural(len(list.first), "path") + "."
	}
	reply.Length = length.String()
	for ; len(reply.Paths) < want.Count && n.Cmp(length) < 0; n.Add(n, big.NewInt(1)) {
		var path []int32
		if list.index != nil {
			path = list.index.Path(n)
		} else {
			path = list.first[n.Int64()]
		}
		reply.Paths = append(reply.Paths, wire.Marked{Marks: wire.Marks{Kind: "path", Walk: path}, Text: l.System.Format(path)})
	}
	return reply, nil
}

func (l *system) write(w wire.Writing, watch work.Watch) (out wire.Written, err error) {
	if _, endless := l.Loop(w.Part); endless {
		return out, errors.New("there are infinitely many paths")
	}
	n := 0
	whole, err := l.eachPath(w.Part, mostWritten, watch, func(_ []int32, line string) {
		out.Bytes, n = append(append(out.Bytes, line...), '\n'), n+1
	})
	out.Note = "all " + words.Plural(n, "path")
	if !whole {
		out.Note = "the first " + words.Plural(n, "path") + " (the cap is 250,000 paths or 32 MiB)"
	}
	return out, err
}
