package scene_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"daytwelve/core/app/wire"
	"daytwelve/core/examples"
	"daytwelve/core/picture/paint"
	"daytwelve/core/picture/scene"
	"daytwelve/core/testing/cases"
	"daytwelve/core/testing/large"
)

var inThreeD = wire.View{ThreeD: true}

func TestTheRouteLiesOnItsCells(t *testing.T) {
	s := newStage(t, examples.RandomHill(3), wire.View{})
	pixels, cells := s.pixels(), s.overlay.Route
	ends := []paint.Point{s.place("cell", cells[0]), s.place("cell", cells[len(cells)-1])}
	for cell := range int32(len(s.picture.Cells)) {
		at := s.place("cell", cell)
		badged := slices.ContainsFunc(ends, func(end paint.Point) bool { return end.Minus(at).Length() < 14 })
		if !badged && near(colourAt(pixels, at), route, 30) != slices.Contains(cells, cell) {
			t.Fatalf("cell %d is %v", cell, colourAt(pixels, at))
		}
	}
}

func TestAVeryLongRouteIsPaintedOnItsCells(t *testing.T) {
	s := newStage(t, large.Corridor(500, 500), wire.View{})
	s.Move(wire.Gesture{Zoom: 3}, s.sheet)
	pixels := s.pixels()
	for y := int32(246); y < 254; y++ {
		if c := colourAt(pixels, s.place("cell", y*500+250)); len(s.overlay.Painted) == 0 || (int(c.R) > int(c.G)+80) != (y%2 == 0) {
			t.Errorf("row %d is %v", y, c)
		}
	}
}

func TestOnAPhoneTheSpiralIsLargeAndTheStartCanBePicked(t *testing.T) {
	row := strings.Repeat("a", 170) + "\n"
	s := newStage(t, []byte(strings.Repeat(row, 20)+"S"+row[1:150]+"E"+row[151:]+strings.Repeat(row, 20)), wire.View{})
	s.sheet = phone
	end := s.picture.Ends[0]
	if side := s.place("cell", end+1).X - s.place("cell", end).X; side < 7 {
		t.Errorf("a cell has %.1f pixels", side)
	}
	if got := s.pick(paint.Pt(9, 47)); got.Target.Index != s.picture.Starts[0] {
		t.Errorf("the overview has %v where S should be", got.Target)
	}
	s.record()
	for _, position := range []int{0, 50, 3000} {
		s.seek(position)
		next := slices.Index(s.overlay.Closed, int32(position+1))
		if at := s.place("cell", int32(next)); at.X < 0 || at.X > float64(phone.Width) {
			t.Errorf("at step %d the search is out of view, at %v", position, at)
		}
	}
}

func TestThreeDShowsTheWholeRouteAndALargeMountain(t *testing.T) {
	check := func(t *testing.T, text []byte) {
		s := newStage(t, text, inThreeD)
		for _, s.sheet = range []scene.Sheet{desktop, phone, {Width: 960, Height: 540, Unit: 1}} {
			var climb []paint.Point
			for i, cell := range s.overlay.Route {
				if at := s.place("cell", cell); i%3 == 0 && s.picture.Cells[cell] > 'c' {
					climb = append(climb, at)
				}
			}
			low, high := paint.Bounds(climb)
			if share := (high.X - low.X) * s.sheet.Unit / float64(s.sheet.Width); share < 0.2 {
				t.Errorf("%d wide: the climb spans %.2f of the view", s.sheet.Width, share)
			}
		}
	}
	for seed := range uint64(4) {
		check(t, examples.RandomHill(seed))
	}
	t.Run("real", func(t *testing.T) {
		for _, c := range cases.Under(t, "real/hill") {
			t.Run(c.File, func(t *testing.T) { check(t, cases.Read(t, c.File)) })
		}
	})
}

func TestAHiddenRouteShowsThroughFaintly(t *testing.T) {
	const width = 27
	s := newStage(t, []byte("SbcdefghijklmnopqrstuvwxyzE\n"+strings.Repeat(strings.Repeat("z", width)+"\n", 26)), inThreeD)
	at := s.place("cell", 4)
	shown := s.pixels()
	s.Apply(wire.Update{Overlay: new(wire.Overlay), View: inThreeD})
	bare, faint := s.pixels(), false
	for up := range 20 {
		c, ground := colourAt(shown, at.Plus(paint.Pt(0, -float64(up)))), colourAt(bare, at.Plus(paint.Pt(0, -float64(up))))
		if near(c, route, 30) {
			t.Fatal("the route is bold behind a wall")
		}
		faint = faint || int(ground.G)-int(c.G) > 40
	}
	if !faint {
		t.Error("the route does not show")
	}
}

