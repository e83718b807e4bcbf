package examples

import (
	"math"
	"math/rand/v2"

	"daytwelve/core/hill"
)

// RandomHill returns a map like a real input: 41 rows of plains and pits, with
// S on the left and E on top of a spiral mountain. Both parts have a route.
func RandomHill(seed uint64) []byte {
	random := rand.New(rand.NewPCG(seed, 12))
	var m hill.Map
	var solver hill.Solver
	for {
		text := drawHill(random)
		if m.Parse(text) != nil {
			continue
		}
		// A short route means that the spiral has a shortcut.
		if steps, _ := solver.Solve(&m); steps > m.Width+170 {
			return text
		}
	}
}

func drawHill(random *rand.Rand) []byte {
	const height, middle = 41, 20
	width := 80 + random.IntN(80)
	peak := width - 21 - random.IntN(4)

	pit := make([]bool, width*height)
	for range width * height / 52 {
		x, y, radius := random.IntN(width), random.IntN(height), 1+2.2*random.Float64()
		for dy := -3; dy <= 3; dy++ {
			for dx := -3; dx <= 3; dx++ {
				inside := math.Hypot(float64(dx), float64(dy)) < radius+random.Float64()-0.4
				if inside && uint(x+dx) < uint(width) && uint(y+dy) < height {
					pit[(y+dy)*width+x+dx] = true
				}
			}
		}
	}

	spiral := newSpiral(random)
	return draw(width, height, func(x, y int) byte {
		switch level := spiral.level(x-peak, y-middle); {
		case x == 0 && y == middle:
			return 'S'
		case x == peak && y == middle:
			return 'E'
		case x < 2:
			return 'a' + byte(x)
		case level != 0:
			return level
		case pit[y*width+x]:
			return 'a'
		}
		return 'c'
	})
}

// A spiral is a ramp that winds up from d to z, a little out of round.
type spiral struct{ foot, wobble, ripple float64 }

func newSpiral(random *rand.Rand) spiral {
	return spiral{random.Float64(), 2 * math.Pi * random.Float64(), 2 * math.Pi * random.Float64()}
}

// level returns the height at an offset from the peak, or 0 off the mountain.
func (s spiral) level(dx, dy int) byte {
	const radius, band, levelsPerTurn = 18.2, 3.7, 6.6
	if dy == 0 && dx > 0 && dx < 3 {
		return 'z'
	}
	angle := math.Atan2(float64(dy), float64(dx))
	r := math.Hypot(float64(dx), float64(dy)) * (1 + 0.045*math.Sin(3*angle+s.wobble) + 0.03*math.Sin(5*angle+s.ripple))
	around := math.Mod(angle/(2*math.Pi)+s.foot+1, 1)
	turns := math.Floor((radius-r)/band-around) + around
	if turns < 0 {
		return 0
	}
	return byte(min('d'+turns*levelsPerTurn, 'y'))
}
