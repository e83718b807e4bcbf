package scene

import (
	"cmp"
	"math"
	"slices"

	"daytwelve/core/picture/paint"
)

// Traffic is how many finished paths use each passage: so far, during a search,
// or else in all. The busiest tunnel has a strand for each path while they are
// few, and then one more for each doubling or so; the others have their share.
type traffic struct {
	paths    []float64
	busiest  float64
	strands  float64 // in the busiest
	fullness float64 // from 0 with no paths to 1 with very many
	strength float32 // of the light, which dims under a marked walk
}

const (
	mostStrands = 12
	allStrands  = 600 // at most, in a whole picture
	manyPaths   = 4000
)

func (c *chart) traffic() traffic {
	t, marks := traffic{strength: 1}, &c.view.Marks
	switch {
	case marks.Kind == "search" && len(marks.Through) == len(c.Passages):
		for _, paths := range marks.Through {
			t.paths = append(t.paths, float64(paths))
		}
	case len(c.Usage) == len(c.Passages):
		for _, share := range c.Usage {
			t.paths = append(t.paths, float64(share)*cmp.Or(c.Paths, manyPaths))
		}
	}
	if len(t.paths) > 0 {
		t.busiest = slices.Max(t.paths)
	}
	t.fullness = ramp(math.Log1p(t.busiest), 0, math.Log(manyPaths))
	t.strands = min(t.busiest, between(5, mostStrands, t.fullness), max(allStrands/float64(len(c.Passages)), 2))
	t.fullness = math.Sqrt(t.fullness)
	if len(marks.Walk) > 0 && marks.Kind != "search" {
		t.strength = 0.3
	}
	return t
}

// share returns a passage's paths, against the busiest's.
func (t traffic) share(passage int) float64 {
	if t.busiest == 0 {
		return 0
	}
	return t.paths[passage] / t.busiest
}

// heat returns how brightly a passage shines, from 0 to 1.
func (t traffic) heat(passage int) float32 {
	return float32(t.share(passage) * between(0.55, 1, t.fullness*t.fullness))
}

// drawStrands fills a tunnel, some pixels wide, with light and with strands that wind round each other.
func (c *chart) drawStrands(pen paint.Pen, t traffic, passage int, line []point, width float64) {
	share := t.share(passage)
	if share == 0 {
		return
	}
	heat := t.heat(passage)
	pen.Stroke(paint.Even(line, c.theme.spill*width), c.theme.spill*width, c.theme.glow.At(0.8*heat).Faded((0.25+0.55*heat)*t.strength))
	sides := make([]point, len(line))
	for i, at := range line {
		sides[i] = paint.Mitre(line[max(i-1, 0)], at, line[min(i+1, len(line)-1)]).Times(width / 2)
	}
	knots, thickness := make([]paint.Knot, len(line)), clamp(0.045*c.k, 0.7, 1.2*c.to.unit)*between(1.6, 1, t.fullness)
	for strand := range max(int(math.Round(share*t.strands)), 1) {
		seed := passage*mostStrands + strand
		phase, twist, lane := math.Pi*chance(seed, 0), 0.45+0.18*chance(seed, 1), chance(seed, 2)
		for i, at := range line {
			aside := 0.3*lane + 0.55*math.Sin(phase+twist*float64(i))
			knots[i] = paint.Knot{Point: at.Plus(sides[i].Times(aside)), Width: thickness}
		}
		pen.Stroke(knots, 1, c.theme.strand.At(0.9*heat+0.22*float32(chance(seed, 3))).Faded(0.85*t.strength))
	}
}

// drawLines draws the passages of a system too large or too far off for tunnels.
func (c *chart) drawLines(pen paint.Pen, t traffic) {
	drawn := c.distinctLines()
	for i, p := range c.Passages {
		share, ink := t.share(i), c.theme.wall
		if share > 0 {
			ink = ink.Mix(c.theme.strand.At(0.5), float32(0.25+0.75*share)*t.strength)
		}
		if c.pointedAt(i) && (drawn[i] || c.view.Cursor.Kind == "passage") {
			ink = c.theme.ink
		} else if !drawn[i] {
			continue
		}
		width := max(between(0.12, 0.5, share)*c.k, 0.75) * c.thinning
		if p[0] == p[1] {
			paint.Ring(pen, c.loopCentre(p[0]), loopRadius*c.k, width, ink)
		} else {
			pen.Line(c.at(p[0]), c.at(p[1]), width, ink)
		}
	}
}

// distinctLines leaves out the passages of a hub that lie on top of each other:
// of those that leave it in nearly one direction, only the longest is drawn.
func (c *chart) distinctLines() []bool {
	const hubDegree, fanGap = 300, 9 // CSS pixels between directions, at the edge of the pane
	type direction struct{ hub, angle int32 }
	drawn, longest := make([]bool, len(c.Passages)), map[direction]int{}
	length := func(i int) float64 { return c.places[c.Passages[i][0]].Minus(c.places[c.Passages[i][1]]).Length() }
	for i, p := range c.Passages {
		if c.degrees[p[0]] < c.degrees[p[1]] {
			p[0], p[1] = p[1], p[0]
		}
		if c.degrees[p[0]] < hubDegree {
			drawn[i] = true
			continue
		}
		way := c.at(p[1]).Minus(c.at(p[0]))
		radius := c.at(p[0]).Minus(c.to.centre()).Length() + min(c.to.size().X, c.to.size().Y)/2
		d := direction{p[0], int32(math.Atan2(way.Y, way.X) * radius / (fanGap * c.to.unit))}
		if other, ok := longest[d]; !ok || length(i) > length(other) {
			longest[d] = i
		}
	}
	for _, i := range longest {
		drawn[i] = true
	}
	return drawn
}
