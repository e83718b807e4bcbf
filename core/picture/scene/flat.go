package scene

import (
	"image"
	"math"

	"daytwelve/core/app/wire"
	"daytwelve/core/picture/paint"
)

// flat is the map seen from above, with a cell as the unit.
type flat struct {
	*terrain
	fitted   fit
	to       plan
	overview *flat // of the whole map, if this view starts close to the summit
}

// Sizes of a cell, in CSS pixels.
const (
	largestFitted = 84
	largestCell   = 140
	letteredCell  = 17
)

const mostEdgedCells = 40_000 // in view, for cliffs to be drawn

func (t *terrain) fitTo(p pane) fit {
	size := pt(float64(t.Width), float64(t.Height))
	scale := min(p.size().X/size.X, p.size().Y/size.Y, largestFitted*p.unit)
	return fit{p, point{}, size, pt(scale, 0), pt(0, scale), scale, largestCell}
}

func newFlat(t *terrain, camera wire.Camera, p pane) *flat {
	f := &flat{terrain: t, fitted: t.fitTo(p)}
	if home, ok := f.frameSummit(); ok && camera == (wire.Camera{}) {
		camera = home
	}
	f.to = f.fitted.seenFrom(camera)
	return f
}

func (f *flat) moved(g gesture) wire.Camera { return f.fitted.moved(f.to.camera, g) }
func (f *flat) at(cell int32) point         { return f.to.screen(f.centre(cell)) }
func (f *flat) place(t wire.Target) point   { return f.at(t.Index) }

func (f *flat) marker() marker {
	side, u := f.to.scale, f.to.unit
	return marker{f.terrain, u, side, clamp(side*0.8, 7.5*u, max(13*u, side*0.3)), 0, f.at}
}

func (f *flat) pick(at point) wire.Picked {
	if f.overview != nil && at.Y < float64(f.to.clip.Min.Y) {
		return f.overview.pick(at)
	}
	p := f.to.world(at)
	return f.marker().pick(at, f.picked(int(math.Floor(p.X)), int(math.Floor(p.Y))))
}

// inView returns the cells that can be seen, and one more all round.
func (f *flat) inView() image.Rectangle {
	clip := f.to.clip
	low, high := f.to.world(pt(float64(clip.Min.X), float64(clip.Min.Y))), f.to.world(pt(float64(clip.Max.X), float64(clip.Max.Y)))
	return image.Rect(int(low.X)-1, int(low.Y)-1, int(high.X)+2, int(high.Y)+2).Intersect(image.Rect(0, 0, f.Width, f.Height))
}

func (f *flat) draw(pen paint.Pen) {
	if f.overview != nil {
		f.drawOverview(pen)
	}
	cells, side, u := f.inView(), f.to.scale, f.to.unit
	f.drawBitmap(pen, cells)
	if cells.Dx()*cells.Dy() <= mostEdgedCells && side >= 1.5 {
		f.drawEdges(pen, cells, false)
		f.drawEdges(pen, cells, true)
	}
	// A wrong route goes under the right one, and shows as its border where they agree.
	width := clamp(side*0.34, 1.6*u, 9*u)
	casing := 0.6 * width
	if wrong := f.wrongWalk(); wrong != nil {
		f.drawWalk(pen, wrong, 2.2*width+casing, f.theme.casing)
		f.drawWalk(pen, wrong, 2.2*width, f.theme.wrong)
		width, casing = 0.7*width, 0.5*width
	}
	f.drawWalk(pen, f.route(), width+casing, f.theme.casing.Faded(f.now.route*f.now.route))
	f.drawWalk(pen, f.route(), width, f.theme.route.Faded(f.now.route))
	if side >= letteredCell*u {
		f.drawWriting(pen, cells)
	}
	f.marker().draw(pen)
}

// drawWalk draws a line through cells, each straight stretch as one.
func (f *flat) drawWalk(pen paint.Pen, cells []int32, width float64, c colour) {
	for i := 0; i+1 < len(cells); {
		j := i + 1
		if !f.jumps(cells[i], cells[j]) {
			for j+1 < len(cells) && cells[j+1]-cells[j] == cells[j]-cells[j-1] && !f.jumps(cells[j], cells[j+1]) {
				j++
			}
			pen.Line(f.at(cells[i]), f.at(cells[j]), width, c)
		}
		i = j
	}
}

// drawWriting puts the search's workings on the cells, or else their letters.
func (f *flat) drawWriting(pen paint.Pen, cells image.Rectangle) {
	size, onRoute := min(f.to.scale*0.52, 26*f.to.unit), map[int32]bool{}
	for _, cell := range f.route() {
		if centre := f.centre(cell); image.Pt(int(centre.X), int(centre.Y)).In(cells) {
			onRoute[cell] = true
			paint.Disc(pen, f.at(cell), max(size*0.62, 0.27*f.to.scale), f.theme.route)
		}
	}
	ink := func(cell int32) colour {
		ground, _ := f.colour(int(cell))
		switch {
		case onRoute[cell] || f.painting() && f.painted(int(cell)) == 1:
			return f.theme.casing
		case ground.R+2*ground.G+ground.B < 2:
			return white.Faded(0.75)
		}
		return f.theme.shadow.Faded(0.75)
	}
	if f.now.wave > 0 && drawWorkings(pen, closeUp{f.Picture, &f.Overlay, &f.view.Marks, cells, f.to.scale, f.to.unit, f.at, ink}) {
		return
	}
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			const alphabet = "abcdefghijklmnopqrstuvwxyz"
			cell := int32(y*f.Width + x)
			pen.Label(f.at(cell).Plus(pt(0, -0.06*size)), alphabet[f.Cells[cell]-'a':][:1], size, f.to.scale, ink(cell))
		}
	}
}
