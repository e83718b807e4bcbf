package scene_test

import (
	"image"
	"image/color"
	"testing"

	"daytwelve/core/app/solver"
	"daytwelve/core/app/tools"
	"daytwelve/core/app/wire"
	"daytwelve/core/picture/export"
	"daytwelve/core/picture/mesh"
	"daytwelve/core/picture/paint"
	"daytwelve/core/picture/scene"
)

// Colours of the light theme.
var (
	background = color.RGBA{0xfb, 0xfa, 0xf6, 0xff}
	route      = color.RGBA{0xdf, 0x33, 0x12, 0xff}
	queue      = color.RGBA{0xff, 0xd2, 0x1f, 0xff}
	bigCave    = color.RGBA{0xea, 0xd9, 0xf5, 0xff}
)

var (
	desktop = scene.Sheet{Width: 1200, Height: 560, Unit: 1}
	phone   = scene.Sheet{Width: 2 * 366, Height: 2 * 460, Unit: 2}
)

// A stage is a scene of an input's first part, made as the page makes it.
type stage struct {
	scene.Scene
	t       testing.TB
	sheet   scene.Sheet
	picture wire.Picture
	overlay wire.Overlay
	view    wire.View
	tools   *wire.Tools
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newStage(t testing.TB, text []byte, view wire.View) *stage {
	s, answers := &stage{t: t, sheet: desktop, view: view, tools: tools.New()}, solver.New()
	must(answers.Load(wire.Input{Bytes: text}, nil))
	must(s.tools.Load(wire.Bytes{Bytes: text}, nil))
	s.picture = must(answers.Picture(wire.None{}, nil))
	if len(s.picture.Names) < 100 { // or counting would take all the time
		s.overlay = must(answers.Overlay(wire.Showing{Part: 1, Layer: "route"}, nil))
	}
	s.Apply(wire.Update{Picture: &s.picture, Overlay: &s.overlay, View: view})
	return s
}

func (s *stage) record() {
	s.overlay = must(s.tools.Record(wire.Search{Part: 1}, nil))
	s.Apply(wire.Update{Overlay: &s.overlay, View: s.view})
}

// seek shows a step of the recorded search.
func (s *stage) seek(position int) {
	s.view.Marks = must(s.tools.Frame(wire.Moment{Search: wire.Search{Part: 1}, Position: position}, nil)).Marks
	s.Apply(wire.Update{View: s.view})
}

func (s *stage) film(time float64) {
	s.view.Flight = time
	s.seek(s.PositionAt(time))
}

func (s *stage) pixels() *image.RGBA { return new(export.Renderer).Render(&s.Scene, s.sheet) }

// place returns where a cell or a cave is, in CSS pixels, even if that is out of view.
func (s *stage) place(kind string, index int32) paint.Point {
	s.t.Helper()
	camera := s.Camera
	picked := s.Step(wire.Stepping{From: wire.Target{Kind: kind, Index: index}}, s.sheet)
	if s.Camera != camera {
		s.t.Errorf("%s %d is out of view", kind, index)
		s.Camera = camera
	}
	return paint.Point(picked.At)
}

func (s *stage) pick(at paint.Point) wire.Picked { return s.Pick(wire.Pointer(at), s.sheet) }

func colourAt(pixels *image.RGBA, at paint.Point) color.RGBA {
	return pixels.RGBAAt(int(at.X), int(at.Y))
}

func near(a, b color.RGBA, tolerance uint8) bool {
	off := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(off(a.R, b.R), off(a.G, b.G), off(a.B, b.B)) <= tolerance
}

// count returns for how many pixels above the legend something holds.
func count(pixels *image.RGBA, holds func(x, y int) bool) (n int) {
	for y := range pixels.Rect.Dy() - 40 {
		for x := range pixels.Rect.Dx() {
			if holds(x, y) {
				n++
			}
		}
	}
	return n
}

func countOf(pixels *image.RGBA, c color.RGBA) int {
	return count(pixels, func(x, y int) bool { return near(pixels.RGBAAt(x, y), c, 1) })
}

func difference(a, b *image.RGBA) int {
	return count(a, func(x, y int) bool { return !near(a.RGBAAt(x, y), b.RGBAAt(x, y), 8) })
}

// A writing is text that a scene has drawn, between two corners.
type writing struct {
	text      string
	low, high paint.Point
}

// A reader is a pen that notes its text.
type reader struct {
	mesh.Canvas
	read []writing
}

func (r *reader) Text(at paint.Point, text string, size float64, _ paint.Colour) {
	r.read = append(r.read, writing{text, at.Plus(paint.Pt(0, -size/2)), at.Plus(paint.Pt(paint.TextWidth(text, size), size/2))})
}

func (r *reader) Label(centre paint.Point, text string, size, _ float64, c paint.Colour) {
	r.Text(centre.Minus(paint.Pt(paint.TextWidth(text, size)/2, 0)), text, size, c)
}

func (s *stage) writings() []writing {
	r := new(reader)
	s.Draw(r, s.sheet)
	return r.read
}
