package mesh

import (
	"math"

	"daytwelve/core/picture/paint"
)

// Fill implements [paint.Pen].
func (c *Canvas) Fill(outline []paint.Point, blur float64, colour paint.Colour) {
	c.Border(outline, 0, blur, colour)
}

// Border implements [paint.Pen]. Each corner has three vertices: at the outside of
// the rim, at its inside, and at the depth or, if that is 0, in the middle.
func (c *Canvas) Border(outline []paint.Point, depth, blur float64, colour paint.Colour) {
	low, high := paint.Bounds(outline)
	if c.outside(low, high, blur) {
		return
	}
	n, middle, area := len(outline), paint.Point{}, 0.0
	for i, p := range outline {
		middle = middle.Plus(p.Times(1 / float64(n)))
		area += p.Cross(outline[(i+1)%n])
	}
	b, first := c.batch(nil, 3*n)
	for i, p := range outline {
		in := paint.Mitre(outline[(i+n-1)%n], p, outline[(i+1)%n]).Times(math.Copysign(1, area))
		b.add(p.Minus(in.Times(blur/2)), paint.Colour{})
		b.add(p.Plus(in.Times(blur/2)), colour)
		here, next := first+uint16(3*i), first+uint16((3*i+3)%(3*n))
		if blur > 0 {
			b.quad(here+1, here, next, next+1)
		}
		if depth > 0 {
			b.add(p.Plus(in.Times(depth)), colour)
			b.quad(here+2, here+1, next+1, next+2)
		} else {
			b.add(middle, colour)
			b.Indices = append(b.Indices, here+2, here+1, next+1)
		}
	}
}

// A profile is what lies across a line, and how many vertices that takes.
type profile uint16

const (
	faint  profile = 3 // two rims: a line no wider than its blur is fainter instead of thinner
	solid  profile = 4 // a core between them
	hollow profile = 6 // a core with a gap in it
)

// Stroke implements [paint.Pen].
func (c *Canvas) Stroke(line []paint.Knot, blur float64, colour paint.Colour) {
	across := faint
	for _, k := range line {
		if k.Hollow > 0 {
			across = hollow
		} else if k.Width > blur*1.25 {
			across = max(across, solid)
		}
	}
	n, joined := uint16(across), false // the last vertices are those of the knot before
	for i := 1; i < len(line); i++ {
		if c.outside(line[i-1].Point, line[i].Point, line[i].Width+blur) {
			joined = false
			continue
		}
		b, first := c.batch(nil, 2*int(hollow))
		if !joined || first == 0 {
			b.section(line, i-1, blur, across, colour)
		}
		here := uint16(len(b.Vertices))
		b.section(line, i, blur, across, colour)
		for v := here; v+1 != here+n; v++ {
			if gap, rim := across == hollow && v == here+2, v == here || v+2 == here+n; !gap && (blur > 0 || !rim) {
				b.quad(v-n, v+1-n, v+1, v)
			}
		}
		joined = true
	}
}

// section adds the vertices that lie across a line at a knot.
func (b *Batch) section(line []paint.Knot, i int, blur float64, across profile, colour paint.Colour) {
	k := line[i]
	side := paint.Mitre(line[max(i-1, 0)].Point, k.Point, line[min(i+1, len(line)-1)].Point)
	core := (k.Width - blur) / 2
	if core < 0 {
		core, colour = 0, colour.Faded(float32(k.Width/blur))
	}
	b.add(k.Minus(side.Times(core+blur)), paint.Colour{})
	if across == faint {
		b.add(k.Point, colour)
	} else {
		b.add(k.Minus(side.Times(core)), colour)
		if across == hollow {
			b.add(k.Minus(side.Times(k.Hollow/2)), colour)
			b.add(k.Plus(side.Times(k.Hollow/2)), colour)
		}
		b.add(k.Plus(side.Times(core)), colour)
	}
	b.add(k.Plus(side.Times(core+blur)), paint.Colour{})
}

// arc adds to the outline the part of a circle that turns clockwise from a direction.
func (c *Canvas) arc(centre, from paint.Point, radius, turn float64) {
	segments := math.Ceil(turn * math.Sqrt(radius+0.5) / 1.1)
	sin, cos := math.Sincos(turn / segments)
	for range int(segments) + 1 {
		c.outline = append(c.outline, centre.Plus(from.Times(radius)))
		from = paint.Point{}.Offset(from, cos, sin)
	}
}

// Line implements [paint.Pen].
func (c *Canvas) Line(a, b paint.Point, width float64, colour paint.Colour) {
	way, length := a.Heading(b)
	switch {
	case c.outside(a, b, width+1):
	case length < 1e-3:
		paint.Disc(c, a, width/2, colour)
	case width < 0.8: // a hairline, of which there may be 100,000
		batch, first := c.batch(nil, 4)
		for _, p := range [4]paint.Point{a.Offset(way, 0, -0.5), b.Offset(way, 0, -0.5), b.Offset(way, 0, 0.5), a.Offset(way, 0, 0.5)} {
			batch.add(p, colour.Faded(float32(width)))
		}
		batch.quad(first, first+1, first+2, first+3)
	case width < 2: // its ends are too small to look round
		c.Stroke([]paint.Knot{{Point: a.Offset(way, -width/2, 0), Width: width}, {Point: b.Offset(way, width/2, 0), Width: width}}, 1, colour)
	default:
		c.outline = c.outline[:0]
		c.arc(a, paint.Pt(-way.Y, way.X), width/2, math.Pi)
		c.arc(b, paint.Pt(way.Y, -way.X), width/2, math.Pi)
		c.Fill(c.outline, 1, colour)
	}
}

// Box implements [paint.Pen].
func (c *Canvas) Box(centre, half paint.Point, radius float64, colour paint.Colour) {
	switch {
	case c.outside(centre, centre, half.X+half.Y+1):
	case half.X < 1.5:
		paint.Rect(c, centre.Minus(half), centre.Plus(half), colour)
	default:
		c.outline = c.outline[:0]
		// Arcs that touched would leave the outline without a direction there.
		radius = min(radius, half.X-0.01, half.Y-0.01)
		for _, from := range [4]paint.Point{{X: -1}, {Y: -1}, {X: 1}, {Y: 1}} {
			corner := paint.Pt((from.X-from.Y)*(half.X-radius), (from.X+from.Y)*(half.Y-radius))
			c.arc(centre.Plus(corner), from, radius, math.Pi/2)
		}
		c.Fill(c.outline, 1, colour)
	}
}
