package scene

import (
	"image"
	"math"

	"daytwelve/core/app/wire"
)

// A Vertex is a place in device pixels, a place in a texture, and a
// premultiplied colour by which that is multiplied.
type Vertex struct{ X, Y, U, V, R, G, B, A float32 }

// A Texture is pixels for the GPU. Version changes when they do; its size never does.
type Texture struct {
	Image   *image.RGBA
	Version int
	Smooth  bool // sample between pixels
}

// A Batch is triangles with one texture, or with none.
type Batch struct {
	Texture  *Texture
	Vertices []Vertex
	Indices  []uint16
}

// A Canvas collects batches, to be drawn in order over Background. The zero
// value is ready to use, and reuses its memory from frame to frame.
type Canvas struct {
	Background Colour
	Batches    []Batch

	low, high Point // of the tile being drawn
	glyphs    glyphAtlas
	outline   []Point
}

func (c *Canvas) begin(tile wire.Tile, background Colour) {
	c.Background, c.Batches = background, c.Batches[:0]
	c.low = pt(float64(tile.X), float64(tile.Y))
	c.high = plus(c.low, pt(float64(tile.Width), float64(tile.Height)))
}

// outside reports whether the box between two points, grown by reach, misses the tile.
func (c *Canvas) outside(a, b Point, reach float64) bool {
	return a.X+reach < c.low.X && b.X+reach < c.low.X || a.X-reach > c.high.X && b.X-reach > c.high.X ||
		a.Y+reach < c.low.Y && b.Y+reach < c.low.Y || a.Y-reach > c.high.Y && b.Y-reach > c.high.Y
}

// batch returns a batch with a texture and room for some vertices, and the index
// of the first of them. Indices have 16 bits.
func (c *Canvas) batch(texture *Texture, vertices int) (*Batch, uint16) {
	n := len(c.Batches)
	if n > 0 && c.Batches[n-1].Texture == texture && len(c.Batches[n-1].Vertices)+vertices <= 1<<16 {
		return &c.Batches[n-1], uint16(len(c.Batches[n-1].Vertices))
	}
	if n == cap(c.Batches) {
		c.Batches = append(c.Batches, Batch{})
	}
	c.Batches = c.Batches[:n+1]
	b := &c.Batches[n]
	b.Texture, b.Vertices, b.Indices = texture, b.Vertices[:0], b.Indices[:0]
	return b, 0
}

func (c *Canvas) vertex(p Point, colour Colour) Vertex {
	a := colour.A
	return Vertex{X: float32(p.X - c.low.X), Y: float32(p.Y - c.low.Y), R: colour.R * a, G: colour.G * a, B: colour.B * a, A: a}
}

// quad fills four corners, given in order round it, with hard edges. The colour
// runs from near along the first two to far along the others.
func (c *Canvas) quad(p, q, r, s Point, near, far Colour) {
	b, i := c.batch(nil, 4)
	b.Vertices = append(b.Vertices, c.vertex(p, near), c.vertex(q, near), c.vertex(r, far), c.vertex(s, far))
	b.Indices = append(b.Indices, i, i+1, i+2, i, i+2, i+3)
}

func (c *Canvas) rect(low, high Point, colour Colour) {
	c.quad(low, pt(high.X, low.Y), high, pt(low.X, high.Y), colour, colour)
}

// image draws the part of a texture from one corner to another.
func (c *Canvas) image(t *Texture, from, to, low, high Point, tint Colour) {
	b, i := c.batch(t, 4)
	for _, corner := range [4][2]float64{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
		v := c.vertex(pt(low.X+(high.X-low.X)*corner[0], low.Y+(high.Y-low.Y)*corner[1]), tint)
		v.U, v.V = float32(from.X+(to.X-from.X)*corner[0]), float32(from.Y+(to.Y-from.Y)*corner[1])
		b.Vertices = append(b.Vertices, v)
	}
	b.Indices = append(b.Indices, i, i+1, i+2, i, i+2, i+3)
}

// rounded fills everything within radius of a convex polygon, given clockwise,
// which may be only a line or a point. Its rim fades over one pixel, which is
// far cheaper than having the GPU draw at twice the size.
func (c *Canvas) rounded(corners []Point, radius float64, colour Colour) {
	if radius < 0.5 {
		colour, radius = colour.faded(float32(radius*2)), 0.5
	}
	fineness := min(1.6, 1.1/math.Sqrt(radius)) // radians to a segment
	c.outline = c.outline[:0]                   // a corner, then a direction from it
	for i, p := range corners {
		before, after := corners[(i+len(corners)-1)%len(corners)], corners[(i+1)%len(corners)]
		from, turn := math.Atan2(before.X-p.X, p.Y-before.Y), 2*math.Pi/float64(len(corners))
		if len(corners) > 2 {
			turn = math.Mod(math.Atan2(p.X-after.X, after.Y-p.Y)-from+4*math.Pi, 2*math.Pi)
		}
		segments := math.Ceil(turn / fineness)
		y, x := math.Sincos(from)
		sin, cos := math.Sincos(turn / max(segments, 1))
		for range int(segments) + 1 {
			c.outline = append(c.outline, p, pt(x, y))
			x, y = x*cos-y*sin, x*sin+y*cos
		}
	}

	n := uint16(len(c.outline))
	b, first := c.batch(nil, int(n))
	for i := uint16(0); i < n; i += 2 {
		p, out := c.outline[i], c.outline[i+1]
		b.Vertices = append(b.Vertices,
			c.vertex(pt(p.X+out.X*(radius-0.5), p.Y+out.Y*(radius-0.5)), colour),
			c.vertex(pt(p.X+out.X*(radius+0.5), p.Y+out.Y*(radius+0.5)), Colour{}))
		here, next := first+i, first+(i+2)%n
		b.Indices = append(b.Indices, here, here+1, next+1, here, next+1, next, first, here, next)
	}
}

// Line draws a line with round ends.
func (c *Canvas) Line(a, b Point, width float64, colour Colour) {
	along := pt(b.X-a.X, b.Y-a.Y)
	length := math.Sqrt(along.X*along.X + along.Y*along.Y)
	switch {
	case c.outside(a, b, width+1):
	case length < 1e-6:
		c.rounded([]Point{a}, width/2, colour)
	case width < 0.8:
		// A hairline, of which there may be 100,000.
		x, y, colour := along.Y/length/2, -along.X/length/2, colour.faded(float32(width))
		c.quad(pt(a.X+x, a.Y+y), pt(b.X+x, b.Y+y), pt(b.X-x, b.Y-y), pt(a.X-x, a.Y-y), colour, colour)
	default:
		c.rounded([]Point{a, b}, width/2, colour)
	}
}

// Box draws a rectangle with round corners, around its centre.
func (c *Canvas) Box(centre, half Point, radius float64, colour Colour) {
	x, y := half.X-radius, half.Y-radius
	switch {
	case c.outside(centre, centre, max(half.X, half.Y)+1):
	case half.X < 1.5:
		c.rect(plus(centre, pt(-half.X, -half.Y)), plus(centre, half), colour)
	case y < 1e-6:
		c.Line(plus(centre, pt(-x, 0)), plus(centre, pt(x, 0)), 2*radius, colour)
	default:
		c.rounded([]Point{plus(centre, pt(-x, -y)), plus(centre, pt(x, -y)), plus(centre, pt(x, y)), plus(centre, pt(-x, y))}, radius, colour)
	}
}

// Triangle draws a triangle whose corners are given clockwise.
func (c *Canvas) Triangle(corners [3]Point, colour Colour) { c.rounded(corners[:], 0.5, colour) }
