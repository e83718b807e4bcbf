package check

import (
	"fmt"
	"slices"
	"strconv"

	"daytwelve/core"
	"daytwelve/core/hill"
	"daytwelve/core/work"
)

// checkHill checks a route, a table of distances or the visited cells.
func checkHill(p *core.Puzzle, part int, text []byte, hide bool, watch work.Watch) (Report, error) {
	m := &p.Map
	toEnd, err := m.StepsToEnd(watch.Span(0, 0.3))
	if err != nil {
		return Report{}, err
	}
	j := &judge{m: m, part: part, toEnd: toEnd, hide: hide, watch: watch.Span(0.3, 1)}
	lines := contentLines(text)
	for _, read := range []func([]string) (*Report, error){j.arrowMap, j.distanceGrid, j.markedMap, j.listed, j.arrows} {
		report, err := read(lines)
		if err != nil {
			return Report{}, err
		}
		if report != nil {
			return *report, nil
		}
	}
	return Report{}, notUnderstood("this is not a route (coordinates, arrows, or arrows on the map), a table of distances or a set of visited cells for this map")
}

// A judge checks work on one part of one map. Each of its readers returns nil
// for a text that is not of its form.
type judge struct {
	m     *hill.Map
	part  int
	toEnd []int32
	hide  bool
	watch work.Watch

	searches []search // once needed
}

type point struct{ x, y int }

func (p point) beside(q point) bool { return max(p.x-q.x, q.x-p.x)+max(p.y-q.y, q.y-p.y) == 1 }

func (p point) plus(d hill.Direction) point { return point{p.x + d.DX, p.y + d.DY} }

func (j *judge) point(cell int32) point {
	x, y := j.m.XY(cell)
	return point{x, y}
}

// letter returns what is written at a point, or 0 off the map.
func (j *judge) letter(p point) byte {
	if cell, ok := j.m.At(p.x, p.y); ok {
		return j.m.Letter(cell)
	}
	return 0
}

// A notation is how someone writes a cell. The zero value is for work without
// coordinates, whose cells are named in words.
type notation struct {
	pairs       bool
	columnFirst bool
	base        int
	top         int // the number of the top row, if rows are counted upward
}

// notations lists the ways to read a pair of numbers, the commonest first.
func (j *judge) notations() []notation {
	return []notation{{true, false, 0, 0}, {true, true, 0, 0}, {true, false, 1, 0}, {true, true, 1, 0}, {true, true, 0, j.m.Height - 1}}
}

func (n notation) point(a, b int) point {
	if n.top > 0 {
		return point{a, n.top - b}
	}
	if n.columnFirst {
		return point{a - n.base, b - n.base}
	}
	return point{b - n.base, a - n.base}
}

func (n notation) String() string {
	order := "(row, column)"
	if n.columnFirst {
		order = "(column, row)"
	}
	if n.top > 0 {
		order = "(column, row from the bottom)"
	}
	return order + " counted from " + strconv.Itoa(n.base)
}

// describe names a cell as the work itself would.
func (j *judge) describe(n notation, cell int32) string {
	if !n.pairs {
		return fmt.Sprintf("%c at %s", j.m.Letter(cell), j.m.Place(cell))
	}
	b, a := j.m.XY(cell)
	if n.top > 0 {
		a = n.top - a
	}
	if n.columnFirst {
		a, b = b, a
	}
	return fmt.Sprintf("%c at (%d, %d)", j.m.Letter(cell), a+n.base, b+n.base)
}

// A search is a right breadth-first search that some work may be the record of.
type search struct {
	name     string
	backward bool
	steps    []int32
	goals    []int32 // it may stop at the nearest
}

// allSearches returns the searches that solve either part, this part's first.
func (j *judge) allSearches() ([]search, error) {
	if j.searches != nil {
		return j.searches, nil
	}
	m := j.m
	for i, name := range []string{"from S", "from every a"} {
		trace, err := m.Explore(hill.Search{From: m.Sources(i + 1)}, j.watch.Step(i, 2))
		if err != nil {
			return nil, err
		}
		j.searches = append(j.searches, search{name: name, steps: trace.Steps, goals: m.Ends})
	}
	if j.part == 2 {
		slices.Reverse(j.searches)
	}
	j.searches = append(j.searches, search{"back from E", true, j.toEnd, m.Sources(j.part)})
	return j.searches, nil
}

// before returns the cells from which a search can step to a cell.
func (j *judge) before(s *search, cell int32) []int32 {
	return j.m.Under(hill.Rules{}).AppendSteps(nil, cell, !s.backward)
}

// around returns the cells beside a cell, whatever their heights.
func (j *judge) around(cell int32) (cells []int32) {
	for _, d := range hill.Directions {
		p := j.point(cell).plus(d)
		if next, ok := j.m.At(p.x, p.y); ok {
			cells = append(cells, next)
		}
	}
	return cells
}

// touches reports whether two points are the same, or meet at a side or a corner.
func (p point) touches(q point) bool { return max(p.x-q.x, q.x-p.x, p.y-q.y, q.y-p.y) <= 1 }
