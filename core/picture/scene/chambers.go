package scene

import (
	"math"
	"slices"

	"daytwelve/core/caves"
	"daytwelve/core/picture/paint"
)

// A chamber's measures, in units of the layout.
const (
	ledge     = 0.3 // of bare floor around its rim
	rimWidth  = 0.1
	labelSize = 1.0
)

// outline returns the edge of a chamber, grown by some units. A small cave is a
// pebble, and a big one is cut like a crystal.
func (c *chart) outline(cave int32, grow float64) []point {
	const crystal = 7 // corners
	pebble := clamp(int(5*math.Sqrt(c.k)), 10, 36)
	half, centre, seed := c.halves[cave], c.at(cave), int(cave)
	corners, turn, swell := pebble, 0.0, 0.0
	if c.Big[cave] {
		corners, turn, swell = crystal, chance(seed, 0), 0.22
	}
	outline := make([]point, corners)
	for i := range outline {
		angle := turn + 2*math.Pi*float64(i)/float64(corners)
		radius := 0.045*math.Sin(2*angle+3*chance(seed, 1)) + 0.04*math.Sin(3*angle+3*chance(seed, 2))
		if c.Big[cave] {
			angle, radius = angle+0.13*chance(seed, 3+i), 0.07*chance(seed, 13+i)
		}
		y, x := math.Sincos(angle)
		radius += half.Y + swell + grow*(1+swell/2)
		outline[i] = centre.Plus(pt(x*radius+clamp(2*x, -1, 1)*(half.X-half.Y), y*radius).Times(c.k))
	}
	return outline
}

// drawAround fills a chamber's outline grown by some units, inside which one grown by fewer is to come.
func (c *chart) drawAround(pen paint.Pen, cave int32, grow, next, blur float64, fill colour) {
	pen.Border(c.outline(cave, grow), 1.2*(grow-next)*c.k+1, blur, fill) // a crystal grows a little faster
}

// colours returns how a cave looks when the marked walk visits it some times.
func (c *chart) colours(cave int32, visits int) chamberColours {
	colours := c.theme.small
	switch {
	case cave <= caves.End:
		colours = c.theme.terminal
	case c.Big[cave]:
		colours = c.theme.big
	case slices.Contains(c.view.Marks.UsedUp, cave):
		colours.floor, colours.ink = c.walkColour(), c.theme.hollow
	}
	if visits > 0 {
		colours.rim = c.walkColour()
	}
	return colours
}

func (c *chart) drawChambers(pen paint.Pen, t traffic) {
	visits, lit := c.visits(), make([]float32, len(c.places))
	for i, p := range c.Passages {
		lit[p[0]], lit[p[1]] = max(lit[p[0]], t.heat(i)), max(lit[p[1]], t.heat(i))
	}
	var labelled []int32
	var speck paint.Facet
	for cave := range int32(len(c.places)) {
		at, half := c.at(cave), c.halves[cave].Times(c.k)
		if c.to.misses(at, 2*half.X) {
			continue
		}
		if c.k < smallestCarved*c.to.unit {
			colours := c.colours(cave, visits[cave])
			drawSpeck(pen, &speck, at, half, colours.rim.Mix(colours.floor, 0.3))
			continue
		}
		c.drawChamber(pen, cave, visits[cave], lit[cave]*t.strength)
		labelled = append(labelled, cave)
	}
	for _, cave := range labelled {
		ink := c.colours(cave, visits[cave]).ink
		pen.Label(c.at(cave).Plus(pt(0, -0.03*c.k)), c.labels[cave], max(labelSize*c.k, min(1.35*c.k, 12*c.to.unit)), (2*c.halves[cave].X-0.45)*c.k, ink)
	}
}

// drawSpeck draws a cave that is too small to have a shape, in as few triangles as will do.
func drawSpeck(pen paint.Pen, f *paint.Facet, at, half point, c colour) {
	const pointlike = 2 // device pixels
	half = pt(max(half.X, 0.8), max(half.Y, 0.8))
	f.Corners = [4]point{at.Minus(half), at.Plus(pt(half.X, -half.Y)), at.Plus(half), at.Plus(pt(-half.X, half.Y))}
	if half.Y < pointlike {
		f.Corners[0].X, f.Corners[1].X = at.X, at.X
	}
	f.Colours = [4]colour{c, c, c, c}
	pen.Facet(f)
}

func (c *chart) drawChamber(pen paint.Pen, cave int32, visits int, light float32) {
	colours := c.colours(cave, visits)
	ring, walk := c.theme.hollow.Mix(c.theme.glow.At(0.6*light), 0.25*light), c.view.Marks.Walk
	if c.view.Marks.Kind == "search" && len(walk) > 0 && walk[len(walk)-1] == cave {
		ring = c.theme.frontier
	} else if cursor := c.view.Cursor; cursor.Kind == "cave" && cursor.Index == cave {
		ring = c.theme.ink
	}
	if len(c.Passages) <= mostTunnels {
		c.drawAround(pen, cave, ledge, 0, 1, ring)
	}
	c.drawAround(pen, cave, 0, -rimWidth, 1, colours.rim)
	pen.Fill(c.outline(cave, -rimWidth), 1, colours.floor)
}
