package raster

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"daytwelve/core/picture/mesh"
	"daytwelve/core/picture/paint"
)

var bounds = image.Rect(0, 0, 200, 40)

// plainly returns the colour of a triangle over grey at the centre of a pixel,
// and how far inside the triangle that is, as its least barycentric weight.
func plainly(v []mesh.Vertex, x, y int) (rgb [3]float64, inside float64) {
	at := func(i int) paint.Point { return paint.Pt(float64(v[i%3].X), float64(v[i%3].Y)) }
	p, area := paint.Pt(float64(x)+0.5, float64(y)+0.5), at(1).Minus(at(0)).Cross(at(2).Minus(at(0)))
	rgb, inside = [3]float64{0.5, 0.5, 0.5}, 1
	for i, corner := range v {
		weight := at(i+1).Minus(p).Cross(at(i+2).Minus(p)) / area
		inside = min(inside, weight)
		for c, value := range [3]float32{corner.R, corner.G, corner.B} {
			rgb[c] += weight * float64(value-0.5*corner.A)
		}
	}
	return rgb, inside
}

func TestTrianglesMatchAPlainOracle(t *testing.T) {
	random, dst := rand.New(rand.NewPCG(1, 2)), image.NewRGBA(bounds)
	extreme := func() float32 { return min(max(2*random.Float32()-0.5, 0), 1) }
	for round := range 300 {
		var corners []mesh.Vertex
		for range 3 {
			a := max(extreme(), float32(round%2))
			corners = append(corners, mesh.Vertex{X: 400*random.Float32() - 100, Y: 80*random.Float32() - 20, R: a * extreme(), G: a * extreme(), B: a * extreme(), A: a})
		}
		clip := image.Rect(3, 2, 190, 60)
		Draw(dst, paint.Colour{R: 0.5, G: 0.5, B: 0.5}, []mesh.Batch{{Clip: clip, Vertices: corners, Indices: []uint16{0, 1, 2}}})
		for i := range bounds.Dx() * bounds.Dy() {
			x, y := i%bounds.Dx(), i/bounds.Dx()
			want, inside := plainly(corners, x, y)
			if inside < 0 || !image.Pt(x, y).In(clip) {
				want = [3]float64{0.5, 0.5, 0.5}
			}
			for c, value := range want {
				if got := dst.Pix[4*i+c]; math.Abs(inside) > 1e-6 && math.Abs(float64(got)-255*value) > 2 {
					t.Fatalf("%v: pixel %d, %d has %d, not %.1f", corners, x, y, got, 255*value)
				}
			}
		}
	}
}

func TestTrianglesThatShareEdgesCoverEachPixelOnce(t *testing.T) {
	random, dst := rand.New(rand.NewPCG(3, 4)), image.NewRGBA(bounds)
	for range 100 {
		// On half pixels, edges go right through the centres of pixels.
		fan := mesh.Batch{Clip: bounds, Indices: []uint16{0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 1}}
		for _, p := range [][2]float32{{float32(random.IntN(400)) / 2, float32(random.IntN(80)) / 2}, {0, 0}, {200, 0}, {200, 40}, {0, 40}} {
			fan.Vertices = append(fan.Vertices, mesh.Vertex{X: p[0], Y: p[1], R: 0.5, A: 0.5})
		}
		Draw(dst, paint.Colour{}, []mesh.Batch{fan})
		for i := 0; i < len(dst.Pix); i += 4 {
			if red := dst.Pix[i]; red < 126 || red > 129 {
				t.Fatalf("around %v, pixel %d has red %d", fan.Vertices[0], i/4, red)
			}
		}
	}
}
