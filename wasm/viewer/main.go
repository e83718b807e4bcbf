//go:build js && wasm

// Viewer draws package scene with Ebiten, in an iframe that takes no input: the
// page sends it everything, and again if it has to be restarted.
package main

import (
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"daytwelve/core/app/wire"
	"daytwelve/core/picture/scene"
	"daytwelve/core/work"
	"daytwelve/wasm/port"
)

// settleTime is how long a 3D picture must be still before it is drawn once
// more, with the smooth edges that would cost too much while it moves.
const settleTime = 200 * time.Millisecond

// largestSmoothed is the largest screen whose double every device can hold.
const largestSmoothed = 2048

// A viewer draws straight onto the canvas, over the colour of the page behind it.
// Going through Ebiten's offscreen image would fill every pixel twice more, so that
// is one pixel, touched only to ask for a frame.
type viewer struct {
	scene   scene.Scene
	screen  wire.Snapshot
	canvas  scene.Canvas
	painter painter

	dirty    bool
	settleAt time.Time     // zero if the picture is as good as it gets
	smooth   *ebiten.Image // the settled picture, at twice the size
	jobs     []func()      // for the next Draw
	serving  bool
}

func main() {
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGameWithOptions(&viewer{}, &ebiten.RunGameOptions{InitUnfocused: true, ScreenTransparent: true}); err != nil {
		panic(err)
	}
}

func (v *viewer) Layout(width, height int) (int, int) {
	unit := ebiten.Monitor().DeviceScaleFactor()
	if screen := wholeOf(int(float64(width)*unit), int(float64(height)*unit), unit); screen != v.screen {
		v.screen, v.dirty = screen, true
	}
	return 1, 1
}

func wholeOf(width, height int, unit float64) wire.Snapshot {
	width, height = max(width, 1), max(height, 1)
	return wire.Snapshot{Width: width, Height: height, Unit: unit, Tile: wire.Tile{Width: width, Height: height}}
}

// Update starts serving, now that the size of the screen is known.
func (v *viewer) Update() error {
	if !v.serving {
		v.serving = true
		port.Serve(&wire.Viewer{Show: v.show, Move: v.move, Pick: v.pick, Step: v.step, Snapshot: v.snapshot})
	}
	return nil
}

func (v *viewer) Draw(offscreen *ebiten.Image) {
	switch {
	case v.dirty:
		v.redraw()
		offscreen.Clear()
	case !v.settleAt.IsZero() && time.Now().After(v.settleAt):
		v.settleAt = time.Time{}
		v.smooth = v.painter.render(&v.scene, wholeOf(2*v.screen.Width, 2*v.screen.Height, 2*v.screen.Unit))
		offscreen.Clear()
	}
	jobs := v.jobs
	v.jobs = nil
	for _, job := range jobs {
		job()
	}
}

func (v *viewer) redraw() {
	before := v.canvas.Background
	if v.scene.Draw(&v.canvas, v.screen); v.canvas.Background != before {
		js.Global().Get("document").Get("body").Get("style").Set("background", v.canvas.Background.Hex())
	}
	if v.smooth != nil {
		v.smooth.Deallocate()
	}
	v.dirty, v.smooth, v.settleAt = false, nil, time.Time{}
	if v.scene.ThreeD() && v.screen.Unit < 2 && max(v.screen.Width, v.screen.Height) <= largestSmoothed {
		v.settleAt = time.Now().Add(settleTime)
	}
}

// DrawFinalScreen is called for a few frames after each change, and then no more.
func (v *viewer) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	if v.smooth == nil {
		v.painter.paint(screen, &v.canvas)
		return
	}
	options := &ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.GeoM.Scale(0.5, 0.5)
	screen.DrawImage(v.smooth, options)
}

// inDraw waits for the next Draw, and does a job in it.
func (v *viewer) inDraw(job func()) {
	done := make(chan struct{})
	v.jobs = append(v.jobs, func() { job(); close(done) })
	<-done
}

func (v *viewer) show(u wire.Update, _ work.Watch) (wire.None, error) {
	if v.scene.Apply(u); !u.Offscreen {
		v.dirty = true
		v.inDraw(func() {})
	}
	return wire.None{}, nil
}

func (v *viewer) move(g wire.Gesture, _ work.Watch) (wire.Camera, error) {
	v.scene.Move(g, v.screen)
	v.dirty = true
	return v.scene.Camera, nil
}

func (v *viewer) pick(at wire.Pointer, _ work.Watch) (wire.Picked, error) {
	return v.scene.Pick(at, v.screen), nil
}

func (v *viewer) step(step wire.Stepping, _ work.Watch) (wire.Picked, error) {
	return v.scene.Step(step, v.screen), nil
}

// snapshot reads its pixels a frame after it draws them, by when the GPU has
// usually finished and the page is not kept waiting.
func (v *viewer) snapshot(shot wire.Snapshot, _ work.Watch) (wire.Bytes, error) {
	var image *ebiten.Image
	pixels := make([]byte, 4*shot.Tile.Width*shot.Tile.Height)
	v.inDraw(func() { image = v.painter.render(&v.scene, shot) })
	v.inDraw(func() { image.ReadPixels(pixels); image.Deallocate() })
	return wire.Bytes{Bytes: pixels}, nil
}
