package layout

import (
	"math"
	"slices"

	"daytwelve/core/caves"
	"daytwelve/core/work"
)

// separate moves each cave that overlaps an earlier one to the nearest free
// place on a spiral, and then start and end to either side of all the rest.
func (g *graph) separate(points []Point, watch work.Watch) error {
	const gap, goldenAngle = 0.5, 2.399963
	size := 2*slices.Max(g.radius) + gap
	type square struct{ x, y int32 }
	squareOf := func(p Point) square { return square{int32(math.Floor(p.X / size)), int32(math.Floor(p.Y / size))} }
	placed, tried := map[square][]int{}, map[square]int{}
	overlaps := func(cave int, p Point) bool {
		s := squareOf(p)
		for i := range int32(9) {
			for _, other := range placed[square{s.x + i%3 - 1, s.y + i/3 - 1}] {
				if p.Minus(points[other]).Length() < g.radius[cave]+g.radius[other]+gap {
					return true
				}
			}
		}
		return false
	}

	for cave := caves.End + 1; cave < len(points); cave++ {
		if cave%64 == 0 {
			if err := watch.Report(float64(cave) / float64(len(points))); err != nil {
				return err
			}
		}
		wanted := points[cave]
		// Caves that want the same square go on along the same spiral, in longer
		// strides the longer that it stays blocked.
		for crowd, blocked := squareOf(wanted), 0; overlaps(cave, points[cave]); blocked++ {
			tried[crowd] += 1 + blocked/32*(tried[crowd]/64)
			turn := float64(tried[crowd])
			points[cave] = pt(wanted.X+math.Sqrt(turn)*math.Cos(turn*goldenAngle), wanted.Y+math.Sqrt(turn)*math.Sin(turn*goldenAngle))
		}
		placed[squareOf(points[cave])] = append(placed[squareOf(points[cave])], cave)
	}

	start, end := &points[caves.Start], &points[caves.End]
	for cave := caves.End + 1; cave < len(points); cave++ {
		start.X = min(start.X, points[cave].X-g.radius[cave]-g.radius[caves.Start])
		end.X = max(end.X, points[cave].X+g.radius[cave]+g.radius[caves.End])
	}
	return nil
}
