package scene

import "math"

// blocks is a map as columns to be drawn in 3D, each of side by side cells. A
// block is the unit of length; x is east, y south and z up.
type blocks struct {
	side, width, depth int
	height             []float64
	light              [][4]float32 // on the corners of a top: north-west, and on clockwise
	tallest, base      float64      // base is the height of the map's underside
	lift               float64      // of a line above the ground
	peaks              []vector     // the highest top in each part of the map
	tops               []top        // only to be reused from frame to frame
}

const (
	mostBlocks  = 12_000
	levelHeight = 0.62 // on a map of realRows
	realRows    = 41
	slabLevels  = 4 // the thickness of the ground under level a
)

// The sun stands east-north-east, so that the mountain's shadow lies along the plain.
const (
	sunX, sunY  = 0.89, -0.45
	sunSlope    = 0.5  // its rise over one block
	penumbra    = 0.34 // the range of slopes over which a shadow fades
	shadowDepth = 0.30
	cornerDepth = 0.075 // darkness for each higher block around a corner
	lightSteps  = 24    // light is rounded, so that more neighbours are drawn as one
)

func newBlocks(t *terrain) *blocks {
	b := &blocks{side: max(1, int(math.Sqrt(float64(len(t.Cells))/mostBlocks)))}
	across := func(cells int) int { return (cells + b.side - 1) / b.side }
	for across(t.Width)*across(t.Height) > mostBlocks {
		b.side += 1 + b.side/8
	}
	b.width, b.depth = across(t.Width), across(t.Height)
	// A small map would be a tower at the scale that suits a real one.
	rise := levelHeight * clamp(float64(min(b.width, b.depth))/realRows, 0.1, 1.6)
	b.base, b.lift = -slabLevels*rise, max(0.7*rise, 0.12)
	for y := range b.depth {
		for x := range b.width {
			height := float64(t.level(x*b.side+b.side/2, y*b.side+b.side/2)) * rise
			b.height, b.tallest = append(b.height, height), max(b.tallest, height)
		}
	}
	for i, z := range b.height {
		x, y := i%b.width, i/b.width
		var light [4]float32
		if x > 0 && b.height[i-1] == z {
			light[0], light[3] = b.light[i-1][1], b.light[i-1][2]
		} else {
			light[0], light[3] = b.lightAt(x, y, z), b.lightAt(x, y+1, z)
		}
		light[1], light[2] = b.lightAt(x+1, y, z), b.lightAt(x+1, y+1, z)
		b.light = append(b.light, light)
	}
	b.findPeaks()
	return b
}

func (b *blocks) findPeaks() {
	const parts = 8 // each way
	var peaks [parts * parts]vector
	for i, z := range b.height {
		x, y := i%b.width, i/b.width
		if peak := &peaks[y*parts/b.depth*parts+x*parts/b.width]; z > peak.z {
			*peak = vector{float64(x) + 0.5, float64(y) + 0.5, z}
		}
	}
	for _, peak := range peaks {
		if peak.z > b.tallest/3 {
			b.peaks = append(b.peaks, peak)
		}
	}
}

func (b *blocks) at(x, y int) float64 {
	if uint(x) >= uint(b.width) || uint(y) >= uint(b.depth) {
		return b.base
	}
	return b.height[y*b.width+x]
}

// under returns the height of the block at a place.
func (b *blocks) under(x, y float64) float64 {
	if x < 0 || y < 0 {
		return b.base
	}
	return b.at(int(x), int(y))
}

// lightAt darkens a corner by the blocks that stand over it, and by the steepest
// ground between it and the sun.
func (b *blocks) lightAt(x, y int, z float64) float32 {
	light, steepest := 1.03, 0.0
	for i := range 4 {
		light -= cornerDepth * clamp(b.at(x-i%2, y-i/2)-z, 0, 1)
	}
	for far := 1.3; z+far*(sunSlope-penumbra/2) < b.tallest && far < 2*realRows; far += 0.5 + far/12 {
		if slope := (b.under(float64(x)+sunX*far, float64(y)+sunY*far) - z) / far; slope > steepest {
			steepest = slope
		}
	}
	light -= shadowDepth * ease(steepest, sunSlope-penumbra/2, sunSlope+penumbra/2)
	return float32(math.Round(light*lightSteps) / lightSteps)
}

// hides reports whether the ground lies between a point and an eye above it.
func (b *blocks) hides(p, eye vector) bool {
	const stride = 0.3
	way := eye.minus(p)
	step := way.times(stride / math.Sqrt(way.dot(way)))
	if step.z <= 0 {
		return false
	}
	for p = p.plus(step); p.z < b.tallest && p.z < eye.z; p = p.plus(step) {
		if b.under(p.x, p.y) > p.z {
			return true
		}
	}
	return false
}

// hit returns where a downward line of sight meets the ground, if it does.
func (b *blocks) hit(eye, way vector) (vector, bool) {
	const stride = 0.01 // downward
	if way.z > -1e-3 {
		return vector{}, false
	}
	step := way.times(stride / -way.z)
	for p := eye.plus(way.times(max((eye.z-b.tallest)/-way.z, 0))); p.z > b.base; p = p.plus(step) {
		if b.under(p.x, p.y) >= p.z {
			return p, true
		}
	}
	return vector{}, false
}
