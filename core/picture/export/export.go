// Package export makes files of a scene: PNG, GIF and SVG whole, MP4 from frames
// that the browser has encoded, and Graphviz DOT. It is the app's own, and may change.
package export

import (
	"bytes"
	"image"
	"image/png"

	"daytwelve/core/picture/mesh"
	"daytwelve/core/picture/paint"
	"daytwelve/core/picture/raster"
	"daytwelve/core/picture/scene"
	"daytwelve/core/picture/svg"
)

// A Renderer turns scenes into pixels. The zero value is ready to use, and reuses its memory.
type Renderer struct {
	canvas mesh.Canvas
	frame  *image.RGBA
}

// Render returns a scene on a sheet. The pixels last until the next call.
func (r *Renderer) Render(s *scene.Scene, sheet scene.Sheet) *image.RGBA {
	if bounds := image.Rect(0, 0, sheet.Width, sheet.Height); r.frame == nil || r.frame.Rect != bounds {
		r.frame = image.NewRGBA(bounds)
	}
	r.canvas.Record(func(pen paint.Pen) { s.Draw(pen, sheet) })
	raster.Draw(r.frame, s.Background(), r.canvas.Batches)
	return r.frame
}

// PNG returns a scene as a PNG.
func PNG(s *scene.Scene, sheet scene.Sheet) ([]byte, error) {
	frame := new(Renderer).Render(s, sheet)
	return encodePNG(frame, frame.Rect)
}

func encodePNG(from *image.RGBA, part image.Rectangle) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, from.SubImage(part))
	return file.Bytes(), err
}

// SVG returns a scene as an SVG.
func SVG(s *scene.Scene, sheet scene.Sheet) ([]byte, error) {
	return svg.Write(s, sheet, svg.Bitmap{Type: "image/png", Encode: encodePNG})
}
