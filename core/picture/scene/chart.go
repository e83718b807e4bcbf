package scene

import (
	"math"
	"slices"

	"daytwelve/core/app/wire"
	"daytwelve/core/caves"
	"daytwelve/core/picture/paint"
)

// A chart is a cave system drawn as a section through rock: chambers and
// tunnels, lit by the paths that run through them.
type chart struct {
	*system
	fitted fit
	to     plan
	k      float64 // device pixels to a unit
}

// Beyond these, tunnels are plain lines and chambers plain boxes.
const (
	mostTunnels    = 400
	smallestCarved = 3.5 // CSS pixels to a unit
)

func (s *system) seenFrom(camera wire.Camera, p pane) viewpoint {
	c := &chart{system: s, fitted: s.fitTo(p)}
	c.to = c.fitted.seenFrom(camera)
	c.k = c.to.scale
	return c
}

func (c *chart) moved(g gesture) wire.Camera { return c.fitted.moved(c.to.camera, g) }
func (c *chart) at(cave int32) point         { return c.to.screen(c.places[cave]) }
func (c *chart) place(t wire.Target) point   { return c.at(t.Index) }

func (c *chart) draw(pen paint.Pen) {
	traffic := c.traffic()
	if len(c.Passages) <= mostTunnels && c.k >= smallestCarved*c.to.unit {
		c.drawRock(pen)
		c.drawTunnels(pen, traffic)
	} else {
		c.drawLines(pen, traffic)
	}
	if len(c.Loop) == 2 {
		pen.Stroke(paint.Even(c.course(c.Loop[0], c.Loop[1]), max(0.35*c.k, 2)), 1, c.theme.fault)
	}
	steps := c.drawWalk(pen)
	c.drawChambers(pen, traffic)
	c.drawBadges(pen, steps)
	if len(c.Loop) == 2 {
		line := c.course(c.Loop[0], c.Loop[1])
		paint.Badge(pen, line[len(line)/2].Towards(line[(len(line)-1)/2], 0.5), max(0.75*c.k, 9*c.to.unit), "∞", c.theme.fault, c.theme.hollow)
	}
}

func (c *chart) pick(at point) wire.Picked {
	// A dragged cave stays within the box that is fitted, so it cannot be lost.
	in := c.to.world(at)
	picked := wire.Picked{X: clamp(in.X, c.low.X, c.high.X), Y: clamp(in.Y, c.low.Y, c.high.Y)}
	slack := 6 * c.to.unit
	for cave, half := range slices.Backward(c.halves) {
		off := at.Minus(c.at(int32(cave)))
		if math.Abs(off.X) < max(half.X*c.k, slack) && math.Abs(off.Y) < max(half.Y*c.k, slack) {
			picked.Target, picked.Movable, picked.Offset = wire.Target{Kind: "cave", Index: int32(cave)}, true, wire.Pointer(off)
			return picked
		}
	}
	nearest := max(slack, 0.7*c.k*c.thinning)
	for i, p := range c.Passages {
		distance := math.Sqrt(at.SquaredDistance(c.at(p[0]), c.at(p[1])))
		if p[0] == p[1] {
			distance = math.Abs(at.Minus(c.loopCentre(p[0])).Length() - loopRadius*c.k)
		}
		if distance < nearest {
			picked.Target, nearest = wire.Target{Kind: "passage", Index: int32(i)}, distance
		}
	}
	return picked
}

// next goes to the nearest cave in a direction; with no target, to start.
func (c *chart) next(from wire.Target, dx, dy int) wire.Picked {
	best := int32(caves.Start)
	if from.Kind == "cave" && c.has(from.Index) {
		best = from.Index
		least := math.Inf(1)
		for cave := range int32(len(c.places)) {
			way, distance := c.at(from.Index).Heading(c.at(cave))
			if ahead := way.Dot(pt(float64(dx), float64(dy))); ahead > 0.3 && distance/ahead/ahead < least {
				best, least = cave, distance/ahead/ahead
			}
		}
	}
	return wire.Picked{Target: wire.Target{Kind: "cave", Index: best}, Movable: true, X: c.places[best].X, Y: c.places[best].Y}
}

// chance returns a number from -1 to 1 that looks random, and is always the same for a thing.
func chance(thing, which int) float64 {
	h := uint32(thing)*0x9e3779b1 + uint32(which)*0x85ebca6b + 12
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float64(int32(h^h>>16)) / (1 << 31)
}
