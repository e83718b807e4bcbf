package scene_test

import (
	"math"
	"slices"
	"testing"

	"daytwelve/core/app/wire"
	"daytwelve/core/examples"
	"daytwelve/core/picture/export"
	"daytwelve/core/picture/mesh"
	"daytwelve/core/picture/paint"
	"daytwelve/core/picture/scene"
	"daytwelve/core/testing/large"
)

func (s *stage) checkTriangles(name string, canvas *mesh.Canvas) {
	s.t.Helper()
	canvas.Record(func(pen paint.Pen) { s.Draw(pen, s.sheet) })
	if len(canvas.Batches) == 0 {
		s.t.Errorf("%s: nothing is drawn", name)
	}
	for _, b := range canvas.Batches {
		for _, i := range b.Indices {
			if v := b.Vertices[i]; len(b.Vertices) > 1<<16 || !(math.Abs(float64(v.X))+math.Abs(float64(v.Y)) < 1e9 && v.R >= 0 && v.R <= v.A && v.A <= 1) {
				s.t.Fatalf("%s on %v, from %v: vertex %v of %d", name, s.sheet, s.Camera, v, len(b.Vertices))
			}
		}
	}
}

func TestEveryShapeMakesSoundTriangles(t *testing.T) {
	canvas := new(mesh.Canvas)
	for name, text := range map[string][]byte{
		"two cells": []byte("SE"), "no route": []byte("Sa\nzE"), "realistic": examples.RandomHill(1), "one row": large.Corridor(30_000, 1),
		"one column": []byte("S\nb\nc\nE"), "corridor": large.Corridor(460, 460), "pits": large.Slope(300, 0.3, 1),
		"direct": []byte("start-end"), "loops": []byte("start-start\nstart-a\na-a\na-end"), "hub": large.Hub(400),
	} {
		for _, threeD := range []bool{false, true} {
			s := newStage(t, text, wire.View{ThreeD: threeD})
			for _, s.sheet = range []scene.Sheet{{Width: 1, Height: 1, Unit: 1}, phone, desktop} {
				s.checkTriangles(name, canvas)
				s.Move(wire.Gesture{Zoom: 3, PanX: 40}, s.sheet)
				s.Move(wire.Gesture{OrbitX: 260, OrbitY: -90}, s.sheet)
			}
			s.Camera = wire.Camera{X: 1e12, Y: -1e12, Z: -1e12, Zoom: 1e3, Yaw: 1e9, Pitch: -1e9} // as a link might say
			s.checkTriangles(name, canvas)
			s.Camera = wire.Camera{}
			if name != "hub" {
				s.record()
				for time := 0.05; time < 1; time += 0.22 {
					s.film(time)
					s.checkTriangles(name, canvas)
				}
			}
		}
	}
}

func TestZoomAndPanKeepWhatIsUnderThePointer(t *testing.T) {
	for _, sheet := range []scene.Sheet{desktop, phone} {
		for _, threeD := range []bool{false, true} {
			s := newStage(t, examples.RandomHill(1), wire.View{ThreeD: threeD})
			s.sheet = sheet
			cell := s.picture.Ends[0]
			at := s.place("cell", cell)
			s.Move(wire.Gesture{Zoom: 2, Around: new(wire.Pointer(at)), PanX: -30, PanY: 20}, sheet)
			if off := s.place("cell", cell).Minus(at.Plus(paint.Pt(-30, 20))); off.Length() > 1 {
				t.Errorf("3D %v, %d wide: the cell slid by %v", threeD, sheet.Width, off)
			}
		}
	}
}

