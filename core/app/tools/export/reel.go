package export

import (
	"errors"
	"image"

	"daytwelve/core/app/wire"
	"daytwelve/core/picture/export"
	"daytwelve/core/picture/scene"
	"daytwelve/core/work"
)

// A reel is an export, ready to have any of its frames drawn.
type reel struct {
	*exporter
	export   wire.Export
	search   wire.Search
	frames   int
	overlay  wire.Overlay
	scene    scene.Scene
	sheet    scene.Sheet
	renderer export.Renderer
}

func (x *exporter) newReel(e wire.Export, plan wire.Plan, watch work.Watch) (*reel, error) {
	picture, err := x.picture(watch)
	if err != nil {
		return nil, err
	}
	r := &reel{exporter: x, export: e, search: e.Search, frames: plan.Frames, overlay: e.Overlay}
	r.sheet = scene.Sheet{Width: plan.Width, Height: plan.Height, Unit: unit(e, plan), NoLegend: !e.Legend}
	if e.Title {
		r.sheet.Title, r.sheet.Subtitle = x.names().title, x.names().source
	}
	if r.frames > 1 {
		if len(e.Overlay.Loop) > 0 {
			return nil, errors.New("this search never ends, so there is no film of it")
		}
		r.search.Settings.ByLine, r.search.Settings.Versus = false, ""
		r.overlay, err = x.learn.Record(r.search, watch)
		if err != nil {
			return nil, err
		}
		r.overlay.Usage, r.overlay.Paths, e.Beside = e.Overlay.Usage, e.Overlay.Paths, nil
	}
	r.scene.Camera = e.Camera
	r.scene.Apply(wire.Update{Picture: picture, Overlay: &r.overlay, Beside: e.Beside, View: r.view()})
	if r.frames == 1 && e.Beside == nil {
		err = r.caption(e.View.Marks, watch)
	}
	return r, err
}

// view leaves out what belongs only to the page.
func (r *reel) view() wire.View {
	v := r.export.View
	v.Cursor, v.Flight, v.Lettering, v.Corner = wire.Target{}, 0, 0, 0
	return v
}

// caption says how far the search on show has got, or else what it found.
func (r *reel) caption(marks wire.Marks, watch work.Watch) error {
	switch {
	case r.export.Answer == "":
	case marks.Kind == "search" && marks.Position < r.overlay.Steps:
		frame, err := r.learn.Frame(wire.Moment{Search: r.search, Position: marks.Position}, watch)
		r.sheet.Caption = r.progress(&r.overlay, marks.Position, frame.Caption)
		return err
	default:
		r.sheet.Caption = r.result(&r.overlay, r.search.Part, r.export.Answer)
	}
	return nil
}

// render returns a frame, which lasts until the next is drawn.
func (r *reel) render(i int, watch work.Watch) (*image.RGBA, error) {
	if r.frames > 1 {
		view := r.view()
		view.Flight = float64(min(max(i, 0), r.frames-1)+1) / float64(r.frames)
		frame, err := r.learn.Frame(wire.Moment{Search: r.search, Position: r.scene.PositionAt(view.Flight)}, watch)
		if err == nil {
			err = r.caption(frame.Marks, watch)
		}
		if err != nil {
			return nil, err
		}
		view.Marks = frame.Marks
		r.scene.Apply(wire.Update{View: view})
	}
	return r.renderer.Render(&r.scene, r.sheet), nil
}
