package scene

import (
	"image"

	"daytwelve/core/picture/paint"
)

// A Sheet is what a scene is drawn on: a heading if there are words for one, a
// pane for each subject, and a legend.
type Sheet struct {
	Width, Height int
	Unit          float64 // device pixels to a CSS pixel

	Title, Subtitle string
	Caption         string
	NoLegend        bool

	corner float64 // device pixels that the legend leaves free
}

// Heights in CSS pixels.
const (
	headingHeight   = 62
	paneTitleHeight = 20
)

// A pane is the part of a sheet that a subject is fitted to. The subject may
// reach further, under the lettering, as far as clip.
type pane struct {
	low, high point
	clip      image.Rectangle
	unit      float64
}

func (p pane) size() point   { return p.high.Minus(p.low) }
func (p pane) centre() point { return p.low.Towards(p.high, 0.5) }

func (p pane) shows(at point) bool {
	slack := 4 * p.unit
	return at.X > p.low.X-slack && at.X < p.high.X+slack && at.Y > p.low.Y-slack && at.Y < p.high.Y+slack
}

func (s Sheet) bounds() image.Rectangle { return image.Rect(0, 0, s.Width, s.Height) }
func (s Sheet) size() point             { return pt(float64(s.Width), float64(s.Height)) }
func (s Sheet) headed() bool            { return s.Title != "" || s.Caption != "" }

func (s Sheet) margin() float64 { return clamp(float64(s.Width)/s.Unit/50, 8, 20) * s.Unit }

// lettered returns a sheet whose unit makes text as large as the view wants it.
func (s *Scene) lettered(sheet Sheet) Sheet {
	sheet.corner = s.view.Corner * sheet.Unit
	sheet.Unit *= clamp(s.view.Lettering, 1, 3)
	return sheet
}

func (s *Scene) panes(sheet Sheet) []pane {
	sheet = s.lettered(sheet)
	margin := pt(sheet.margin(), 0.6*sheet.margin())
	whole := pane{margin, sheet.size().Minus(margin), sheet.bounds(), sheet.Unit}
	if sheet.headed() {
		whole.low.Y = headingHeight * sheet.Unit
	}
	if !sheet.NoLegend {
		whole.high.Y = float64(sheet.Height) - sheet.legendHeight()
	}
	panes := []pane{whole}
	if len(s.subjects) == 2 {
		panes = whole.halves(s.subjects[0].shape(), margin.X)
	}
	for i := range panes {
		p := &panes[i]
		p.high = pt(max(p.high.X, p.low.X+1), max(p.high.Y, p.low.Y+1))
	}
	return panes
}

// halves splits a pane whichever way shows a shape larger, with room for titles.
func (p pane) halves(shape point, gap float64) []pane {
	first, second, size, middle, title := p, p, p.size(), p.centre(), paneTitleHeight*p.unit
	abreast := min((size.X-gap)/2*shape.Y, (size.Y-title)*shape.X) > min(size.X*shape.Y, (size.Y/2-title)*shape.X)
	if abreast {
		first.high.X, second.low.X = middle.X-gap/2, middle.X+gap/2
		first.clip.Max.X, second.clip.Min.X = int(middle.X-p.unit), int(middle.X+p.unit)
	} else {
		first.high.Y, second.low.Y = middle.Y, middle.Y
		first.clip.Max.Y, second.clip.Min.Y = int(middle.Y), int(middle.Y)
	}
	first.low.Y += title
	second.low.Y += title
	first.clip.Min.Y, second.clip.Min.Y = int(first.low.Y), int(second.low.Y)
	return []pane{first, second}
}

func (s *Scene) drawLettering(pen paint.Pen, sheet Sheet, panes []pane) {
	th, u, size := themeOf(s.view.Dark), sheet.Unit, sheet.size()
	if sheet.headed() {
		veil(pen, size.X, 0, headingHeight*u, th.background)
		sheet.drawHeading(pen, th)
	}
	if !sheet.NoLegend {
		veil(pen, size.X, size.Y, size.Y-sheet.legendHeight(), th.background)
		sheet.drawLegend(pen, th, s.subjects[0].legend())
	}
	if len(panes) > 1 {
		for i, p := range panes {
			pen.Text(p.low.Plus(pt(0, -paneTitleHeight*u/2)), s.subjects[i].title(), 14*u, th.ink)
		}
	}
}

// veil dims what lies under a band of lettering, from the sheet's edge inwards.
func veil(pen paint.Pen, width, edge, inner float64, background colour) {
	dense, middle := background.Faded(0.9), between(edge, inner, 0.78)
	paint.Rect(pen, pt(0, edge), pt(width, middle), dense)
	pen.Facet(&paint.Facet{
		Corners: [4]point{pt(0, middle), pt(width, middle), pt(width, inner), pt(0, inner)},
		Colours: [4]colour{dense, dense, dense.Faded(0), dense.Faded(0)},
	})
}

func (s Sheet) drawHeading(pen paint.Pen, th *theme) {
	u, left := s.Unit, s.margin()
	pen.Text(pt(left, 24*u), s.Title, 20*u, th.ink)
	pen.Text(pt(left, 43*u), s.Subtitle, 11*u, th.faint)
	if s.Caption == "" {
		return
	}
	room := float64(s.Width) - 3*left - max(paint.TextWidth(s.Title, 20*u), paint.TextWidth(s.Subtitle, 11*u))
	width := min(paint.TextWidth(s.Caption, 20*u), room)
	pen.Label(pt(float64(s.Width)-left-width/2, 24*u), s.Caption, 20*u, width+left/2, th.route)
}

// misses reports whether everything within reach of a point is clipped away.
func (p pane) misses(at point, reach float64) bool {
	return at.X+reach < float64(p.clip.Min.X) || at.X-reach > float64(p.clip.Max.X) || at.Y+reach < float64(p.clip.Min.Y) || at.Y-reach > float64(p.clip.Max.Y)
}
