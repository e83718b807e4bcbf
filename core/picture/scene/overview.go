package scene

import (
	"math"

	"daytwelve/core/app/wire"
	"daytwelve/core/picture/paint"
)

// On a phone a wide map is a thin strip, with a spiral too small to read and
// much room to spare. There the view starts close to the summit, or follows the
// search, under an overview that shows the whole map and which part of it is below.
const (
	readableCell = 4.5  // CSS pixels
	summitCells  = 42   // across, that the close view takes in
	spiralCells  = 32   // and the fewest rows
	mostOverview = 0.27 // of the pane's height
	leastGain    = 1.7  // in the size of a cell, for that to be worth two views
	widestFramed = 400  // cells
	overviewGap  = 8    // CSS pixels
	frontCells   = 200  // the last expanded, whose middle moves smoothly enough to be followed
)

// frameSummit makes room for an overview, if one is called for, and returns the
// camera with which to start.
func (f *flat) frameSummit() (home wire.Camera, ok bool) {
	whole, strip, rest := f.fitted, f.fitted.pane, f.fitted.pane
	strip.high.Y = strip.low.Y + min(whole.to.Y*whole.scale, mostOverview*whole.size().Y)
	rest.low.Y = strip.high.Y + overviewGap*whole.unit
	rows := min(whole.to.Y, clamp(rest.size().Y/(readableCell*whole.unit), spiralCells, summitCells))
	scale := min(rest.size().X/summitCells, rest.size().Y/rows)
	if whole.scale >= readableCell*whole.unit || scale < leastGain*whole.scale || f.Width > widestFramed {
		return home, false
	}
	strip.clip.Max.Y, rest.clip.Min.Y = int(rest.low.Y), int(rest.low.Y)
	f.overview = &flat{terrain: f.terrain, fitted: f.fitTo(strip)}
	f.overview.to = f.overview.fitted.seenFrom(wire.Camera{})
	f.fitted = f.fitTo(rest)

	focus := f.focus().Minus(whole.to.Times(0.5))
	play := whole.to.Minus(rest.size().Times(1 / scale)).Times(0.5)
	play = pt(max(play.X, 0), max(play.Y, 0))
	return wire.Camera{X: clamp(focus.X, -play.X, play.X), Y: clamp(focus.Y, -play.Y, play.Y), Zoom: math.Log2(scale / f.fitted.scale)}, true
}

// focus returns the middle of a search's front, or with none to watch, the summit.
func (f *flat) focus() point {
	var sum point
	var cells float64
	if now := int32(f.now.position); f.now.wave > 0 && f.now.walked == 0 {
		for cell, closed := range f.Closed {
			lately := closed > 0 && closed <= now && closed > now-frontCells
			if lately || now == 0 && f.Opened[cell] == 0 {
				sum = sum.Plus(f.centre(int32(cell)))
				cells++
			}
		}
	}
	if cells == 0 {
		return f.centre(f.Ends[0])
	}
	return sum.Times(1 / cells)
}

func (f *flat) drawOverview(pen paint.Pen) {
	o := f.overview
	pen.Clip(o.to.clip)
	o.draw(pen)
	corner := func(at point) point {
		p := f.to.world(at)
		return o.to.screen(pt(clamp(p.X, 0, f.to.to.X), clamp(p.Y, 0, f.to.to.Y)))
	}
	low, high := corner(f.to.low), corner(f.to.high)
	frame := []point{low, pt(high.X, low.Y), high, pt(low.X, high.Y)}
	for i, from := range frame {
		pen.Line(from, frame[(i+1)%4], 1.5*f.to.unit, f.theme.ink)
	}
	pen.Clip(f.to.clip)
}
