package scene

// haze returns a colour as it looks at a depth.
func (s *solid) haze(c colour, depth float64) colour {
	beyond := (depth/s.pose.distance - 1) / hazeReach
	if beyond <= 0 {
		return c
	}
	return c.Mix(s.theme.background, float32(thickest*beyond/(beyond+0.5)))
}

// unseen reports whether points are all off one side of the pane.
func (s *solid) unseen(points ...point) bool {
	clip, sides := &s.pane.clip, 0b1111
	for _, p := range points {
		if p.X > float64(clip.Min.X) {
			sides &^= 1
		}
		if p.X < float64(clip.Max.X) {
			sides &^= 2
		}
		if p.Y > float64(clip.Min.Y) {
			sides &^= 4
		}
		if p.Y < float64(clip.Max.Y) {
			sides &^= 8
		}
	}
	return sides != 0
}

// A corner is one of a run's top.
type corner struct {
	x, y, depth float64
	screen      point
	light       float32
}

// drawRun draws the walls of a run that face the eye, and then its top.
func (b *builder) drawRun(r *run, y int) {
	// Runs end in different places in each row, which would leave pinholes between
	// them, so each reaches a little over the row behind it.
	const lap = 0.012
	x0, x1, y0, y1, at := float64(r.from), float64(r.until), float64(y), float64(y+1), &b.eye.at
	if at.y > y0 {
		y0 -= lap
	} else {
		y1 += lap
	}
	corners := [4]corner{{x: x0, y: y0}, {x: x1, y: y0}, {x: x1, y: y1}, {x: x0, y: y1}}
	for i := range corners {
		c := &corners[i]
		c.screen, c.depth = b.eye.project(c.x, c.y, r.height)
		c.light = r.light[i]
		if c.depth <= b.eye.nearest {
			return
		}
	}
	beside := [4]float64{r.north, b.at(r.until, y), r.south, b.at(r.from-1, y)}
	faces := [4]bool{at.y < y0, at.x > x1, at.y > y1, at.x < x0}
	patch := [4]bool{r.patch, b.differs(r.until, y, r.colour), r.patch, b.differs(r.from-1, y, r.colour)}
	var smooth uint8
	for side := range 4 {
		if faces[side] && beside[side] < r.height {
			b.drawWall(r, &corners[side], &corners[(side+1)%4], side, beside[side])
		}
		if beside[side] < r.height || !faces[side] && (beside[side] > r.height || patch[side]) {
			smooth |= 1 << side
		}
	}
	if b.unseen(corners[0].screen, corners[1].screen, corners[2].screen, corners[3].screen) {
		return
	}
	for i := range corners {
		c := &corners[i]
		b.facet.Corners[i], b.facet.Colours[i] = c.screen, r.colour
		if !r.glows {
			b.facet.Colours[i] = b.haze(b.lit(r.colour, c.light), c.depth)
		}
	}
	b.facet.Smooth = smooth
	b.pen.Facet(&b.facet)
}

// lit shades towards the theme's cool shadow, and not towards black.
func (b *builder) lit(c colour, light float32) colour {
	if light >= 1 {
		return c.Lit(light)
	}
	return c.Mix(b.theme.shadow, 1-light)
}

func (b *builder) drawWall(r *run, from, to *corner, side int, foot float64) {
	fromFoot, _ := b.eye.project(from.x, from.y, foot)
	toFoot, _ := b.eye.project(to.x, to.y, foot)
	if b.unseen(from.screen, to.screen, toFoot, fromFoot) {
		return
	}
	const uprights, bottom = 0b1010, 0b0100
	above, below, smooth := r.colour, r.colour, uint8(uprights)
	if foot == b.base {
		above, below, smooth = above.Mix(b.theme.soil, 0.6), b.theme.soil, uprights|bottom
	}
	shade, deeper := wallShade[side], wallFoot*float32(clamp((r.height-foot)/2, 0, 1))
	if r.glows {
		shade, deeper = shade/3, 0
	}
	fromLight, toLight := (1-shade)*(0.4+0.6*from.light), (1-shade)*(0.4+0.6*to.light)
	b.facet.Corners = [4]point{from.screen, to.screen, toFoot, fromFoot}
	b.facet.Colours = [4]colour{
		b.haze(b.lit(above, fromLight), from.depth), b.haze(b.lit(above, toLight), to.depth),
		b.haze(b.lit(below, toLight*(1-deeper)), to.depth), b.haze(b.lit(below, fromLight*(1-deeper)), from.depth),
	}
	b.facet.Smooth = smooth
	b.pen.Facet(&b.facet)
}

// drawShadow draws a soft skirt around the foot of the map, in pieces, since
// some of it may be behind the eye.
func (b *builder) drawShadow() {
	const pieces, darkness = 8, 0.2
	width, depth, spread := float64(b.width), float64(b.depth), -1.1*b.base
	inner := [5]vector{{0, 0, b.base}, {width, 0, b.base}, {width, depth, b.base}, {0, depth, b.base}, {0, 0, b.base}}
	outward := [5]vector{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}, {-1, -1, 0}}
	dense := b.theme.shadow.Faded(darkness)
	b.facet.Colours, b.facet.Smooth = [4]colour{dense, dense, dense.Faded(0), dense.Faded(0)}, 0
	for piece := range 4 * pieces {
		side, seen := piece/pieces, true
		for i, c := range [4]struct{ ahead, out float64 }{{0, 0}, {1, 0}, {1, spread}, {0, spread}} {
			along := (float64(piece%pieces) + c.ahead) / pieces
			v := inner[side].plus(outward[side].times(c.out)).towards(inner[side+1].plus(outward[side+1].times(c.out)), along)
			p, depth := b.eye.project(v.x, v.y, v.z)
			b.facet.Corners[i], seen = p, seen && depth > b.eye.nearest
		}
		if seen {
			b.pen.Facet(&b.facet)
		}
	}
}
