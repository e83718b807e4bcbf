package explore

import (
	"errors"

	"daytwelve/core"
	"daytwelve/core/app/wire"
	"daytwelve/core/work"
)

// A terrain writes out the route up a hill.
type terrain struct{ *core.Puzzle }

func newTerrain(p *core.Puzzle) subject { return terrain{p} }

func (terrain) paths(wire.PathRange, work.Watch) (wire.PathList, error) {
	return wire.PathList{}, errors.New("only caves have a list of paths")
}

func (t terrain) write(w wire.Writing, _ work.Watch) (wire.Written, error) {
	route := t.Route(w.Part)
	switch {
	case route == nil:
		return wire.Written{}, errors.New("there is no route")
	case w.Format == "arrows":
		return wire.Written{Bytes: t.Map.ArrowMap(route), Note: "the route as a map of arrows"}, nil
	}
	return wire.Written{Bytes: t.Map.Coordinates(route), Note: "the route as row,column, counted from 1"}, nil
}