func TestTheQueueKeepsItsColourInShadow(t *testing.T) {
	row := "aaaaaaaaaaaazzzzzzzz\n"
	for _, view := range []wire.View{{}, inThreeD} {
		s := newStage(t, []byte(strings.Repeat(row, 9)+"aaaaaaaaaaSazzzEzzzz\n"+strings.Repeat(row, 9)), view)
		s.Move(wire.Gesture{OrbitY: 300}, s.sheet)
		s.record()
		s.seek(1)
		s.view.Marks.Step, s.view.Marks.Workings = nil, wire.StepWorkings{}
		s.Apply(wire.Update{View: s.view})
		side := s.place("cell", 10*20+10).Y - s.place("cell", 9*20+10).Y
		if got := colourAt(s.pixels(), s.place("cell", 10*20+10).Plus(paint.Pt(0.3*side, 0.3*side))); !near(got, queue, 1) {
			t.Errorf("3D %v: the queue is %v", view.ThreeD, got)
		}
	}
}

func TestAnOrbitTurnsAboutWhatIsBeingLookedAt(t *testing.T) {
	s := newStage(t, examples.RandomHill(1), inThreeD)
	end := s.picture.Ends[0]
	s.Move(wire.Gesture{Zoom: 2.5, Around: new(wire.Pointer(s.place("cell", end)))}, s.sheet)
	at, zoom := s.place("cell", end), s.Camera.Zoom
	for range 20 {
		s.Move(wire.Gesture{OrbitX: 50, OrbitY: 5}, s.sheet)
		if off := s.place("cell", end).Minus(at); off.Length() > 0.5 || math.Abs(s.Camera.Zoom-zoom) > 1e-9 {
			t.Fatalf("the summit moved by %v, and the zoom by %g", off, s.Camera.Zoom-zoom)
		}
	}
}

func TestPickingFindsTheTopOfACellFromAnySide(t *testing.T) {
	s := newStage(t, []byte("Saaaaaaaa\naaaaaaaaa\naaaazaaaa\naaaaaaaaa\naaaaaaaaE"), inThreeD)
	tower := wire.Target{Kind: "cell", Index: 22}
	for range 9 {
		s.Move(wire.Gesture{OrbitX: 111}, s.sheet)
		if got := s.Pick(s.Step(wire.Stepping{From: tower}, s.sheet).At, s.sheet).Target; got != tower {
			t.Errorf("at yaw %.1f: got %v", s.Camera.Yaw, got)
		}
	}
}

func TestAPinKnowsHowFarItIsFromItsCell(t *testing.T) {
	s := newStage(t, examples.RandomHill(1), inThreeD)
	s.sheet = phone
	foot := s.place("cell", s.picture.Starts[0])
	head := foot.Plus(paint.Pt(2, -25))
	if got := s.pick(head); !got.Movable || head.Minus(paint.Point(got.Offset)).Minus(foot).Length() > 0.01 {
		t.Errorf("got %+v, with the cell at %v", got, foot)
	}
}

func TestTheFlightIsSmoothAndEndsWhereItBegan(t *testing.T) {
	s := newStage(t, examples.RandomHill(2), inThreeD)
	s.sheet = scene.Sheet{Width: 480, Height: 270, Unit: 0.5}
	s.record()
	s.Apply(wire.Update{Overlay: &wire.Overlay{Route: s.overlay.Route}, View: s.view})
	finished := s.pixels()
	s.record()
	for _, time := range []float64{0.001, 1} {
		s.film(time)
		if n := difference(finished, s.pixels()); n > 0 {
			t.Errorf("at %v, %d pixels are not those of the finished picture", time, n)
		}
	}
	for time := 0.14; time < 0.3; time += 0.04 {
		s.film(time)
		if countOf(s.pixels(), queue) == 0 {
			t.Errorf("at %.2f the front of the search is out of view", time)
		}
	}
	summit := func(frame int) (at paint.Point) {
		s.film(float64(frame) / 540)
		for _, w := range s.writings() {
			if w.text == "E" {
				at = w.low
			}
		}
		return at
	}
	for frame, last := 150, summit(149); frame <= 540; frame++ {
		at := summit(frame)
		if at.Minus(last).Length() > 10 || frame > 220 && (at.X < 0 || at.X > 480 || at.Y < 0 || at.Y > 270) {
			t.Fatalf("in frame %d the summit went from %v to %v", frame, last, at)
		}
		last = at
	}
}
