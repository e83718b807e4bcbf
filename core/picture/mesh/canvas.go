// Package mesh is the pen that turns a scene into triangles, for Ebiten in the
// page and for package raster elsewhere. Neither smooths edges: each shape brings
// a rim that fades over one pixel, which costs far less than drawing at twice the
// size. It is the app's own, and may change.
package mesh

import (
	"image"

	"daytwelve/core/picture/paint"
)

// A Vertex is a place in device pixels, a place in a texture, and a
// premultiplied colour by which that is multiplied.
type Vertex struct{ X, Y, U, V, R, G, B, A float32 }

// A Batch is triangles with one texture, or with none, confined to a rectangle.
type Batch struct {
	Clip     image.Rectangle
	Texture  *paint.Texture
	Vertices []Vertex
	Indices  []uint16
}

// A Canvas collects batches, to be drawn in order. The zero value is ready to
// use, and reuses its memory from frame to frame.
type Canvas struct {
	Batches []Batch

	clip    image.Rectangle
	glyphs  glyphAtlas
	outline []paint.Point
}

// Record replaces the batches with what draw draws.
func (c *Canvas) Record(draw func(paint.Pen)) {
	// A second go is needed only if the glyphs did not fit beside older ones.
	for range 2 {
		c.Batches = c.Batches[:0]
		draw(c)
		if !c.glyphs.overflowed {
			return
		}
		c.glyphs.reset()
	}
}

// Clip implements [paint.Pen].
func (c *Canvas) Clip(to image.Rectangle) { c.clip = to }

// outside reports whether the box between two points, grown by reach, misses the clip.
func (c *Canvas) outside(a, b paint.Point, reach float64) bool {
	left, top := float64(c.clip.Min.X)-reach, float64(c.clip.Min.Y)-reach
	right, bottom := float64(c.clip.Max.X)+reach, float64(c.clip.Max.Y)+reach
	return a.X < left && b.X < left || a.X > right && b.X > right || a.Y < top && b.Y < top || a.Y > bottom && b.Y > bottom
}

// batch returns a batch with a texture and room for some vertices, and the index
// of the first of them. Indices have 16 bits.
func (c *Canvas) batch(texture *paint.Texture, vertices int) (*Batch, uint16) {
	n := len(c.Batches)
	if n > 0 {
		last := &c.Batches[n-1]
		if last.Texture == texture && last.Clip == c.clip && len(last.Vertices)+vertices <= 1<<16 {
			return last, uint16(len(last.Vertices))
		}
	}
	if n == cap(c.Batches) {
		c.Batches = append(c.Batches, Batch{})
	}
	c.Batches = c.Batches[:n+1]
	b := &c.Batches[n]
	*b = Batch{c.clip, texture, b.Vertices[:0], b.Indices[:0]}
	return b, 0
}

func (b *Batch) add(p paint.Point, c paint.Colour) {
	b.Vertices = append(b.Vertices, Vertex{X: float32(p.X), Y: float32(p.Y), R: c.R * c.A, G: c.G * c.A, B: c.B * c.A, A: c.A})
}

// quad joins four vertices, given in order round it.
func (b *Batch) quad(p, q, r, s uint16) { b.Indices = append(b.Indices, p, q, r, p, r, s) }

// Facet implements [paint.Pen].
func (c *Canvas) Facet(f *paint.Facet) {
	b, first := c.batch(nil, 12)
	for i, p := range &f.Corners {
		b.add(p, f.Colours[i])
	}
	if f.Corners[0] != f.Corners[1] {
		b.Indices = append(b.Indices, first, first+1, first+2)
	}
	b.Indices = append(b.Indices, first, first+2, first+3)
	if f.Smooth == 0 {
		return
	}
	outward := -1.0
	if f.Corners[2].Minus(f.Corners[0]).Cross(f.Corners[3].Minus(f.Corners[1])) < 0 {
		outward = 1
	}
	for i := range uint16(4) {
		if f.Smooth>>i&1 == 0 {
			continue
		}
		j, rim := (i+1)%4, uint16(len(b.Vertices))
		way, _ := f.Corners[i].Heading(f.Corners[j])
		b.add(f.Corners[j].Offset(way, 0, outward), paint.Colour{})
		b.add(f.Corners[i].Offset(way, 0, outward), paint.Colour{})
		b.quad(first+i, first+j, rim, rim+1)
	}
}

// Image implements [paint.Pen].
func (c *Canvas) Image(t *paint.Texture, from, to, low, high paint.Point) {
	c.tinted(t, from, to, low, high, paint.RGB(0xffffff))
}

func (c *Canvas) tinted(t *paint.Texture, from, to, low, high paint.Point, tint paint.Colour) {
	b, first := c.batch(t, 4)
	places, texels := [2]paint.Point{low, high}, [2]paint.Point{from, to}
	for _, corner := range [4][2]int{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
		b.add(paint.Pt(places[corner[0]].X, places[corner[1]].Y), tint)
		v := &b.Vertices[len(b.Vertices)-1]
		v.U, v.V = float32(texels[corner[0]].X), float32(texels[corner[1]].Y)
	}
	b.quad(first, first+1, first+2, first+3)
}
