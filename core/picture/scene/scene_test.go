package scene

import (
	"math"
	"testing"

	"daytwelve/core/app/solver"
	"daytwelve/core/app/wire"
	"daytwelve/core/examples"
	"daytwelve/core/testing/large"
)

var screen = wire.Snapshot{Width: 1600, Height: 900, Unit: 2, Tile: wire.Tile{Width: 1600, Height: 900}}

func sceneOf(t *testing.T, text []byte, view wire.View) *Scene {
	t.Helper()
	solver := solver.New()
	_, _ = solver.Load(wire.Input{Bytes: text}, nil)
	picture, _ := solver.Picture(wire.None{}, nil)
	overlay, err := solver.Overlay(wire.Showing{Part: 1, Layer: "route"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	s := new(Scene)
	s.Apply(wire.Update{Picture: &picture, Overlay: &overlay, View: view})
	return s
}

func TestEveryShapeMakesSoundBatches(t *testing.T) {
	var c Canvas
	for name, text := range map[string][]byte{
		"two cells": []byte("SE"), "realistic": examples.RandomHill(1), "one row": large.Corridor(300_000, 1),
		"corridor": large.Corridor(700, 700), "pits": large.Slope(1500, 0.3, 1),
		"loops": []byte("start-start\nstart-A\nA-A\nA-end"), "many caves": large.Hub(3000),
	} {
		for _, threeD := range []bool{false, true} {
			s := sceneOf(t, text, wire.View{ThreeD: threeD})
			for range 4 {
				if s.Draw(&c, screen); len(c.Batches) == 0 {
					t.Errorf("%s: nothing is drawn", name)
				}
				for _, b := range c.Batches {
					for _, i := range b.Indices {
						if v := b.Vertices[i]; len(b.Vertices) > 1<<16 || math.IsNaN(float64(v.X+v.Y)) {
							t.Fatalf("%s: vertex %v of %d", name, v, len(b.Vertices))
						}
					}
				}
				s.Move(wire.Gesture{Zoom: 3, PanX: 40, OrbitX: 260}, screen)
			}
		}
	}
}

func TestAVeryLongRouteIsPaintedOnItsCells(t *testing.T) {
	s := sceneOf(t, large.Corridor(700, 700), wire.View{})
	for y := range 8 {
		ground := s.terrain.colour(y*700 + 350)
		if painted := s.terrain.paint(ground, 350, y, 1) != ground; !s.terrain.painting() || painted != (y%2 == 0) {
			t.Errorf("row %d: painted is %v", y, painted)
		}
	}
}

func TestZoomKeepsWhatIsUnderThePointer(t *testing.T) {
	s, at := sceneOf(t, examples.RandomHill(1), wire.View{}), wire.Pointer{X: 611, Y: 190}
	before := s.Pick(at, screen).Target
	s.Move(wire.Gesture{Zoom: 2, Around: &at}, screen)
	if after := s.Pick(at, screen).Target; before.Kind != "cell" || after != before {
		t.Errorf("%v became %v", before, after)
	}
}

func TestPickingFindsTheTopOfACellFromAnySide(t *testing.T) {
	s := sceneOf(t, []byte("Saaaaaaaa\naaaaaaaaa\naaaazaaaa\naaaaaaaaa\naaaaaaaaE"), wire.View{ThreeD: true})
	tower := wire.Target{Kind: "cell", Index: 22}
	for range 9 {
		s.Move(wire.Gesture{OrbitX: 111}, screen)
		if got := s.Pick(s.Step(wire.Stepping{From: tower}, screen).At, screen).Target; got != tower {
			t.Errorf("at yaw %.1f: got %v", s.Camera.Yaw, got)
		}
	}
}
