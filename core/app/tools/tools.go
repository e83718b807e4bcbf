// Package tools serves what is a click away on the page: finding a bug,
// checking work, listing paths, making links and making files.
package tools

import (
	"errors"

	"daytwelve/core"
	"daytwelve/core/app/link"
	"daytwelve/core/app/wire"
	"daytwelve/core/debug/mistakes"
	"daytwelve/core/picture/export"
	"daytwelve/core/work"
)

type tools struct {
	current *loaded
	film    *export.Film
}

// loaded is a valid input and what has been worked out about it.
type loaded struct {
	core.Puzzle
	doctor  *mistakes.Doctor
	matches []suspect
	lists   [2]*pathList
}

// New returns a tools with no input.
func New() *wire.Tools {
	w := new(tools)
	return &wire.Tools{
		Load: w.load, MakeLink: makeLink, Vector: vector, Begin: w.begin, Add: w.add, Finish: w.finish,
		Paths:    work.About(&w.current, (*loaded).listPaths),
		Write:    work.About(&w.current, (*loaded).write),
		Explain:  work.About(&w.current, (*loaded).explain),
		Evidence: work.About(&w.current, (*loaded).evidence),
		Check:    work.About(&w.current, (*loaded).check),
	}
}

func (w *tools) load(in wire.Bytes, _ work.Watch) (wire.None, error) {
	l := new(loaded)
	l.doctor, w.current = mistakes.NewDoctor(&l.Puzzle), nil
	err := l.Load(in.Bytes)
	if err == nil {
		w.current = l
	}
	return wire.None{}, err
}

func (l *loaded) write(w wire.Writing, watch work.Watch) (wire.Written, error) {
	if l.Kind == core.Caves {
		return l.writePaths(w.Part, watch)
	}
	route := l.Route(w.Part)
	switch {
	case route == nil:
		return wire.Written{}, errors.New("there is no route")
	case w.Format == "arrows":
		return wire.Written{Bytes: l.Map.ArrowMap(route), Note: "the route as a map of arrows"}, nil
	}
	return wire.Written{Bytes: l.Map.Coordinates(route), Note: "the route as row,column, counted from 1"}, nil
}

func makeLink(s wire.Shared, _ work.Watch) (wire.Link, error) {
	fragment, err := link.Encode(s.Bytes, s.View)
	return wire.Link{Fragment: fragment}, err
}

func vector(v wire.Vector, _ work.Watch) (wire.Bytes, error) {
	if v.Format == "dot" {
		return wire.Bytes{Bytes: export.DOT(&v.Picture)}, nil
	}
	return wire.Bytes{Bytes: export.SVG(&v.Picture, &v.Overlay, v.View)}, nil
}

func (w *tools) begin(e wire.Export, _ work.Watch) (wire.Plan, error) {
	w.film = export.NewFilm(e)
	return w.film.Plan, nil
}

func (w *tools) add(pixels wire.Bytes, _ work.Watch) (wire.None, error) {
	return wire.None{}, w.film.Add(pixels.Bytes)
}

func (w *tools) finish(wire.None, work.Watch) (wire.Bytes, error) {
	file, err := w.film.Encode()
	w.film = nil
	return wire.Bytes{Bytes: file}, err
}
