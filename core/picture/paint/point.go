package paint

import "math"

// A Point is a place or a direction, with y downward.
type Point struct{ X, Y float64 }

// Pt is short for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Plus returns p+q.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus returns p-q.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns p scaled by k.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

// Towards returns the point that is the share t of the way to q.
func (p Point) Towards(q Point, t float64) Point { return Point{p.X + (q.X-p.X)*t, p.Y + (q.Y-p.Y)*t} }

// Dot returns the dot product.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Cross is positive if q points to the right of p.
func (p Point) Cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// Length returns the distance from the origin.
func (p Point) Length() float64 { return math.Sqrt(p.Dot(p)) }

// Heading returns the unit vector from p to q, and their distance.
func (p Point) Heading(q Point) (Point, float64) {
	way := q.Minus(p)
	length := way.Length() + 1e-9
	return way.Times(1 / length), length
}

// Offset returns p moved ahead in a direction, and aside to its right.
func (p Point) Offset(direction Point, ahead, aside float64) Point {
	return Point{p.X + direction.X*ahead - direction.Y*aside, p.Y + direction.Y*ahead + direction.X*aside}
}

// SquaredDistance returns the square of how far p is from the line between a and b.
func (p Point) SquaredDistance(a, b Point) float64 {
	along, off := b.Minus(a), p.Minus(a)
	reach, whole := off.Dot(along), along.Dot(along)
	switch {
	case reach <= 0:
		return off.Dot(off)
	case reach >= whole:
		off = p.Minus(b)
		return off.Dot(off)
	}
	side := along.Cross(off)
	return side * side / whole
}

// Bounds returns the corners of the box around some points.
func Bounds(points []Point) (low, high Point) {
	low, high = points[0], points[0]
	for _, p := range points {
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}

// Mitre returns how far, and which way, the right side of a line of width 2 lies
// from here, where it turns between two neighbours. At an end, one of them is here.
func Mitre(before, here, after Point) Point {
	const sharpest = 0.45 // keeps a hairpin from growing a spike
	in, _ := before.Heading(here)
	out, _ := here.Heading(after)
	way := in.Plus(out)
	reach := way.Dot(way) / (in.Dot(in) + out.Dot(out) + 1e-9)
	if reach < sharpest {
		reach = sharpest
	}
	return Point{-way.Y / reach, way.X / reach}
}
