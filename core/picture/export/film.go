// Package export makes files: PNG and GIF from the viewer's pixels, and SVG and
// Graphviz DOT from a cave system.
package export

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"math"

	"golang.org/x/image/draw"

	"daytwelve/core/app/wire"
)

const (
	largestSide = 8192
	// A tile is small enough that reading it back never holds up the page.
	tileWidth, tileHeight = 2048, 384
	designWidth           = 1100
)

// A Film is a picture or an animation whose pixels are arriving, tile by tile.
type Film struct {
	Plan wire.Plan

	frame     *image.RGBA
	zoom      int // of the snapshots against the frame
	next      int // snapshot
	animation *animation
}

// NewFilm plans an export.
func NewFilm(e wire.Export) *Film {
	width := min(max(e.Width, 64), largestSide)
	height := min(max(int(math.Round(float64(width)/aspect(e))), 64), largestSide)
	f := &Film{frame: image.NewRGBA(image.Rect(0, 0, width, height)), zoom: 1}
	if e.ThreeD {
		f.zoom = 2 // its edges are hard, and are smoothed by scaling down
	}
	whole := wire.Snapshot{Width: width * f.zoom, Height: height * f.zoom, Unit: max(float64(width)/designWidth, 0.9) * float64(f.zoom)}
	for y := 0; y < whole.Height; y += tileHeight {
		for x := 0; x < whole.Width; x += tileWidth {
			whole.Tile = wire.Tile{X: x, Y: y, Width: min(tileWidth, whole.Width-x), Height: min(tileHeight, whole.Height-y)}
			f.Plan.Snapshots = append(f.Plan.Snapshots, whole)
		}
	}
	if e.Animated {
		f.animation = newAnimation(f.frame.Rect)
	}
	return f
}

func aspect(e wire.Export) float64 {
	const caves, legend = 1.8, 0.05 // the legend's height, in widths
	shape := float64(e.MapHeight) / float64(e.MapWidth)
	switch {
	case e.Aspect > 0:
		return e.Aspect
	case e.MapWidth == 0:
		return caves
	case e.ThreeD:
		shape = 0.6*shape + 0.16
	}
	return min(max(1/(0.97*shape+legend), 1.2), 4)
}

// Add takes the RGBA pixels of the next snapshot.
func (f *Film) Add(pixels []byte) error {
	t := f.Plan.Snapshots[f.next].Tile
	if len(pixels) != 4*t.Width*t.Height {
		return errors.New("the picture came back at the wrong size")
	}
	tile := &image.RGBA{Pix: pixels, Stride: 4 * t.Width, Rect: image.Rect(0, 0, t.Width, t.Height)}
	place := image.Rect(t.X/f.zoom, t.Y/f.zoom, (t.X+t.Width)/f.zoom, (t.Y+t.Height)/f.zoom)
	draw.ApproxBiLinear.Scale(f.frame, place, tile, tile.Rect, draw.Src, nil) // at half size, the mean of four
	if f.next = (f.next + 1) % len(f.Plan.Snapshots); f.next == 0 && f.animation != nil {
		f.animation.add(f.frame)
	}
	return nil
}

// Encode returns the PNG or the GIF.
func (f *Film) Encode() ([]byte, error) {
	var file bytes.Buffer
	if f.animation != nil {
		err := f.animation.encode(&file)
		return file.Bytes(), err
	}
	err := png.Encode(&file, f.frame)
	return file.Bytes(), err
}
