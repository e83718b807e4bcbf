package wire

import "daytwelve/core/work"

// ExportTools make files. For a PNG or a GIF: Begin, Add every snapshot of every frame, Finish.
type ExportTools struct {
	Begin  func(Export, work.Watch) (Plan, error)
	Add    func(Bytes, work.Watch) (None, error)
	Finish func(None, work.Watch) (Bytes, error)
	Vector func(Vector, work.Watch) (Bytes, error)
}

// An Export is a still picture, or an animation. Its shape is
// Aspect, width over height; or if that is 0, one that suits the picture.
type Export struct {
	Width               int
	Animated            bool
	Aspect              float64
	MapWidth, MapHeight int
	ThreeD              bool
}

// A Plan lists the snapshots of one frame.
type Plan struct{ Snapshots []Snapshot }

// Vector asks for a cave system as "svg" or "dot".
type Vector struct {
	Format  string
	Picture Picture
	Overlay Overlay
	View    View
}
