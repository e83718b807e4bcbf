package scene_test

import (
	"image"
	"slices"
	"strconv"
	"testing"

	"daytwelve/core/app/wire"
	"daytwelve/core/caves"
	"daytwelve/core/examples"
	"daytwelve/core/picture/mesh"
	"daytwelve/core/picture/paint"
	"daytwelve/core/picture/raster"
	"daytwelve/core/picture/scene"
	"daytwelve/core/testing/large"
)

func (s *stage) places() (places []paint.Point) {
	for cave := range s.picture.Names {
		places = append(places, s.place("cave", int32(cave)))
	}
	return places
}

func (s *stage) checkNothingOverlaps(writings []writing) {
	s.t.Helper()
	for i, a := range writings {
		for _, b := range writings[:i] {
			if a.low.X < b.high.X && b.low.X < a.high.X && a.low.Y < b.high.Y && b.low.Y < a.high.Y {
				s.t.Fatalf("on %v, %q lies on %q", s.sheet, a.text, b.text)
			}
		}
	}
}

func TestCavesFillAnyView(t *testing.T) {
	for seed := range uint64(8) {
		s := newStage(t, examples.RandomCaves(seed), wire.View{})
		for _, s.sheet = range []scene.Sheet{desktop, {Width: 1400, Height: 450, Unit: 1}, {Width: 500, Height: 500, Unit: 1}, {Width: 366, Height: 640, Unit: 1}} {
			places := s.places()
			low, high := paint.Bounds(places)
			if high.X-low.X < 0.65*float64(s.sheet.Width) || high.Y-low.Y < 0.55*float64(s.sheet.Height) {
				t.Errorf("seed %d on %v: the caves lie from %v to %v", seed, s.sheet, low, high)
			}
			way := places[caves.End].Minus(places[caves.Start])
			if upright := s.sheet.Height > s.sheet.Width; upright && way.Y < high.Y-low.Y || !upright && way.X < high.X-low.X {
				t.Errorf("seed %d on %v: start and end are not outermost", seed, s.sheet)
			}
			s.checkNothingOverlaps(s.writings())
		}
	}
}

func TestStepBadgesNeverPileUp(t *testing.T) {
	s := newStage(t, examples.RandomCaves(2), wire.View{})
	s.record()
	for _, s.sheet = range []scene.Sheet{desktop, phone} {
		for position := 5; position < s.overlay.Steps; position += s.overlay.Steps / 40 {
			s.seek(position)
			badges := slices.DeleteFunc(s.writings(), func(w writing) bool { _, err := strconv.Atoi(w.text); return err != nil })
			s.checkNothingOverlaps(badges)
			if steps := len(s.view.Marks.Walk) - 1; s.sheet == desktop && len(badges) < steps-1 {
				t.Errorf("at %d, %d of %d steps have a badge", position, len(badges), steps)
			}
		}
	}
}

func TestStrandsBuildUpAndBusyTunnelsShine(t *testing.T) {
	s := newStage(t, []byte(examples.Caves), wire.View{Dark: true})
	redness := func(a, b string) (sum int) {
		pixels := s.pixels()
		at := s.place("cave", int32(slices.Index(s.picture.Names, a))).Towards(s.place("cave", int32(slices.Index(s.picture.Names, b))), 0.5)
		for i := range 30 * 30 {
			sum += int(colourAt(pixels, at.Plus(paint.Pt(float64(i%30-15), float64(i/30-15)))).R)
		}
		return sum
	}
	// These are on 7, 3 and none of the 10 paths.
	busy, quiet, unused := redness("A", "end"), redness("b", "end"), redness("b", "d")
	if busy <= quiet || quiet <= unused {
		t.Errorf("the tunnels shine by %d, %d and %d", busy, quiet, unused)
	}
	s.record()
	s.seek(0)
	before := redness("A", "end")
	s.seek(s.overlay.Steps)
	if after := redness("A", "end"); after != busy || before >= quiet {
		t.Errorf("a search takes a tunnel from %d to %d, and all paths give %d", before, after, busy)
	}
}

func TestADraggedCaveStaysInView(t *testing.T) {
	s := newStage(t, []byte(examples.Caves), wire.View{})
	const big = 2
	start := s.place("cave", caves.Start)
	for _, to := range []paint.Point{{X: 5000, Y: 5000}, {X: -5000, Y: 200}} {
		picked := s.pick(to)
		s.Apply(wire.Update{View: wire.View{Moved: []wire.Moved{{Cave: big, X: picked.X, Y: picked.Y}}}})
		if at := s.place("cave", big); s.place("cave", caves.Start) != start || !near(colourAt(s.pixels(), at.Plus(paint.Pt(0, 20))), bigCave, 1) && to.X > 0 {
			t.Errorf("dragged to %v, the cave is not at %v, or the view has moved", to, at)
		}
	}
	// An old link may hold a cave anywhere.
	s.Apply(wire.Update{View: wire.View{Moved: []wire.Moved{{Cave: big, X: -40, Y: 30}}}})
	if at := s.place("cave", big); s.pick(at).Target.Index != big || at.X > s.place("cave", caves.Start).X {
		t.Errorf("the cave of a link is at %v", at)
	}
}

// A thorough pen draws even what is going to be covered.
type thorough struct{ paint.Pen }

func (p thorough) Border(outline []paint.Point, _, blur float64, c paint.Colour) {
	p.Fill(outline, blur, c)
}

func (p thorough) Stroke(line []paint.Knot, blur float64, c paint.Colour) {
	line = slices.Clone(line)
	for i := range line {
		line[i].Hollow = 0
	}
	p.Pen.Stroke(line, blur, c)
}

func TestWhatIsLeftOutWouldBeCovered(t *testing.T) {
	for _, text := range [][]byte{
		examples.RandomCaves(1), examples.RandomCaves(2), large.Hub(40), large.Dense(12, 1),
		[]byte("start-a\na-a\na-B\nB-end\nB-longcavename\na-LONGCAVENAME"),
	} {
		s := newStage(t, text, wire.View{Dark: true})
		for _, s.sheet = range []scene.Sheet{desktop, phone} {
			render := func(draw func(paint.Pen)) []byte {
				var canvas mesh.Canvas
				canvas.Record(draw)
				pixels := image.NewRGBA(image.Rect(0, 0, s.sheet.Width, s.sheet.Height))
				raster.Draw(pixels, paint.RGB(0xffffff), canvas.Batches)
				return pixels.Pix
			}
			got := render(func(pen paint.Pen) { s.Draw(pen, s.sheet) })
			for i, want := range render(func(pen paint.Pen) { s.Draw(thorough{pen}, s.sheet) }) {
				if off := int(got[i]) - int(want); max(off, -off) > 8 {
					t.Fatalf("on %v, pixel %d of row %d is off by %d:\n%s", s.sheet, i/4%s.sheet.Width, i/4/s.sheet.Width, off, text)
				}
			}
		}
	}
}
