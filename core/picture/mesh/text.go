package mesh

import (
	"image"
	"image/draw"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"daytwelve/core/picture/paint"
)

const atlasSide = 1024

var typeface = sync.OnceValue(func() *opentype.Font {
	f, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic(err)
	}
	return f
})

// A glyphAtlas is a texture of the glyphs drawn so far, in rows.
type glyphAtlas struct {
	paint.Texture
	faces      map[int]font.Face
	glyphs     map[glyphKey]glyph
	next       image.Point
	rowHeight  int
	overflowed bool
}

type glyphKey struct {
	r    rune
	size int
}

type glyph struct {
	in      image.Rectangle // the atlas
	from    image.Point     // the pen to its corner
	advance float64
}

func (a *glyphAtlas) reset() {
	if a.Image == nil {
		a.Image, a.Smooth = image.NewRGBA(image.Rect(0, 0, atlasSide, atlasSide/2)), true
	}
	clear(a.Image.Pix)
	a.faces, a.glyphs = map[int]font.Face{}, map[glyphKey]glyph{}
	a.next, a.rowHeight, a.overflowed = image.Point{}, 0, false
}

func (a *glyphAtlas) glyph(r rune, size int) glyph {
	g, ok := a.glyphs[glyphKey{r, size}]
	if ok {
		return g
	}
	if a.Image == nil {
		a.reset()
	}
	if a.faces[size] == nil {
		a.faces[size], _ = opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(size), DPI: 72}) // never fails
	}
	bounds, mask, corner, advance, _ := a.faces[size].Glyph(fixed.Point26_6{}, r)
	padded := bounds.Inset(-1)
	if a.next.X+padded.Dx() > atlasSide {
		a.next, a.rowHeight = image.Pt(0, a.next.Y+a.rowHeight), 0
	}
	g = glyph{padded.Sub(padded.Min).Add(a.next), padded.Min, float64(advance) / 64}
	if !g.in.In(a.Image.Rect) {
		a.overflowed = true
		return glyph{advance: g.advance}
	}
	if mask != nil {
		draw.DrawMask(a.Image, g.in.Inset(1), image.White, image.Point{}, mask, corner, draw.Over)
	}
	a.next.X, a.rowHeight = g.in.Max.X, max(a.rowHeight, g.in.Dy())
	a.glyphs[glyphKey{r, size}] = g
	a.Version++
	return g
}

// rasterSize returns the size at which text is rasterised, and by how much that
// is then scaled. Small text is sharp only unscaled; large sizes share glyphs.
func rasterSize(size float64) (int, float64) {
	if size < 32 {
		return max(int(size), 1), 1
	}
	raster := min(math.Ceil(size/16)*16, 96)
	return int(raster), size / raster
}

func (c *Canvas) textWidth(text string, size float64) (width float64) {
	raster, scale := rasterSize(size)
	for _, r := range text {
		width += c.glyphs.glyph(r, raster).advance * scale
	}
	return width
}

// Text implements [paint.Pen].
func (c *Canvas) Text(at paint.Point, text string, size float64, colour paint.Colour) {
	raster, scale := rasterSize(size)
	x, y := at.X, math.Round(at.Y+0.35*float64(raster)*scale)
	for _, r := range text {
		g := c.glyphs.glyph(r, raster)
		low := paint.Pt(math.Round(x)+float64(g.from.X)*scale, y+float64(g.from.Y)*scale)
		high := low.Plus(paint.Pt(float64(g.in.Dx())*scale, float64(g.in.Dy())*scale))
		c.tinted(&c.glyphs.Texture, paint.Pt(float64(g.in.Min.X), float64(g.in.Min.Y)), paint.Pt(float64(g.in.Max.X), float64(g.in.Max.Y)), low, high, colour)
		x += g.advance * scale
	}
}

// Label implements [paint.Pen].
func (c *Canvas) Label(centre paint.Point, text string, size, room float64, colour paint.Colour) {
	const smallest = 5
	if size < smallest || c.outside(centre, centre, room) {
		return
	}
	if width := c.textWidth(text, size); width > room {
		size = math.Floor(size) * room / width
	}
	c.Text(paint.Pt(centre.X-c.textWidth(text, size)/2, centre.Y), text, size, colour)
}
