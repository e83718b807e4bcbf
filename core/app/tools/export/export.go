// Package export serves the making of files. It draws them itself, so they need
// no WebGL and leave the page's picture alone. It is the app's own, and may change.
package export

import (
	"errors"
	"image"
	"reflect"

	"daytwelve/core"
	"daytwelve/core/app/current"
	"daytwelve/core/app/tools/learn"
	"daytwelve/core/app/wire"
	"daytwelve/core/picture/export"
	"daytwelve/core/work"
)

// An exporter keeps the last reel, since the next Shot is likely to be of the same film.
type exporter struct {
	subject
	learn wire.LearnTools
	last  *reel
}

// New returns the tools.
func New(in *current.Input) wire.ExportTools {
	recorder := learn.New(in)
	s := current.Follow(in,
		func(p *core.Puzzle) *exporter { return &exporter{subject: terrain{p}, learn: recorder} },
		func(p *core.Puzzle) *exporter { return &exporter{subject: &system{Puzzle: p}, learn: recorder} })
	return wire.ExportTools{
		Save: current.About(s, (*exporter).save),
		Plan: current.About(s, (*exporter).plan),
		Shot: current.About(s, (*exporter).shot),
		Wrap: wrap,
	}
}

func (x *exporter) save(e wire.Export, watch work.Watch) (wire.File, error) {
	plan, err := x.plan(e, watch)
	if err != nil {
		return wire.File{}, err
	}
	file := wire.File{Name: plan.Name, Type: plan.Type}
	if e.Format == "dot" {
		file.Bytes, err = x.graph()
		return file, err
	}
	r, err := x.newReel(e, plan, watch.Span(0, 0))
	if err != nil {
		return file, err
	}
	switch e.Format {
	case "png":
		file.Bytes, err = export.PNG(&r.scene, r.sheet)
	case "svg":
		file.Bytes, err = export.SVG(&r.scene, r.sheet)
	case "gif":
		frame := func(i int) (*image.RGBA, error) { return r.render(i, watch.Span(0, 0)) }
		file.Bytes, err = export.GIF(plan.Frames, plan.Rate, frame, watch.Span(0, 0.85))
	default:
		err = errors.New("only a browser can encode an MP4: save it from the page, or draw a GIF")
	}
	return file, err
}

func (x *exporter) shot(s wire.Shot, watch work.Watch) (wire.Pixels, error) {
	r := x.last
	if r == nil || !reflect.DeepEqual(r.export, s.Export) {
		plan, err := x.plan(s.Export, watch)
		if err != nil {
			return wire.Pixels{}, err
		}
		r, err = x.newReel(s.Export, plan, watch)
		if err != nil {
			return wire.Pixels{}, err
		}
		x.last = r
	}
	frame, err := r.render(s.Frame, watch)
	if err != nil {
		return wire.Pixels{}, err
	}
	return wire.Pixels{Width: r.sheet.Width, Height: r.sheet.Height, Bytes: frame.Pix}, nil
}

func wrap(clip wire.Clip, _ work.Watch) (wire.Bytes, error) {
	file, err := export.MP4(clip)
	return wire.Bytes{Bytes: file}, err
}
