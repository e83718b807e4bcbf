package layout

import (
	"math"
	"slices"

	"daytwelve/core/caves"
	"daytwelve/core/work"
)

// A spring wants two caves a distance apart. It pulls on both, or only on the
// first if the second is a landmark standing in for many caves.
type spring struct {
	a, b     int32
	length   float32
	oneSided bool
}

// spread lays out a large system by stochastic descent on its stress (Zheng,
// Pawar and Goodman). Past 200 caves, springs run only to nearby caves and to
// some landmarks, which keeps the work linear.
func (g *graph) spread(watch work.Watch) ([]Point, error) {
	const rounds = 30
	springs, points, longest := g.springs()
	for round := range rounds {
		// The step falls from one that moves the longest spring fully to a slight one.
		step := longest * longest * math.Pow(0.05/(longest*longest), float64(round)/(rounds-1))
		if round%8 == 0 {
			g.random.Shuffle(len(springs), func(i, j int) { springs[i], springs[j] = springs[j], springs[i] })
		}
		for _, s := range springs {
			a, b, length := &points[s.a], &points[s.b], float64(s.length)
			apart := a.Minus(*b)
			move := min(1, step/(length*length)) * (1 - length/(apart.Length()+1e-9)) / 2
			*a = a.Minus(apart.Times(move))
			if !s.oneSided {
				*b = b.Plus(apart.Times(move))
			}
		}
		if err := watch.Report(float64(round) / rounds); err != nil {
			return nil, err
		}
	}
	g.arrange(points)
	return points, nil
}

// springs also returns a first guess at the layout, and the longest spring.
func (g *graph) springs() (springs []spring, points []Point, longest float64) {
	n := len(g.next)
	landmarks := n
	if n > 200 {
		landmarks = 40
	}
	points = make([]Point, n)
	remoteness, from := slices.Repeat([]int32{math.MaxInt32}, n), int32(caves.Start)
	for landmark := range landmarks {
		for cave, steps := range g.stepsFrom(from) {
			remoteness[cave], longest = min(remoteness[cave], steps), max(longest, float64(steps))
			if steps > 1 {
				springs = append(springs, spring{int32(cave), from, float32(steps), landmarks < n})
			}
			// Distances from two pairs of far caves make rough axes.
			if guess := float64(steps)*float64(1-landmark%2*2)/2 + g.random.Float64()/4; landmark < 2 {
				points[cave].X += guess
			} else if landmark < 4 {
				points[cave].Y += guess
			}
		}
		from = int32(slices.Index(remoteness, slices.Max(remoteness)))
	}
	for _, p := range g.passages {
		springs = append(springs, spring{p[0], p[1], 1, false})
		if beyond := g.next[p[1]][g.random.IntN(len(g.next[p[1]]))]; landmarks < n && beyond != p[0] {
			springs = append(springs, spring{p[0], beyond, 1.7, false})
		}
	}
	return springs, points, max(longest, 1)
}

// stepsFrom puts what cannot be reached a little beyond what can.
func (g *graph) stepsFrom(from int32) []int32 {
	steps := caves.Neighbours(g.next).StepsFrom(from)
	farthest := slices.Max(steps)
	for cave := range steps {
		if steps[cave] == caves.Unreached {
			steps[cave] = farthest + 2
		}
	}
	return steps
}
