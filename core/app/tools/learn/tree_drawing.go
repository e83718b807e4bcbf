package learn

import (
	"strconv"

	"daytwelve/core/app/wire"
	"daytwelve/core/caves"
	"daytwelve/core/caves/paths"
)

// Sizes in CSS pixels.
const (
	narrowest  = 3  // call that is drawn as a line
	leastKnot  = 7  // radius that can hold a name
	mostKnot   = 15 // radius
	treeMargin = mostKnot + 3
)

// A drawing is a tree at one moment and one size. Calls too narrow to see are drawn
// as an area, which bounds the work of a frame by its size in pixels.
type drawing struct {
	*tree
	moment      paths.Moment
	leaf, level float64 // pixels to each
	radius      float64
	lowest      int32 // depth that has been reached

	branches, crowns, spared, shares pathData
	knots                            []wire.Knot
}

// A place is a call and the left edge of its slice.
type place struct {
	call int32
	left float64
}

func (t *tree) draw(m paths.Moment, width, height float64) *wire.Tree {
	d := drawing{tree: t, moment: m, lowest: t.reach[0]}
	d.leaf, d.level = (width-2*narrowest)/t.leaves[0], (height-2*treeMargin)/float64(max(t.reach[0], 1))
	d.radius = min(0.47*d.leaf, 0.42*d.level, mostKnot)
	if 0.47*d.leaf < leastKnot {
		d.radius = min(leastKnot+2, 0.42*d.level) // only the wider calls are named
	}
	if t.r.Method == paths.Queue && m.Call != paths.None {
		d.lowest = t.r.Calls[m.Call].Depth
	}
	var trail pathData
	if m.Call != paths.None {
		for todo := []place{{0, narrowest}}; len(todo) > 0; {
			todo = d.visit(todo[len(todo)-1], todo[:len(todo)-1])
		}
		for i, p := range d.placesTo(m.Call) {
			d.to(&trail, "ML"[min(i, 1)], p)
		}
	}
	return &wire.Tree{
		Counts: t.counts(m.Taken), Knots: d.knots, Radius: d.radius, Trail: string(trail),
		Branches: string(d.branches), Crowns: string(d.crowns), Spared: string(d.spared), Shares: string(d.shares),
	}
}

// visit draws a call that has been taken, and adds those below it that can be told apart.
func (d *drawing) visit(p place, todo []place) []place {
	width, twin := d.width(p.call), d.r.Twin(p.call)
	if width >= 2*d.radius && d.radius >= leastKnot {
		d.knots = append(d.knots, wire.Knot{X: d.x(p), Y: d.y(d.r.Calls[p.call].Depth), Name: d.s.Name(d.r.Calls[p.call].Cave), Kind: d.kind(p.call)})
	}
	if twin != paths.None {
		d.area(&d.spared, p)
		if d.radius >= leastKnot && d.leaf >= narrowest || p.call == d.moment.Call {
			places := d.placesTo(twin)
			d.share(p, places[len(places)-1])
		}
		return todo
	}
	first, after := d.r.Children(p.call)
	if width < narrowest && first < after {
		if d.recalls[p.call] {
			d.area(&d.spared, p)
		} else {
			d.area(&d.crowns, p)
		}
		return todo
	}
	left, drawn := p.left, -1.0
	for child := first; child < after; child++ {
		next, taken := place{child, left}, int(d.r.Calls[child].Taken)
		left += d.width(child)
		if taken > 0 && taken <= d.moment.Taken && left-drawn >= 1 {
			d.to(&d.branches, 'M', p)
			d.to(&d.branches, 'L', next)
			todo, drawn = append(todo, next), left
		}
	}
	return todo
}

func (d *drawing) kind(call int32) string {
	switch {
	case call == d.moment.Call:
		return "current"
	case d.r.Calls[call].Cave == caves.End:
		return "end"
	case d.r.Twin(call) != paths.None:
		return "recalled"
	}
	return ""
}

// area draws all that lies below a call as a triangle.
func (d *drawing) area(to *pathData, p place) {
	bottom := d.y(min(d.reach[p.call], d.lowest))
	d.to(to, 'M', p)
	to.add('L', p.left, bottom)
	to.add('L', p.left+d.width(p.call), bottom)
}

// share draws a curve that hangs from a recall to its twin.
func (d *drawing) share(from, to place) {
	depth := max(d.r.Calls[from.call].Depth, d.r.Calls[to.call].Depth)
	d.to(&d.shares, 'M', from)
	d.shares.add('Q', (d.x(from)+d.x(to))/2, d.y(depth)+d.level)
	d.to(&d.shares, ' ', to)
}

// placesTo returns the places from start down to a call.
func (d *drawing) placesTo(call int32) (places []place) {
	left := float64(narrowest)
	for _, call := range d.r.Trail(call) {
		if call > 0 {
			for sibling, _ := d.r.Children(d.r.Calls[call].Parent); sibling < call; sibling++ {
				left += d.width(sibling)
			}
		}
		places = append(places, place{call, left})
	}
	return places
}

func (d *drawing) width(call int32) float64 { return d.leaves[call] * d.leaf }
func (d *drawing) x(p place) float64        { return p.left + d.width(p.call)/2 }
func (d *drawing) y(depth int32) float64    { return treeMargin + float64(depth)*d.level }

func (d *drawing) to(o *pathData, command byte, p place) {
	o.add(command, d.x(p), d.y(d.r.Calls[p.call].Depth))
}

// pathData is the d of an SVG path.
type pathData []byte

// add writes numbers as tenths, 125e-1, which is far quicker than formatting a float.
func (o *pathData) add(command byte, x, y float64) {
	*o = append(strconv.AppendInt(append(*o, command), int64(10*x), 10), "e-1 "...)
	*o = append(strconv.AppendInt(*o, int64(10*y), 10), "e-1"...)
}
