package paint

import (
	"math"
	"strings"
)

// Disc fills a circle.
func Disc(pen Pen, centre Point, radius float64, colour Colour) {
	pen.Box(centre, Pt(radius, radius), radius, colour)
}

// Circle returns points evenly spread round a circle.
func Circle(centre Point, radius float64, points int) []Point {
	circle := make([]Point, points)
	for i := range circle {
		y, x := math.Sincos(2 * math.Pi * float64(i) / float64(points))
		circle[i] = centre.Plus(Pt(radius*x, radius*y))
	}
	return circle
}

// Glow is light that fades from a point to nothing at a radius.
func Glow(pen Pen, centre Point, radius float64, colour Colour) {
	pen.Fill(Circle(centre, radius/2, 14), radius, colour)
}

// Ring draws a circle.
func Ring(pen Pen, centre Point, radius, width float64, colour Colour) {
	circle := Circle(centre, radius, 32)
	pen.Stroke(Even(append(circle, circle[:2]...), width), 1, colour)
}

// Even returns a stroke of one width.
func Even(line []Point, width float64) []Knot {
	knots := make([]Knot, len(line))
	for i, p := range line {
		knots[i] = Knot{Point: p, Width: width}
	}
	return knots
}

// Rect fills a rectangle, with hard edges.
func Rect(pen Pen, low, high Point, colour Colour) {
	pen.Facet(&Facet{Corners: [4]Point{low, {high.X, low.Y}, high, {low.X, high.Y}}, Colours: [4]Colour{colour, colour, colour, colour}})
}

// Arrowhead draws a triangle that points in a direction.
func Arrowhead(pen Pen, tip, direction Point, size float64, colour Colour) {
	pen.Fill([]Point{tip, tip.Offset(direction, -size, size/2), tip.Offset(direction, -size, -size/2)}, 1, colour)
}

// Badge draws a short label on a disc with a rim.
func Badge(pen Pen, centre Point, radius float64, text string, fill, rim Colour) {
	Disc(pen, centre, radius*1.16, rim)
	Disc(pen, centre, radius, fill)
	pen.Label(centre, text, radius*1.3, radius*1.65, rim)
}

// Target rings a place so that it stands out from any ground.
func Target(pen Pen, centre Point, radius, unit float64, colour, rim Colour) {
	Ring(pen, centre, radius, 5.5*unit, rim)
	Ring(pen, centre, radius, 2.5*unit, colour)
}

// TextWidth estimates the width of text. It needs no font, so that every pen
// lays a picture out alike.
func TextWidth(text string, size float64) (width float64) {
	for _, r := range text {
		switch {
		case strings.ContainsRune(" ,.:;·'()Ifijlt", r):
			width += 0.31
		case strings.ContainsRune("mwMW", r):
			width += 0.84
		case 'A' <= r && r <= 'Z':
			width += 0.71
		default:
			width += 0.55
		}
	}
	return width * size
}
