package browser

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"

	"daytwelve/core/app/solver"
	"daytwelve/core/app/wire"
	"daytwelve/core/picture/scene"
)

// Colours of the light theme.
var (
	background = color.RGBA{0xfb, 0xfa, 0xf6, 0xff}
	route      = color.RGBA{0xdf, 0x33, 0x12, 0xff}
	wrong      = color.RGBA{0x3d, 0x2b, 0xc4, 0xff}
	ink        = color.RGBA{0x1c, 0x2a, 0x2e, 0xff}
	frontier   = color.RGBA{0xff, 0xd2, 0x1f, 0xff}

	bigCave   = color.RGBA{0xea, 0xd9, 0xf5, 0xff}
	smallCave = color.RGBA{0xd9, 0xf1, 0xf0, 0xff}
	terminal  = color.RGBA{0x27, 0x33, 0x3f, 0xff} // of start and end
	hollow    = color.RGBA{0xff, 0xfd, 0xf6, 0xff}
	caveWalk  = color.RGBA{0x06, 0x7a, 0x64, 0xff}
	wrongPath = wrong
	caveFault = route
)

const legendHeight = 34 // in one row

// A shot is a picture, and where its corner is in the page.
type shot struct {
	image.Image
	corner point
}

func (p *tab) shot() shot {
	p.Helper()
	box := eval[struct{ X, Y, Width, Height float64 }](p, `{ const r = $("view").getBoundingClientRect(); ({ X: r.x, Y: r.y, Width: r.width, Height: r.height }) }`)
	reply := p.send("Page.captureScreenshot", object{"optimizeForSpeed": true})
	data, _ := base64.StdEncoding.DecodeString(reply["data"].(string))
	page, err := png.Decode(bytes.NewReader(data))
	p.must(err)
	corner := image.Pt(int(math.Round(box.X)), int(math.Round(box.Y)))
	picture := image.NewRGBA(image.Rect(0, 0, int(math.Round(box.Width)), int(math.Round(box.Height))))
	draw.Draw(picture, picture.Rect, page, corner, draw.Src)
	return shot{picture, point{float64(corner.X), float64(corner.Y)}}
}

// shows waits until the picture passes a check.
func (p *tab) shows(what string, check func(shot) bool) (s shot) {
	p.Helper()
	p.until(what, func() bool { s = p.shot(); return check(s) })
	return s
}

// changes does something, and waits until the picture is not what it was.
func (p *tab) changes(what string, action func()) {
	p.Helper()
	before := p.shot()
	action()
	p.shows(what, func(s shot) bool { return s.difference(before) > 0.003 })
}

func near(a, b color.Color, tolerance int) bool {
	r, g, bl, _ := a.RGBA()
	r2, g2, b2, _ := b.RGBA()
	off := func(x, y uint32) int { return int(max(x, y)-min(x, y)) >> 8 }
	return max(off(r, r2), off(g, g2), off(bl, b2)) <= tolerance
}

func (s shot) is(at point, c color.Color) bool { return near(s.At(int(at.X), int(at.Y)), c, 36) }

func (s shot) onPage(at point) point { return point{s.corner.X + at.X, s.corner.Y + at.Y} }

// share returns the fraction of the picture, above the legend, for which is holds.
func (s shot) share(is func(x, y int) bool) float64 {
	n, size := 0, s.Bounds().Size()
	for y := range size.Y - legendHeight {
		for x := range size.X {
			if is(x, y) {
				n++
			}
		}
	}
	return float64(n) / float64(size.X*size.Y)
}

func (s shot) has(c color.Color) float64 {
	return s.share(func(x, y int) bool { return near(s.At(x, y), c, 24) })
}

func (s shot) difference(other shot) float64 {
	return s.share(func(x, y int) bool { return !near(s.At(x, y), other.At(x, y), 12) })
}

// unmatched is like difference, but forgives an edge that falls one pixel aside.
func (s shot) unmatched(other shot, tolerance int) float64 {
	return s.share(func(x, y int) bool {
		for _, aside := range [][2]int{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			if near(s.At(x, y), other.At(x+aside[0], y+aside[1]), tolerance) {
				return false
			}
		}
		return true
	})
}

// cells finds a flat, fitted map by its outline, and returns where a cell's centre is.
func (s shot) cells(width int) func(cell int32) point {
	ground := func(x, y int) bool { return !near(s.At(x, y), background, 3) }
	// The summit is nearly white, but the top row is not; markers jut out only at mid height.
	x, top := s.Bounds().Dx()/2, 4
	for !ground(x, top) && top < s.Bounds().Dy() {
		top++
	}
	left, right := 4, s.Bounds().Dx()-4
	for !ground(left, top+1) && left < right {
		left++
	}
	for !ground(right-1, top+1) && left < right {
		right--
	}
	size := float64(right-left) / float64(width)
	return func(cell int32) point {
		return point{float64(left) + (float64(int(cell)%width)+0.5)*size, float64(top) + (float64(int(cell)/width)+0.5)*size}
	}
}

// sceneOf returns the scene that the page should show for the first part of an input.
func sceneOf(text string, view wire.View) (*scene.Scene, *wire.Picture) {
	solver := solver.New()
	_, _ = solver.Load(wire.Input{Bytes: []byte(text)}, nil)
	picture, _ := solver.Picture(wire.None{}, nil)
	overlay, _ := solver.Overlay(wire.Showing{Part: 1, Layer: "route"}, nil)
	drawn := new(scene.Scene)
	drawn.Apply(wire.Update{Picture: &picture, Overlay: &overlay, View: view})
	return drawn, &picture
}

func (s shot) sheet() scene.Sheet {
	return scene.Sheet{Width: s.Bounds().Dx(), Height: s.Bounds().Dy(), Unit: 1}
}

// place returns where a scene puts a cell or a cave in a picture of this size.
func (s shot) place(drawn *scene.Scene, kind string, index int32) point {
	return point(drawn.Step(wire.Stepping{From: wire.Target{Kind: kind, Index: index}}, s.sheet()).At)
}

// caves returns where each cave of a system belongs in the picture, by name.
func (s shot) caves(text string) map[string]point {
	drawn, picture := sceneOf(text, wire.View{})
	places := map[string]point{}
	for cave, name := range picture.Names {
		places[name] = s.place(drawn, "cave", int32(cave))
	}
	return places
}

// around reports whether a colour is within some pixels of a place.
func (s shot) around(at point, reach int, c color.Color) bool {
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			if near(s.At(int(at.X)+x, int(at.Y)+y), c, 3) {
				return true
			}
		}
	}
	return false
}

func midway(a, b point) point { return point{(a.X + b.X) / 2, (a.Y + b.Y) / 2} }
