package scene

import (
	"image"
	"math"

	"daytwelve/core/picture/paint"
)

const tileSide = 256

// A tileKey names a square of the bitmap in which a pixel stands for step by step cells.
type tileKey struct{ step, x, y int }

type tile struct {
	paint.Texture
	key     tileKey
	valid   bool
	lastUse int
}

// A tileCache shades only the parts of the bitmap that are looked at, at the
// detail that can be seen, so a map of any size costs as much as the view.
type tileCache struct {
	tiles []*tile
	frame int
}

func (c *tileCache) invalidate() {
	for _, t := range c.tiles {
		t.valid = false
	}
}

func (c *tileCache) get(t *terrain, key tileKey) *paint.Texture {
	const kept = 96
	var spare *tile
	for _, held := range c.tiles {
		if held.valid && held.key == key {
			held.lastUse = c.frame
			return &held.Texture
		}
		if spare == nil || spare.valid && (!held.valid || held.lastUse < spare.lastUse) {
			spare = held
		}
	}
	if spare == nil || spare.valid && (len(c.tiles) < kept || spare.lastUse == c.frame) {
		spare = &tile{Texture: paint.Texture{Image: image.NewRGBA(image.Rect(0, 0, tileSide, tileSide))}}
		c.tiles = append(c.tiles, spare)
	}
	spare.key, spare.valid, spare.lastUse = key, true, c.frame
	spare.Version++
	t.shade(spare.Image.Pix, key)
	return &spare.Texture
}

// hillshade is the light on a cell that stands some levels, from -50 to 50, above
// its neighbours to the north and west together.
var hillshade = func() (light [101]float32) {
	for i := range light {
		slope := float32(math.Tanh(float64(i-50) / 7))
		light[i] = 1 + min(0.2*slope, 0.11*slope)
	}
	return light
}()

func (t *terrain) shade(pixels []byte, key tileKey) {
	step, width := key.step, t.Width
	painted := t.painting()
	for row, y := 0, key.y*tileSide*step; row < tileSide && y < t.Height; row, y = row+1, y+step {
		out := pixels[row*tileSide*4:][:tileSide*4]
		north := min(y, step) * width
		for x := key.x * tileSide * step; len(out) >= 4 && x < width; x, out = x+step, out[4:] {
			cell := y*width + x
			rise := 2*int(t.Cells[cell]) - int(t.Cells[cell-north]) - int(t.Cells[cell-min(x, step)])
			c, glows := t.colour(cell)
			if !glows {
				c = c.Lit(hillshade[50+rise])
			}
			if painted {
				c = t.tint(c, x, y, step)
			}
			b := c.Bytes()
			out[0], out[1], out[2], out[3] = b.R, b.G, b.B, b.A
		}
	}
}

func (f *flat) drawBitmap(pen paint.Pen, cells image.Rectangle) {
	step := 1
	for float64(step)*f.to.scale < 0.75*f.to.unit {
		step *= 2
	}
	f.tiles.frame++
	span := tileSide * step
	exact := func(p image.Point) point { return pt(float64(p.X), float64(p.Y)) }
	for y := cells.Min.Y / span; y*span < cells.Max.Y; y++ {
		for x := cells.Min.X / span; x*span < cells.Max.X; x++ {
			corner := image.Pt(x*span, y*span)
			part := image.Rectangle{corner, corner.Add(image.Pt(span, span))}.Intersect(cells)
			texel := func(p image.Point) point { return exact(p.Sub(corner)).Times(1 / float64(step)) }
			// A map one cell thick stays visible.
			low, high := f.to.screen(exact(part.Min)), f.to.screen(exact(part.Max))
			high = pt(max(high.X, low.X+1), max(high.Y, low.Y+1))
			// A pixel exactly on the edge of a tile must not sample beyond it.
			inset := pt(1, 1).Times(1.0 / 256 / float64(step))
			pen.Image(f.tiles.get(f.terrain, tileKey{step, x, y}), texel(part.Min).Plus(inset), texel(part.Max).Minus(inset), low, high)
		}
	}
}
