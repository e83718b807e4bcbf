package scene

import (
	"slices"

	"daytwelve/core/app/wire"
	"daytwelve/core/picture/paint"
	"daytwelve/core/words"
)

// A terrain is a map and all that lies on it, which the flat and the 3D view share.
type terrain struct {
	*wire.Picture
	wire.Overlay
	view  wire.View
	theme *theme
	now   moment

	hottest int32
	tiles   tileCache
	blocks  *blocks // made when first needed, as is the story
	story   *story
}

// A moment is how far a search and its route have got.
type moment struct {
	position int     // cells expanded
	wave     float32 // how strongly they are coloured
	walked   float64 // cells of the route
	route    float32 // its opacity
	climbing bool
}

func newTerrain(p *wire.Picture) subject { return &terrain{Picture: p} }

func (t *terrain) update(o *wire.Overlay, v wire.View) {
	before, painted, theme := t.now, t.painting(), t.theme
	t.view, t.theme = v, themeOf(v.Dark)
	if o != nil {
		t.Overlay, t.hottest, t.story = *o, 1, nil
		if !t.fits(o) {
			t.Overlay = wire.Overlay{}
		}
		if len(t.Heat) > 0 {
			t.hottest = max(1, slices.Max(t.Heat))
		}
	}
	t.now = t.moment()
	if o != nil || t.theme != theme || t.now.position != before.position || t.now.wave != before.wave || t.painting() != painted {
		t.tiles.invalidate()
	}
}

func (t *terrain) moment() moment {
	switch position := t.view.Marks.Position; {
	case len(t.Opened) == 0:
		return moment{walked: float64(len(t.Route)), route: 1}
	case t.view.Flight > 0:
		return t.told().at(t.view.Flight)
	default:
		walked := clamp(position-t.Expanded, 0, len(t.Route))
		return moment{min(position, t.Expanded), 1, float64(walked), 1, walked > 0 && walked < len(t.Route)}
	}
}

func (t *terrain) title() string { return t.Title }

func (t *terrain) shape() point {
	if t.view.ThreeD {
		return pt(8, 5)
	}
	return pt(float64(t.Width), float64(t.Height))
}

func (t *terrain) seenFrom(camera wire.Camera, p pane) viewpoint {
	if t.view.ThreeD {
		return newSolid(t, camera, p)
	}
	return newFlat(t, camera, p)
}

// route returns as much of the route as is to be seen.
func (t *terrain) route() []int32 { return t.Route[:int(t.now.walked)] }

// painting reports whether a painted route is to be seen.
func (t *terrain) painting() bool { return len(t.Painted) > 0 && t.now.walked >= 1 }

func (t *terrain) painted(cell int) int { return int(t.Painted[cell>>3] >> (cell & 7) & 1) }

// tint colours a square of cells by how much of the painted route is in it,
// going by a sample along its diagonal.
func (t *terrain) tint(c colour, x, y, side int) colour {
	hits, across, down := 0, min(side, t.Width-x), min(side, t.Height-y)
	samples := min(max(across, down), 64)
	for i := range samples {
		hits += t.painted((y+i%down)*t.Width + x + i%across)
	}
	if hits == 0 {
		return c
	}
	return c.Mix(t.theme.route, 0.4+0.5*float32(hits)/float32(samples))
}

// colour returns the colour of a cell before it is lit. One in the queue glows:
// it is drawn as it is, so that it matches the legend.
func (t *terrain) colour(cell int) (c colour, glows bool) {
	th := t.theme
	ground := th.ground[t.Cells[cell]-'a']
	switch {
	case t.now.wave > 0:
		now, closed := int32(t.now.position), t.Closed[cell]
		if closed != 0 && closed <= now {
			// Age is spread unevenly, so that the newest cells glow as a crest.
			age := float32(now-closed) / float32(max(now, int32(t.Expanded/8), 1))
			return ground.Mix(th.wave.At(1.3*age/(age+0.3)), 0.7*t.now.wave), false
		}
		if opened := t.Opened[cell]; opened >= 0 && opened <= now {
			return ground.Mix(th.frontier, t.now.wave), t.now.wave == 1
		}
	case len(t.Heat) > 0 && t.Heat[cell] < 0:
		return th.background.Mix(th.faint, 0.3), false
	case len(t.Heat) > 0:
		return heat.At(float32(t.Heat[cell]) / float32(t.hottest)), false
	case len(t.Area) > 0 && t.Area[cell] != 0:
		return ground.Mix(th.route, areaTint), false
	}
	return ground, false
}

const areaTint = 0.42

func (t *terrain) legend() (entries []entry) {
	th := t.theme
	switch {
	case t.now.wave > 0.5:
		entries = append(entries,
			rampEntry("expanded long ago", "just now", func(at float32) colour { return th.wave.At(1 - at) }),
			swatchEntry("in the queue", squared, th.frontier, th.frontier))
		if t.view.Flight == 0 {
			entries = append(entries, swatchEntry("next", rounded, th.background, th.ink))
		}
	case len(t.Heat) > 0:
		entries = append(entries, rampEntry("0", words.Plural(int(t.hottest), "step")+" to E", heat.At))
	default:
		entries = append(entries, rampEntry("a", "z", paint.Ramp(th.ground[:]).At))
	}
	if len(t.route()) > 0 {
		entries = append(entries, lineEntry("route", th.route))
	}
	if len(t.Area) > 0 {
		label := "on a shortest route"
		if len(t.Route) == 0 {
			label = "can be reached"
		}
		entries = append(entries, swatchEntry(label, squared, th.ground[2].Mix(th.route, areaTint), th.route))
	}
	if len(t.wrongWalk()) > 0 {
		entries = append(entries, lineEntry("your program", th.wrong))
	}
	if !t.view.ThreeD && t.now.wave == 0 {
		entries = append(entries, entry{after: "cliff", width: 3, sample: func(pen paint.Pen, at point, u float64) {
			pen.Line(at.Plus(pt(0, -5*u)), at.Plus(pt(0, 5*u)), 2*u, th.faint)
		}})
	}
	return entries
}