func TestNoPanLosesTheSubject(t *testing.T) {
	for _, text := range [][]byte{examples.RandomHill(1), examples.RandomCaves(1)} {
		for _, threeD := range []bool{false, true} {
			s := newStage(t, text, wire.View{ThreeD: threeD})
			for _, pan := range []wire.Gesture{{PanX: 400}, {PanY: 400}, {PanX: -400}, {PanY: -400}} {
				for range 12 {
					s.Move(pan, s.sheet)
				}
				if pixels := s.pixels(); countOf(pixels, background) > 0.9*1200*520 {
					t.Errorf("3D %v: nothing is left after %+v", threeD, pan)
				}
			}
		}
	}
}

func TestALegendIsNeverCut(t *testing.T) {
	for _, text := range [][]byte{examples.RandomHill(1), examples.RandomCaves(1)} {
		s := newStage(t, text, wire.View{Corner: 40})
		s.record()
		s.seek(s.overlay.Steps - 1)
		legend := func() (texts []string) {
			for _, w := range s.writings() {
				if w.low.Y > float64(s.sheet.Height-50) && len(w.text) > 2 {
					texts = append(texts, w.text)
					if w.high.X > float64(s.sheet.Width-40) || w.high.Y > float64(s.sheet.Height) {
						t.Errorf("%d wide: %q reaches %v", s.sheet.Width, w.text, w.high)
					}
				}
			}
			return texts
		}
		whole := legend()
		for _, s.sheet.Width = range []int{600, 520, 366, 296, 200} {
			if got := legend(); len(whole) < 4 || !slices.Equal(got, whole) {
				t.Errorf("%d wide: %q of %q", s.sheet.Width, got, whole)
			}
		}
	}
}

func TestTwoSearchesShareTheViewTheBetterWay(t *testing.T) {
	for text, abreast := range map[string]bool{string(examples.RandomHill(1)): false, examples.Hill: true} {
		s := newStage(t, []byte(text), wire.View{})
		s.sheet = scene.Sheet{Width: 800, Height: 600, Unit: 1}
		if abreast {
			s.sheet.Height = 330
		}
		s.record()
		second := s.overlay
		second.Title = "The other"
		s.Apply(wire.Update{Overlay: &s.overlay, Beside: &second, View: wire.View{Beside: wire.Marks{Kind: "search", Position: second.Steps}}})
		pixels := s.pixels()
		inSecond := count(pixels, func(x, y int) bool {
			return near(pixels.RGBAAt(x, y), route, 1) && (abreast && x > 400 || !abreast && y > 280)
		})
		titled := slices.ContainsFunc(s.writings(), func(w writing) bool { return w.text == second.Title })
		if inSecond == 0 || inSecond != countOf(pixels, route) || !titled {
			t.Errorf("abreast %v: %d of %d pixels of route are in the second pane; titled %v", abreast, inSecond, countOf(pixels, route), titled)
		}
	}
}

func TestWhatIsLeftFromAnotherInputIsDropped(t *testing.T) {
	old := newStage(t, examples.RandomHill(1), wire.View{})
	old.record()
	old.overlay.Loop = []int32{900, 901}
	for _, text := range []string{examples.Hill, examples.Caves} {
		s := newStage(t, []byte(text), wire.View{})
		s.Apply(wire.Update{Overlay: new(wire.Overlay)})
		bare := s.pixels()
		s.Apply(wire.Update{Overlay: &old.overlay, View: wire.View{Marks: wire.Marks{Kind: "wrong", Walk: old.overlay.Route, Position: 5000}}})
		if n := difference(bare, s.pixels()); n > 0 {
			t.Errorf("%d pixels show it", n)
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	for name, text := range map[string][]byte{"flat": examples.RandomHill(1), "flight": examples.RandomHill(1), "caves": examples.RandomCaves(1)} {
		b.Run(name, func(b *testing.B) {
			s, renderer := newStage(b, text, wire.View{ThreeD: name == "flight"}), new(export.Renderer)
			s.record()
			for i := 0; b.Loop(); i++ {
				s.film(float64(1+i%50) / 50)
				renderer.Render(&s.Scene, scene.Sheet{Width: 1920, Height: 1080, Unit: 2})
			}
		})
	}
}
