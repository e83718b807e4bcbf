// Package export serves the making of files. It is the app's own, and may change.
package export

import (
	"daytwelve/core/app/current"
	"daytwelve/core/app/wire"
	"daytwelve/core/picture/export"
	"daytwelve/core/work"
)

type exporter struct{ film *export.Film }

// New returns the tools.
func New(*current.Input) wire.ExportTools {
	w := new(exporter)
	return wire.ExportTools{Vector: vector, Begin: w.begin, Add: w.add, Finish: w.finish}
}

func vector(v wire.Vector, _ work.Watch) (wire.Bytes, error) {
	if v.Format == "dot" {
		return wire.Bytes{Bytes: export.DOT(&v.Picture)}, nil
	}
	return wire.Bytes{Bytes: export.SVG(&v.Picture, &v.Overlay, v.View)}, nil
}

func (w *exporter) begin(e wire.Export, _ work.Watch) (wire.Plan, error) {
	w.film = export.NewFilm(e)
	return w.film.Plan, nil
}

func (w *exporter) add(pixels wire.Bytes, _ work.Watch) (wire.None, error) {
	return wire.None{}, w.film.Add(pixels.Bytes)
}

func (w *exporter) finish(wire.None, work.Watch) (wire.Bytes, error) {
	file, err := w.film.Encode()
	w.film = nil
	return wire.Bytes{Bytes: file}, err
}
