package scene

import (
	"cmp"
	"math"
	"slices"

	"daytwelve/core/picture/paint"
)

// A tunnel's measures, in units of the layout.
const (
	loopRadius  = 1.3 // of one from a cave to itself
	narrowest   = 0.5
	widest      = 1.35
	wallWidth   = 0.11
	mouthFlare  = 0.55
	mostWander  = 0.3
	knotSpacing = 1.0
)

// rockLayers are how far each layer of rock reaches from the middle of a tunnel,
// and then how far the narrowest tunnel does.
var rockLayers = [3]float64{1.75, 1.1, 0.05}

func (c *chart) loopCentre(cave int32) point {
	return c.at(cave).Plus(pt(0, -(c.halves[cave].Y+loopRadius*0.7)*c.k))
}

// seed returns a number that a passage has whichever way it is taken.
func (c *chart) seed(a, b int32) int { return int(min(a, b))*len(c.places) + int(max(a, b)) }

// course returns the middle line of a tunnel, which wanders a little, from a to b.
func (c *chart) course(a, b int32) []point {
	if a == b {
		circle := paint.Circle(c.loopCentre(a), loopRadius*c.k, 16)
		return slices.Concat(circle[4:], circle[:5]) // from the bottom
	}
	if a > b {
		line := c.course(b, a)
		slices.Reverse(line)
		return line
	}
	way, length := c.at(a).Heading(c.at(b))
	units, seed := length/c.k, c.seed(a, b)
	line := make([]point, 1+clamp(int(units/knotSpacing), 4, clamp(1200/len(c.Passages), 4, 13)))
	for i := range line {
		t := float64(i) / float64(len(line)-1)
		wander := chance(seed, 0)*math.Sin(math.Pi*t) + 0.8*math.Copysign(1, chance(seed, 1))*math.Sin(2*math.Pi*t)*math.Sin(math.Pi*t)
		line[i] = c.at(a).Offset(way, t*length, wander*mostWander*min(units/8, 1.3)*c.k)
	}
	return line
}

// bore returns a tunnel of some width: rough, and flared where it meets its caves.
func (c *chart) bore(p [2]int32, line []point, width, roughness float64) []paint.Knot {
	knots := make([]paint.Knot, len(line))
	for i, at := range line {
		mouth := min(at.Minus(line[0]).Length()/c.k-c.halves[p[0]].X, at.Minus(line[len(line)-1]).Length()/c.k-c.halves[p[1]].X)
		flare := mouthFlare * c.thinning * ease(mouth, 1.6, -0.2)
		knots[i] = paint.Knot{Point: at, Width: (width + flare + roughness*chance(c.seed(p[0], p[1]), 2+i)) * c.k}
	}
	return knots
}

// under marks the part of a bore that a narrower one is going to cover.
func under(narrower, bore []paint.Knot) []paint.Knot {
	for i := range bore {
		bore[i].Hollow = max(narrower[i].Width-2, 0) // short of the soft edges
	}
	return bore
}

// drawRock draws layers of rock around the whole system, like a hill's contours.
// They are too faint to need smooth edges.
func (c *chart) drawRock(pen paint.Pen) {
	const mostLayered = 60 // passages; more would cover the same ground many times
	for layer, reach := range rockLayers[:len(c.theme.rock)] {
		next := rockLayers[layer+1]
		if len(c.Passages) <= mostLayered {
			for _, p := range c.Passages {
				line := c.course(p[0], p[1])
				pen.Stroke(under(c.bore(p, line, 2*next, 0.16*next), c.bore(p, line, 2*reach, 0.16*reach)), 0, c.theme.rock[layer])
			}
		}
		for cave := range int32(len(c.places)) {
			c.drawAround(pen, cave, reach-0.25, max(next-0.25, ledge), 0, c.theme.rock[layer])
		}
	}
	for cave := range int32(len(c.places)) {
		c.drawAround(pen, cave, ledge+wallWidth, ledge, 1, c.theme.wall)
	}
}

// drawTunnels draws each tunnel whole, the busiest last, so that where two cross
// one plainly passes over the other.
func (c *chart) drawTunnels(pen paint.Pen, t traffic) {
	order := make([]int32, len(c.Passages))
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortFunc(order, func(a, b int32) int { return cmp.Compare(t.share(int(a)), t.share(int(b))) })
	for _, passage := range order {
		i := int(passage)
		p, wall := c.Passages[i], c.theme.wall
		line, width := c.course(p[0], p[1]), between(narrowest, widest, t.share(i)*t.fullness)*c.thinning*c.thinning
		if c.pointedAt(i) {
			wall = c.theme.ink
		} else if heat := t.heat(i); heat > 0 {
			wall = wall.Mix(c.theme.glow.At(0.9*heat), (0.25+0.5*heat)*t.strength)
		}
		inside := c.bore(p, line, width, 0.06)
		pen.Stroke(under(inside, c.bore(p, line, width+2*wallWidth*c.thinning, 0.06)), 1, wall)
		pen.Stroke(inside, 1, c.theme.hollow)
		c.drawStrands(pen, t, i, line, width*c.k)
	}
}

// pointedAt reports whether the cursor is on a passage, or on one of its caves.
func (c *chart) pointedAt(passage int) bool {
	cursor := c.view.Cursor
	return cursor.Kind == "passage" && int(cursor.Index) == passage ||
		cursor.Kind == "cave" && slices.Contains(c.Passages[passage][:], cursor.Index) && len(c.view.Marks.Walk) == 0
}
