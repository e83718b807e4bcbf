package export

import (
	"fmt"
	"math"

	"daytwelve/core/app/wire"
	"daytwelve/core/work"
)

// A format is a kind of file. Its picture is long by short pixels at 16:9, and
// no larger either way in any other shape.
type format struct {
	mediaType     string
	long, short   int
	rate, seconds int // of a film
}

var formats = map[string]format{
	"png": {"image/png", 1920, 1920, 0, 0},
	"svg": {"image/svg+xml", 1280, 1280, 0, 0},
	"dot": {"text/vnd.graphviz", 0, 0, 0, 0},
	"gif": {"image/gif", 960, 720, 20, 15},
	"mp4": {"video/mp4", 1920, 1080, 30, 18},
}

// In a flight every pixel changes in every frame, which a GIF stores badly.
var flightGIF = format{"image/gif", 576, 432, 20, 15}

const smallestSide, largestSide = 64, 8192

func (x *exporter) plan(e wire.Export, _ work.Watch) (wire.Plan, error) {
	f, ok := formats[e.Format]
	if !ok {
		return wire.Plan{}, fmt.Errorf("there is no format %q: use png, gif, svg or dot", e.Format)
	}
	if e.Format == "gif" && x.flies(e.View) {
		f = flightGIF
	}
	if e.Format == "png" && e.Size > 0 {
		f.long, f.short = min(e.Size, largestSide), min(e.Size, largestSide)
	}
	shape := wire.Pointer{X: 16, Y: 9}
	if e.Shape == "square" {
		shape = wire.Pointer{X: 1, Y: 1}
	} else if onScreen(e) {
		shape = e.Screen
	}
	scale := min(float64(f.long)/max(shape.X, shape.Y), float64(f.short)/min(shape.X, shape.Y))
	even := func(side float64) int { return max(2*int(math.Round(side*scale/2)), smallestSide) } // as H.264 needs
	return wire.Plan{
		Name: x.fileName(e, f.rate > 0), Type: f.mediaType,
		Width: even(shape.X), Height: even(shape.Y), Frames: max(f.rate*f.seconds, 1), Rate: f.rate,
	}, nil
}

func onScreen(e wire.Export) bool { return e.Shape == "screen" && e.Screen.X >= 1 && e.Screen.Y >= 1 }

// unit returns the pixels of an export to a CSS pixel, which sets the size of its lettering.
func unit(e wire.Export, plan wire.Plan) float64 {
	const designSide = 720 // of a square of the same area, in CSS pixels
	if onScreen(e) {
		return float64(plan.Width) / min(e.Screen.X, 1.6*designSide)
	}
	return math.Sqrt(float64(plan.Width*plan.Height)) / designSide
}

func (x *exporter) fileName(e wire.Export, film bool) string {
	name, what := x.names().file, ""
	switch {
	case e.Format == "dot":
		return name + ".dot"
	case film && x.flies(e.View):
		what = "-flight"
	case film:
		what = "-search"
	case x.flies(e.View):
		what = "-3d"
	}
	return fmt.Sprintf("%s-part-%d%s.%s", name, e.Search.Part, what, e.Format)
}
