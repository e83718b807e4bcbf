package scene

import (
	"slices"

	"daytwelve/core/app/wire"
	"daytwelve/core/words"
)

// A terrain is a map and all that lies on it, which the flat and the 3D view share.
type terrain struct {
	*wire.Picture
	wire.Overlay
	view  wire.View
	theme *theme

	hottest int32
	blocks  *blocks
}

// update reports whether the colour of any cell may have changed.
func (t *terrain) update(o *wire.Overlay, v wire.View) (recoloured bool) {
	recoloured = o != nil || v.Dark != t.view.Dark || v.Marks.Position != t.view.Marks.Position
	t.view, t.theme = v, themeOf(v.Dark)
	if o == nil {
		return recoloured
	}
	t.Overlay, t.hottest = *o, 1
	if len(o.Heat) > 0 {
		t.hottest = max(1, slices.Max(o.Heat))
	}
	return recoloured
}

func (t *terrain) searching() bool { return len(t.Opened) > 0 }

// route returns as much of the route as is to be seen.
func (t *terrain) route() []int32 {
	if t.searching() {
		return t.Route[:clamp(t.view.Marks.Position-t.Expanded, 0, len(t.Route))]
	}
	return t.Route
}

// painting reports whether a painted route is to be seen.
func (t *terrain) painting() bool {
	return len(t.Painted) > 0 && (!t.searching() || t.view.Marks.Position >= t.Steps)
}

func (t *terrain) painted(cell int) int { return int(t.Painted[cell>>3] >> (cell & 7) & 1) }

// paint tints the colour of a square of cells by how much of the painted route
// is in it, going by a sample along its diagonal.
func (t *terrain) paint(colour Colour, x, y, side int) Colour {
	hits, across, down := 0, min(side, t.Width-x), min(side, t.Height-y)
	samples := min(max(across, down), 64)
	for i := range samples {
		hits += t.painted((y+i%down)*t.Width + x + i%across)
	}
	if hits == 0 {
		return colour
	}
	return colour.mix(t.theme.route, 0.4+0.5*float32(hits)/float32(samples))
}

func (t *terrain) has(cell int32) bool { return uint(cell) < uint(len(t.Cells)) }

func (t *terrain) centre(cell int32) Point {
	return pt(float64(int(cell)%t.Width)+0.5, float64(int(cell)/t.Width)+0.5)
}

// level returns the height of a cell from 0 to 25; off the map, of the nearest.
func (t *terrain) level(x, y int) int {
	return int(t.Cells[clamp(y, 0, t.Height-1)*t.Width+clamp(x, 0, t.Width-1)] - 'a')
}

// colour returns the colour of a cell before it is lit.
func (t *terrain) colour(cell int) Colour {
	th := t.theme
	ground := th.ground[t.Cells[cell]-'a']
	switch {
	case t.searching():
		now, closed := int32(min(t.view.Marks.Position, t.Expanded)), t.Closed[cell]
		if closed != 0 && closed <= now {
			// Age is spread unevenly, so that the newest cells glow as a crest.
			age := float32(now-closed) / float32(max(now, int32(t.Expanded/8), 1))
			return th.wave.at(1.3*age/(age+0.3)).mix(ground, 0.3)
		}
		switch opened := t.Opened[cell]; {
		case opened == 0: // one of the starts, of which part 2 has very many
			return ground.mix(th.frontier, 0.5)
		case opened > 0 && opened <= now:
			return th.frontier
		}
	case len(t.Heat) > 0 && t.Heat[cell] < 0:
		return th.background.mix(th.faint, 0.3)
	case len(t.Heat) > 0:
		return th.heat.at(float32(t.Heat[cell]) / float32(t.hottest))
	case len(t.Area) > 0 && t.Area[cell] != 0:
		return ground.mix(th.route, 0.42)
	}
	return ground
}

func (t *terrain) drawLegend(l *legend) {
	th := t.theme
	const shades = 28
	switch {
	case t.searching():
		l.ramp("expanded long ago", "just now", shades, func(i int) Colour { return th.wave.at(1 - float32(i)/(shades-1)) })
		l.swatch("in the queue", 2, th.frontier, th.frontier)
		l.swatch("next", 6.5, th.background, th.ink)
	case len(t.Heat) > 0:
		l.ramp("0", words.Plural(int(t.hottest), "step")+" to E", shades, func(i int) Colour { return th.heat.at(float32(i) / (shades - 1)) })
	default:
		l.ramp("a", "z", len(th.ground), func(i int) Colour { return th.ground[i] })
	}
	if len(t.route()) > 0 {
		l.line("route", th.route)
	}
	if len(t.Area) > 0 {
		label := "on a shortest route"
		if len(t.Route) == 0 {
			label = "can be reached"
		}
		l.swatch(label, 2, th.ground[2].mix(th.route, 0.42), th.route)
	}
	if len(t.wrongWalk()) > 0 {
		l.line("your program", th.wrong)
	}
	if !t.view.ThreeD && !t.searching() {
		l.entry(3, "cliff", func(at Point) { l.Box(at, pt(l.unit, 6*l.unit), l.unit/2, th.faint) })
	}
}

// picked describes the cell at a column and row, if there is one.
func (t *terrain) picked(x, y int) wire.Picked {
	if uint(x) >= uint(t.Width) || uint(y) >= uint(t.Height) {
		return wire.Picked{}
	}
	cell := int32(y*t.Width + x)
	return wire.Picked{Target: wire.Target{Kind: "cell", Index: cell}, Movable: t.marked(cell)}
}

// marked reports whether a cell is an S or an E.
func (t *terrain) marked(cell int32) bool {
	_, start := slices.BinarySearch(t.Starts, cell)
	_, end := slices.BinarySearch(t.Ends, cell)
	return start || end
}

// pickMarker finds the S or E whose marker, drawn at place, covers a point.
func (t *terrain) pickMarker(at Point, radius float64, place func(cell int32) Point) (wire.Picked, bool) {
	for _, cell := range slices.Concat(shown(t.Starts), shown(t.Ends)) {
		if _, distance := heading(at, place(cell)); distance < radius {
			return wire.Picked{Target: wire.Target{Kind: "cell", Index: cell}, Movable: true}, true
		}
	}
	return wire.Picked{}, false
}

// shown limits how many of S or E get a marker.
func shown(cells []int32) []int32 { return cells[:min(len(cells), 500)] }

// neighbour returns the cell beside a target; with no target, the first S.
func (t *terrain) neighbour(from wire.Target, dx, dy int) wire.Target {
	if from.Kind != "cell" || !t.has(from.Index) {
		return wire.Target{Kind: "cell", Index: t.Starts[0]}
	}
	x, y := int(from.Index)%t.Width, int(from.Index)/t.Width
	return t.picked(clamp(x+dx, 0, t.Width-1), clamp(y+dy, 0, t.Height-1)).Target
}
