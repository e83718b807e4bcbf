package scene

import (
	"math"
	"slices"

	"daytwelve/core/app/wire"
	"daytwelve/core/caves"
	"daytwelve/core/picture/layout"
)

// graph is a cave system, in the units of its layout.
type graph struct {
	*wire.Picture
	wire.Overlay
	view  wire.View
	theme *theme

	labels    []string
	halves    []Point
	places    []Point // after any dragging
	low, high Point   // before it, so that the view holds still meanwhile
	thinning  float64 // of every passage
}

func newGraph(p *wire.Picture) *graph {
	g := &graph{Picture: p, places: make([]Point, len(p.Names))}
	var corners []Point
	for cave, name := range p.Names {
		if runes := []rune(name); len(runes) > layout.MaxLabel {
			name = string(runes[:layout.MaxLabel-1]) + "…"
		}
		half, place := layout.HalfSize(name, p.Big[cave]), pt(p.Places[cave][0], p.Places[cave][1])
		g.labels, g.halves = append(g.labels, name), append(g.halves, half)
		corners = append(corners, plus(place, pt(half.X+0.6, half.Y+0.6)), plus(place, pt(-half.X-0.6, -half.Y-0.6)))
	}
	for _, passage := range p.Passages {
		if cave := passage[0]; cave == passage[1] {
			corners = append(corners, pt(p.Places[cave][0], p.Places[cave][1]-g.halves[cave].Y-2*loopRadius))
		}
	}
	g.low, g.high = layout.Bounds(corners)
	g.thinning = thinning(p)
	return g
}

// thinning keeps passages apart where there are many in all, or many at one cave.
func thinning(p *wire.Picture) float64 {
	at := make([]float64, len(p.Names))
	for _, passage := range p.Passages {
		at[passage[0]]++
		at[passage[1]]++
	}
	return math.Sqrt(min(1, 2.5*float64(len(at))/float64(len(p.Passages)), max(10/slices.Max(at), 0.25)))
}

func (g *graph) update(o *wire.Overlay, v wire.View) {
	if g.view, g.theme = v, themeOf(v.Dark); o != nil {
		g.Overlay = *o
	}
	for cave, place := range g.Places {
		g.places[cave] = pt(place[0], place[1])
	}
	for _, m := range v.Moved {
		if g.has(m.Cave) && math.Abs(m.X)+math.Abs(m.Y) < 1e6 {
			g.places[m.Cave] = pt(m.X, m.Y)
		}
	}
	if slices.ContainsFunc(slices.Concat(v.Marks.Walk, v.Marks.Step), func(cave int32) bool { return !g.has(cave) }) {
		g.view.Marks = wire.Marks{}
	}
}

func (g *graph) has(cave int32) bool       { return uint(cave) < uint(len(g.places)) }
func (g *graph) bounds() (low, high Point) { return g.low, g.high }
func (g *graph) zoomLimit() float64        { return 48 }

// loopRadius is the size of a passage from a cave to itself.
const loopRadius = 0.8

func (g *graph) loopCentre(cave int32) Point {
	return plus(g.places[cave], pt(0, -g.halves[cave].Y-loopRadius*0.45))
}

func (g *graph) pick(at Point, to lens) wire.Picked {
	picked := wire.Picked{X: at.X, Y: at.Y}
	slack := 6 * to.unit / to.scale
	for cave, place := range slices.Backward(g.places) {
		if half := g.halves[cave]; math.Abs(at.X-place.X) < max(half.X, slack) && math.Abs(at.Y-place.Y) < max(half.Y, slack) {
			picked.Target, picked.Movable = wire.Target{Kind: "cave", Index: int32(cave)}, true
			return picked
		}
	}
	nearest := max(slack, 0.3)
	for i, p := range g.Passages {
		distance := at.Distance(g.places[p[0]], g.places[p[1]])
		if p[0] == p[1] {
			_, distance = heading(at, g.loopCentre(p[0]))
			distance = math.Abs(distance - loopRadius)
		}
		if distance < nearest {
			picked.Target, nearest = wire.Target{Kind: "passage", Index: int32(i)}, distance
		}
	}
	return picked
}

// next goes to the nearest cave in a direction; with no target, to start.
func (g *graph) next(from wire.Target, dx, dy int) (wire.Target, Point) {
	best := int32(caves.Start)
	if from.Kind == "cave" && g.has(from.Index) {
		best = from.Index
		least := math.Inf(1)
		for cave, place := range g.places {
			way, distance := heading(g.places[from.Index], place)
			if ahead := way.X*float64(dx) + way.Y*float64(dy); ahead > 0.3 && distance/ahead/ahead < least {
				best, least = int32(cave), distance/ahead/ahead
			}
		}
	}
	return wire.Target{Kind: "cave", Index: best}, g.places[best]
}

func (g *graph) draw(c *Canvas, to lens) { sketch{g, c, to}.draw() }

func (g *graph) drawLegend(l *legend) {
	th := g.theme
	l.swatch("big", 3, th.big, th.bigEdge)
	l.swatch("small", 6.5, th.small, th.smallEdge)
	switch {
	case g.view.Marks.Kind == "wrong" && g.view.Marks.Position > 0:
		l.line("the step in question", th.route)
	case g.view.Marks.Kind == "search":
		l.swatch("used up", 6.5, th.route, th.route)
		l.line("current path", th.route)
	case len(g.Loop) > 0:
		l.line("endless loop", th.route)
	case len(g.Usage) > 0:
		l.entry(22, "wider: more paths", func(at Point) {
			u := l.unit
			l.Triangle([3]Point{plus(at, pt(-11*u, 0)), plus(at, pt(11*u, -3.5*u)), plus(at, pt(11*u, 3.5*u))}, th.passage)
		})
	}
}

// Sketch draws a cave system with a Pen, at some pixels to a unit of its layout.
// before is first told the size of the picture and its background.
func Sketch(p *wire.Picture, o *wire.Overlay, v wire.View, scale float64, pen Pen, before func(size Point, background Colour)) {
	g := newGraph(p)
	g.update(o, v)
	low, high := layout.Bounds(append(slices.Clone(g.places), g.low, g.high))
	const margin = 2.5
	size := pt((high.X-low.X+2*margin)*scale, (high.Y-low.Y+2*margin)*scale)
	before(size, g.theme.background)
	sketch{g, pen, lens{scale, pt((margin-low.X)*scale, (margin-low.Y)*scale), 1, size}}.draw()
}
