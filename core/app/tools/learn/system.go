package learn

import (
	"errors"

	"daytwelve/core"
	"daytwelve/core/app/wire"
	"daytwelve/core/caves/paths"
	"daytwelve/core/work"
)

// How much of a search is recorded.
const (
	mostCalls     = 2_100_000
	mostMemoBytes = 16 << 20 // a state takes a bit for each cave, and memoOverhead
	memoOverhead  = 64
)

var errInfinite = errors.New("this part has infinitely many paths, so its search would never end")

// methods is in the order of paths.Method.
var methods = []wire.Choice{{ID: "recursion", Name: "Recursion"}, {ID: "memo", Name: "Recursion with a memo"}, {ID: "stack", Name: "Stack"}, {ID: "queue", Name: "Queue"}}

// A system is caves whose searches can be shown.
type system struct{ *core.Puzzle }

func methodOf(s wire.Search) paths.Method {
	return paths.Method(placeOf(methods, s.Settings.Algorithm))
}

func (s system) run(part int, method paths.Method, watch work.Watch) (*paths.Recording, error) {
	if _, endless := s.Loop(part); endless {
		return nil, errInfinite
	}
	limit := mostCalls
	if method == paths.Memoised {
		limit = mostMemoBytes / (memoOverhead + len(s.System.Big)/8)
	}
	return paths.Record(&s.System, part, method, limit, watch)
}

// record gives a memoised search a plain one too, which alone meets every path.
func (s system) record(search wire.Search, watch work.Watch) ([]recording, error) {
	r, err := s.run(search.Part, methodOf(search), watch.Span(0, 0.7))
	plain := r
	if err == nil && r.Method == paths.Memoised {
		plain, err = s.run(search.Part, paths.Recursive, watch.Span(0.7, 0.9))
	}
	if err != nil {
		return nil, err
	}
	traffic, err := paths.NewTraffic(plain, watch.Span(0.9, 1))
	return []recording{newDescent(&s.System, search.Part, r, traffic)}, err
}

func (s system) outline(search wire.Search) wire.Outline {
	method, lesson := methodOf(search), lessonOf(s.Text)
	o := wire.Outline{
		Lesson: lesson.ID, Point: lesson.Point, Algorithm: wire.Menu{Chosen: methods[method].ID, Choices: methods},
		Unit: "State", List: capital(listOf(method)), Columns: []string{"Cave", "Small caves visited"}, HasTree: true,
	}
	if method.Recurses() {
		o.Unit = "Call"
	}
	if search.Part == 2 {
		o.Columns = append(o.Columns, "Second visit")
	}
	for _, line := range script(method, search.Part) {
		o.Code = append(o.Code, line.text)
	}
	return o
}

func listOf(method paths.Method) string {
	if method.Recurses() {
		return "call stack"
	}
	return methods[method].ID
}
