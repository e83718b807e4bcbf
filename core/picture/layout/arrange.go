package layout

import (
	"math"

	"daytwelve/core/caves"
	"daytwelve/core/picture/paint"
)

// arrange turns the layout so that end is to the right of start, and scales it
// to make room for the caves.
func (g *graph) arrange(points []Point) {
	origin, axis := points[caves.Start], points[caves.End].Minus(points[caves.Start])
	if axis.Length() < 1e-6 {
		axis = pt(1, 0)
	}
	for i, p := range points {
		p = p.Minus(origin)
		points[i] = pt(axis.Dot(p)/axis.Length(), axis.Cross(p)/axis.Length())
	}
	room := 0.0
	for _, r := range g.radius {
		room += 4 * (r + 1) * (r + 1)
	}
	low, high := paint.Bounds(points)
	scale := max(1.25*math.Sqrt(room/float64(len(points))), math.Sqrt(1.3*room/((high.X-low.X+1)*(high.Y-low.Y+1))))
	// Screens are wider than they are tall.
	stretch := math.Sqrt(min(max(1.9*(high.Y-low.Y)/(high.X-low.X+1e-9), 1), 2))
	for i, p := range points {
		points[i] = pt((p.X-low.X)*scale*stretch, (p.Y-(low.Y+high.Y)/2)*scale/stretch)
	}
	if length, thickness := (high.X-low.X)*scale, thicknessOf(points, 4*scale); length > 7*thickness {
		wind(points, length, thickness, 4*scale)
	}
}

// slicesOf returns, for stretches of a width along x, the lowest and highest y.
func slicesOf(points []Point, width float64) map[int][2]float64 {
	spans := map[int][2]float64{}
	for _, p := range points {
		span, ok := spans[int(p.X/width)]
		if !ok {
			span = [2]float64{p.Y, p.Y}
		}
		spans[int(p.X/width)] = [2]float64{min(span[0], p.Y), max(span[1], p.Y)}
	}
	return spans
}

func thicknessOf(points []Point, width float64) (thickness float64) {
	for _, span := range slicesOf(points, width) {
		thickness = max(thickness, span[1]-span[0])
	}
	return thickness + 7
}

// wind bends a long thin layout into columns that run down and up in turn, so
// that it fills the picture.
func wind(points []Point, length, thickness, width float64) {
	spans := slicesOf(points, width)
	straight := max(math.Sqrt(length*thickness/2.2)-thickness, thickness)
	turn := math.Pi * thickness / 2
	for i, p := range points {
		span := spans[int(p.X/width)]
		side := p.Y - (span[0]+span[1])/2
		column, along := math.Floor(p.X/(straight+turn)), math.Mod(p.X, straight+turn)
		way := 1 - 2*math.Mod(column, 2)
		angle := max(along-straight, 0) / turn * math.Pi
		radius := thickness/2 + side*way
		points[i] = pt(
			(column+0.5)*thickness-radius*math.Cos(angle),
			way*(min(along, straight)-straight/2+radius*math.Sin(angle)))

	}
}
