//go:build js && wasm

// Viewer draws package scene with Ebiten, in an iframe that takes no input: the
// page sends it everything, and again if it has to be restarted.
package main

import (
	"image/color"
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

	dirty     bool            // the scene has changed since the canvas was recorded
	unpainted bool            // the canvas has changed since it was painted
	waiting   []chan struct{} // for the next Draw
	serving   bool
}

func main() {
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	v := &viewer{painter: newPainter()}
	// Ebiten sets the canvas's size on every resize, which wipes it even if the size is the same.
	js.Global().Call("addEventListener", "resize", js.FuncOf(func(js.Value, []js.Value) any {
		v.dirty = true
		return nil
	}))
	if err := ebiten.RunGameWithOptions(v, &ebiten.RunGameOptions{InitUnfocused: true, ScreenTransparent: true}); err != nil {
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
	if v.dirty {
		v.record()
	}
	if !v.unpainted {
		return
	}
	if background := v.scene.Background(); background != v.background {
		js.Global().Get("document").Get("body").Get("style").Set("background", background.Hex())
		v.background = background
	}
	offscreen.Set(0, 0, color.Transparent) // unlike Clear, this never reaches the GPU
	for _, drawn := range v.waiting {
		close(drawn)
	}
	v.waiting = nil
}

func (v *viewer) record() {
	v.canvas.Record(func(pen paint.Pen) { v.scene.Draw(pen, v.sheet) })
	v.dirty, v.unpainted = false, true
}

// DrawFinalScreen is called for four frames after each change. A canvas that is
// left alone keeps its picture, so only the first of them paints.
func (v *viewer) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	if v.unpainted {
		v.painter.paint(screen.(*ebiten.Image), v.canvas.Batches) // the interface lacks SubImage
	}
	v.unpainted = false
}

func (v *viewer) show(u wire.Update, _ work.Watch) (wire.None, error) {
	if u.Overlay != nil { // it may replace a subject, and the tiles of that
		v.painter.forget()
	}
	v.scene.Apply(u)
	v.dirty = true
	if u.Overlay == nil {
		return wire.None{}, nil // if the next view waited for this one's frame, it would miss its own
	}
	if u.Picture != nil {
		v.record() // a new subject is slow to record, and so has a task apart from the frame's
	}
	drawn := make(chan struct{})
	v.waiting = append(v.waiting, drawn)
	<-drawn
	return wire.None{}, nil
}

func (v *viewer) move(g wire.Gesture, _ work.Watch) (wire.Camera, error) {
	before := v.scene.Camera
	v.scene.Move(g, v.sheet)
	v.dirty = v.dirty || v.scene.Camera != before
	return v.scene.Camera, nil
}

func (v *viewer) pick(at wire.Pointer, _ work.Watch) (wire.Picked, error) {
	return v.scene.Pick(at, v.sheet), nil
}

func (v *viewer) step(step wire.Stepping, _ work.Watch) (wire.Picked, error) {
	return v.scene.Step(step, v.sheet), nil
}
