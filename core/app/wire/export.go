package wire

import "daytwelve/core/work"

// ExportTools make files of the picture. Only the browser can encode an MP4, so
// for that the page asks for the Plan, encodes each Shot, and has the Clip wrapped.
type ExportTools struct {
	Save func(Export, work.Watch) (File, error)
	Plan func(Export, work.Watch) (Plan, error)
	Shot func(Shot, work.Watch) (Pixels, error)
	Wrap func(Clip, work.Watch) (Bytes, error)
}

// An Export describes a file. Format is "png", "svg", "dot", "gif" or "mp4"; the
// last two are films of the Search.
type Export struct {
	Format string
	Shape  string  // "wide", "square", or "screen" for that of Screen
	Screen Pointer // the size of the view on the page
	Size   int     // the longer side of a PNG, if not the usual one

	Title, Legend bool
	Answer        string // to the part, or empty to leave the caption out

	Search  Search
	Overlay Overlay // for a film, that of the finished picture
	Beside  *Overlay
	View    View
	Camera  Camera
}

// A File is ready to be saved.
type File struct {
	Name, Type string
	Bytes      []byte `wire:"bulk"`
}

// A Plan says what an export will be. Rate is frames a second.
type Plan struct {
	Name, Type                  string
	Width, Height, Frames, Rate int
}

// A Shot is one frame of an export.
type Shot struct {
	Export Export
	Frame  int
}

// Pixels are rows of RGBA.
type Pixels struct {
	Width, Height int
	Bytes         []byte `wire:"bulk"`
}

// A Clip is the frames of a film, as H.264 in Annex B form and in order.
type Clip struct {
	Rate   int
	Frames []Bytes
}
