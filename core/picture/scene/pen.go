package scene

import "math"

// A Pen draws the shapes of which a cave system is made. A Canvas is one.
type Pen interface {
	Line(a, b Point, width float64, colour Colour)
	Box(centre, half Point, radius float64, colour Colour)
	Triangle(corners [3]Point, colour Colour)
	// Label centres text on a point, smaller than size if it would be wider than room.
	Label(centre Point, text string, size, room float64, colour Colour)
}

func disc(pen Pen, centre Point, radius float64, colour Colour) {
	pen.Box(centre, pt(radius, radius), radius, colour)
}

func ring(pen Pen, centre Point, radius, width float64, colour Colour) {
	const segments = 28
	on := func(i int) Point {
		y, x := math.Sincos(2 * math.Pi * float64(i) / segments)
		return plus(centre, pt(radius*x, radius*y))
	}
	for i := range segments {
		pen.Line(on(i), on(i+1), width, colour)
	}
}

// heading returns the unit vector from a to b, and their distance.
func heading(a, b Point) (Point, float64) {
	length := max(math.Hypot(b.X-a.X, b.Y-a.Y), 1e-9)
	return pt((b.X-a.X)/length, (b.Y-a.Y)/length), length
}

// offset returns p moved ahead in a direction, and aside to its right.
func offset(p, direction Point, ahead, aside float64) Point {
	return pt(p.X+direction.X*ahead-direction.Y*aside, p.Y+direction.Y*ahead+direction.X*aside)
}

func arrowhead(pen Pen, tip, direction Point, size float64, colour Colour) {
	pen.Triangle([3]Point{tip, offset(tip, direction, -size, size/2), offset(tip, direction, -size, -size/2)}, colour)
}

// badge draws a short label on a disc with a rim.
func badge(pen Pen, centre Point, radius float64, text string, fill, rim Colour) {
	disc(pen, centre, radius*1.16, rim)
	disc(pen, centre, radius, fill)
	pen.Label(centre, text, radius*1.3, radius*1.65, rim)
}

// target rings a place so that it stands out from any ground.
func target(pen Pen, centre Point, radius, unit float64, colour, rim Colour) {
	ring(pen, centre, radius, 5.5*unit, rim)
	ring(pen, centre, radius, 2.5*unit, colour)
}
