package oracle

import (
	"math/rand/v2"
	"strings"
)

// RandomHill returns a small map that is awkward on purpose: any shape, smooth
// or rough, with up to three S or three E anywhere.
func RandomHill(random *rand.Rand) string {
	width, height := 1+random.IntN(44), 1+random.IntN(40)
	width = max(width, 3-height)
	peak, slope, rough := point{random.IntN(width), random.IntN(height)}, 0.6+0.4*random.Float64(), 0.3*random.Float64()
	cells := make([]byte, width*height)
	for i := range cells {
		dx, dy := i%width-peak.x, i/width-peak.y
		level := 25 - int(slope*float64(max(dx, -dx)+max(dy, -dy)))
		if random.Float64() < rough {
			level += random.IntN(7) - 3
		}
		cells[i] = 'a' + byte(min(max(level, 0), 25))
	}
	extra := "SE"[random.IntN(2)]
	for range random.IntN(3) * random.IntN(2) {
		cells[random.IntN(len(cells))] = extra
	}
	end := peak.y*width + peak.x
	cells[end], cells[(end+1+random.IntN(len(cells)-1))%len(cells)] = 'E', 'S'

	var text strings.Builder
	for y := range height {
		text.WriteString(string(cells[y*width:][:width]) + "\n")
	}
	return text.String()
}

// RandomCaves returns a system small enough to list, with up to small caves
// besides start and end. It may have self-loops, repeated lines, joined big
// caves, dead ends and parts that are cut off.
func RandomCaves(random *rand.Rand, small int) string {
	names := strings.Fields("start end a b c d e f g h i j k l")[:3+random.IntN(small)]
	names = append(names, strings.Fields("A B C")[:random.IntN(4)]...)
	pick := func() string { return names[random.IntN(len(names))] }
	lines := []string{"start-" + pick(), pick() + "-end"}
	joinBig := random.IntN(4) == 0
	for range len(names)/2 + random.IntN(len(names)+2) {
		if a, b := pick(), pick(); joinBig || !isBig(a) || !isBig(b) {
			lines = append(lines, a+"-"+b)
		}
	}
	random.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
	return strings.Join(lines, "\n") + "\n"
}
