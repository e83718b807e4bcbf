//go:build js && wasm

// Viewer draws package scene with Ebiten, in an iframe that takes no input: the
// page sends it everything, and again if it has to be restarted.
package main

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"daytwelve/core/scene"
	"daytwelve/core/wire"
	"daytwelve/core/work"
	"daytwelve/wasm/port"
)

// settleTime is how long a 3D picture must be still before it is drawn once
// more, with the smooth edges that would cost too much while it moves.
const settleTime = 200 * time.Millisecond

type viewer struct {
	scene   scene.Scene
	painter painter
	screen  wire.Snapshot

	dirty    bool
	settleAt time.Time // zero if the picture is as good as it gets
	jobs     []func()  // for the next Draw
	serving  bool
}

func main() {
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGameWithOptions(&viewer{}, &ebiten.RunGameOptions{InitUnfocused: true}); err != nil {
		panic(err)
	}
}

func (v *viewer) Layout(_, _ int) (int, int) { panic("LayoutF is used instead") }

func (v *viewer) LayoutF(width, height float64) (float64, float64) {
	unit := ebiten.Monitor().DeviceScaleFactor()
	w, h := max(int(width*unit), 1), max(int(height*unit), 1)
	if screen := (wire.Snapshot{Width: w, Height: h, Unit: unit, Tile: wire.Tile{Width: w, Height: h}}); screen != v.screen {
		v.screen, v.dirty = screen, true
	}
	return float64(w), float64(h)
}

// Update starts serving, now that the size of the screen is known.
func (v *viewer) Update() error {
	if !v.serving {
		v.serving = true
		port.Serve(&wire.Viewer{Show: v.show, Move: v.move, Pick: v.pick, Step: v.step, Snapshot: v.snapshot})
	}
	return nil
}

func (v *viewer) Draw(screen *ebiten.Image) {
	settled := !v.dirty && !v.settleAt.IsZero() && time.Now().After(v.settleAt)
	if v.dirty || settled {
		v.painter.paint(screen, &v.scene, v.screen, settled)
		if v.dirty, v.settleAt = false, (time.Time{}); !settled && v.scene.ThreeD() && v.screen.Unit < 2 {
			v.settleAt = time.Now().Add(settleTime)
		}
	}
	jobs := v.jobs
	v.jobs = nil
	for _, job := range jobs {
		job()
	}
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
	image, pixels := ebiten.NewImage(shot.Tile.Width, shot.Tile.Height), make([]byte, 4*shot.Tile.Width*shot.Tile.Height)
	defer image.Deallocate()
	v.inDraw(func() { v.painter.paint(image, &v.scene, shot, false) })
	v.inDraw(func() { image.ReadPixels(pixels) })
	return wire.Bytes{Bytes: pixels}, nil
}
