//go:build js && wasm

// Viewer draws package scene with Ebiten, in an iframe that takes no input: the
// page sends it everything, and again if it has to be restarted.
package main

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"daytwelve/core/app/wire"
	"daytwelve/core/picture/mesh"
	"daytwelve/core/picture/paint"
	"daytwelve/core/picture/scene"
	"daytwelve/core/work"
	"daytwelve/wasm/port"
)

// A viewer draws straight onto the canvas, over the colour of the page behind it.
// Going through Ebiten's offscreen image would fill every pixel twice more, so that
// is one pixel, touched only to ask for a frame.
type viewer struct {
	scene      scene.Scene
	sheet      scene.Sheet
	canvas     mesh.Canvas
	background paint.Colour
	painter    *painter

	dirty   bool
	waiting []chan struct{} // for the next Draw
	serving bool
}

func main() {
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGameWithOptions(&viewer{painter: newPainter()}, &ebiten.RunGameOptions{InitUnfocused: true, ScreenTransparent: true}); err != nil {
		panic(err)
	}
}

func (v *viewer) Layout(width, height int) (int, int) {
	unit := ebiten.Monitor().DeviceScaleFactor()
	sheet := scene.Sheet{Width: max(int(float64(width)*unit), 1), Height: max(int(float64(height)*unit), 1), Unit: unit}
	if sheet != v.sheet {
		v.sheet, v.dirty = sheet, true
	}
	return 1, 1
}

// Update starts serving, now that the size of the screen is known.
func (v *viewer) Update() error {
	if !v.serving {
		v.serving = true
		port.Serve(&wire.Viewer{Show: v.show, Move: v.move, Pick: v.pick, Step: v.step})
	}
	return nil
}

func (v *viewer) Draw(offscreen *ebiten.Image) {
	if !v.dirty {
		return
	}
	v.canvas.Record(func(pen paint.Pen) { v.scene.Draw(pen, v.sheet) })
	if background := v.scene.Background(); background != v.background {
		js.Global().Get("document").Get("body").Get("style").Set("background", background.Hex())
		v.background = background
	}
	offscreen.Clear()
	for _, drawn := range v.waiting {
		close(drawn)
	}
	v.dirty, v.waiting = false, nil
}

// DrawFinalScreen is called for a few frames after each change, and then no more.
func (v *viewer) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	v.painter.paint(screen.(*ebiten.Image), v.canvas.Batches) // the interface lacks SubImage
}

func (v *viewer) show(u wire.Update, _ work.Watch) (wire.None, error) {
	if u.Overlay != nil { // it may replace a subject, and the tiles of that
		v.painter.forget()
	}
	v.scene.Apply(u)
	drawn := make(chan struct{})
	v.dirty, v.waiting = true, append(v.waiting, drawn)
	<-drawn
	return wire.None{}, nil
}

func (v *viewer) move(g wire.Gesture, _ work.Watch) (wire.Camera, error) {
	v.scene.Move(g, v.sheet)
	v.dirty = true
	return v.scene.Camera, nil
}

func (v *viewer) pick(at wire.Pointer, _ work.Watch) (wire.Picked, error) {
	return v.scene.Pick(at, v.sheet), nil
}

func (v *viewer) step(step wire.Stepping, _ work.Watch) (wire.Picked, error) {
	return v.scene.Step(step, v.sheet), nil
}
