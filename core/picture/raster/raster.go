// Package raster fills the triangles of package mesh as a GPU would, for
// exports, the command line and tests. It is the app's own, and may change.
//
// A pixel belongs to a triangle if its centre does, so triangles that share an
// edge neither overlap nor leave a seam; a rasteriser that measures coverage
// would show one along each. Colours change linearly across a triangle, so a row
// of it is a start and a step.
package raster

import (
	"encoding/binary"
	"image"
	"math"

	"daytwelve/core/picture/mesh"
	"daytwelve/core/picture/paint"
)

// Draw replaces what dst holds, from the origin, with batches over a background.
func Draw(dst *image.RGBA, background paint.Colour, batches []mesh.Batch) {
	c := background.Bytes()
	repeat(dst.Pix, binary.LittleEndian.Uint32([]byte{c.R, c.G, c.B, c.A}))
	for _, b := range batches {
		t := triangle{dst: dst, clip: b.Clip.Intersect(dst.Rect), texture: b.Texture}
		for i := b.Indices; len(i) >= 3; i = i[3:] {
			t.fill(&b.Vertices[i[0]], &b.Vertices[i[1]], &b.Vertices[i[2]])
		}
	}
}

// The quantities that change across a triangle.
const (
	red = iota
	green
	blue
	alpha
	texelX
	texelY
	quantities
)

type values [quantities]float64

func valuesOf(v *mesh.Vertex) values {
	return values{float64(v.R), float64(v.G), float64(v.B), float64(v.A), float64(v.U), float64(v.V)}
}

type triangle struct {
	dst     *image.RGBA
	clip    image.Rectangle
	texture *paint.Texture

	origin, across, down values // at the centre of pixel 0, 0, and the change with each pixel
	step                 lanes  // across, of the colour
	opaque, plain        bool   // plain: of one colour along a row
}

// pixelAt returns the first pixel whose centre is at or past a place, within limits.
func pixelAt(place float64, low, high int) int {
	switch {
	case place > float64(high):
		return high
	case place > float64(low):
		return int(math.Ceil(place - 0.5))
	}
	return low
}

func (t *triangle) fill(a, b, c *mesh.Vertex) {
	if b.Y < a.Y {
		a, b = b, a
	}
	if c.Y < b.Y {
		b, c = c, b
	}
	if b.Y < a.Y {
		a, b = b, a
	}
	top := pixelAt(float64(a.Y), t.clip.Min.Y, t.clip.Max.Y)
	bottom := pixelAt(float64(c.Y), t.clip.Min.Y, t.clip.Max.Y)
	if top == bottom || !t.interpolate(a, b, c) {
		return
	}
	middle := pixelAt(float64(b.Y), top, bottom)
	long := edgeOf(a, c)
	t.rows(top, middle, long, edgeOf(a, b))
	t.rows(middle, bottom, long, edgeOf(b, c))
}

// An edge runs down from x, y. Both of its triangles work it out alike.
type edge struct{ x, y, slope float64 }

func (e edge) at(row int) float64 { return e.x + (float64(row)+0.5-e.y)*e.slope }

func edgeOf(upper, lower *mesh.Vertex) edge {
	slope := (float64(lower.X) - float64(upper.X)) / (float64(lower.Y) - float64(upper.Y))
	return edge{float64(upper.X), float64(upper.Y), slope}
}

func (t *triangle) rows(top, bottom int, one, other edge) {
	for y := top; y < bottom; y++ {
		left := pixelAt(one.at(y), t.clip.Min.X, t.clip.Max.X)
		right := pixelAt(other.at(y), t.clip.Min.X, t.clip.Max.X)
		if right < left {
			left, right = right, left
		}
		if left < right {
			t.span(t.dst.Pix[y*t.dst.Stride+4*left:y*t.dst.Stride+4*right], float64(left), float64(y))
		}
	}
}

// interpolate finds how the quantities change, and reports whether there is any area.
func (t *triangle) interpolate(a, b, c *mesh.Vertex) bool {
	x, y := float64(a.X), float64(a.Y)
	bx, by, cx, cy := float64(b.X)-x, float64(b.Y)-y, float64(c.X)-x, float64(c.Y)-y
	area := bx*cy - cx*by
	if !(math.Abs(area) > 1e-6) {
		return false
	}
	first, second, third, scale := valuesOf(a), valuesOf(b), valuesOf(c), 1/area
	for i := range quantities {
		toB, toC := second[i]-first[i], third[i]-first[i]
		t.across[i] = (toB*cy - toC*by) * scale
		t.down[i] = (toC*bx - toB*cx) * scale
		t.origin[i] = first[i] + t.across[i]*(0.5-x) + t.down[i]*(0.5-y)
	}
	t.opaque = a.A == 1 && b.A == 1 && c.A == 1
	t.step = lanesOf(t.across[red], t.across[green], t.across[blue], t.across[alpha])
	t.plain = t.step == 0
	return true
}
