package inputs

import (
	"math/rand/v2"
	"slices"

	"daytwelve/core/hill"
)

// A random hill is a winding trail that climbs from S to E, with level stretches
// and drops, and ground around it that offers short cuts, traps and near misses.

type plot struct {
	*rand.Rand
	width, height int
	cells         []byte // 0 until it is given a letter
}

func (hills) random(r *rand.Rand, scale float64) string {
	area := 32 + int((smallHill-32)*scale*scale)
	height := 1 + r.IntN(2+int(13*scale))
	width := area / height
	if r.IntN(6) == 0 {
		width, height = height, width
	}
	p := plot{r, width, height, make([]byte, width*height)}
	trail := p.wander(28 + r.IntN(1+area/2))
	if len(trail) < 26 {
		return ""
	}
	p.climb(trail)
	p.fill()
	p.cells[trail[0]] = 'S'
	p.cells[trail[len(trail)-1]] = 'E'
	var rows []string
	for row := range slices.Chunk(p.cells, width) {
		rows = append(rows, string(row))
	}
	return joinLines(rows)
}

func (p *plot) neighbours(cell int, keep func(letter byte) bool) (cells []int) {
	for _, d := range hill.Directions {
		x, y := cell%p.width+d.DX, cell/p.width+d.DY
		if x >= 0 && x < p.width && y >= 0 && y < p.height && keep(p.cells[y*p.width+x]) {
			cells = append(cells, y*p.width+x)
		}
	}
	return cells
}

func isBare(letter byte) bool { return letter == 0 }

// wander returns a trail of up to n cells that never meets itself. It backs out of dead ends.
func (p *plot) wander(n int) []int {
	start := p.IntN(p.height) * p.width
	if p.IntN(3) == 0 {
		start += p.IntN(p.width)
	}
	trail, longest := []int{start}, []int{start}
	p.cells[start] = hill.Lowest
	for len(trail) > 0 && len(trail) < n {
		next := p.neighbours(trail[len(trail)-1], isBare)
		if next == nil {
			trail = trail[:len(trail)-1]
			continue
		}
		// Of two choices the tighter is taken, which keeps the rest of the map in one piece.
		cell, other := next[p.IntN(len(next))], next[p.IntN(len(next))]
		if len(p.neighbours(other, isBare)) < len(p.neighbours(cell, isBare)) {
			cell = other
		}
		p.cells[cell] = hill.Lowest
		trail = append(trail, cell)
		if len(trail) > len(longest) {
			longest = slices.Clone(trail)
		}
	}
	clear(p.cells)
	return longest
}

// climb gives heights to the trail. Its steps beyond the 25 that must rise are
// spent on level ground, mostly at the foot and the top, and on drops.
func (p *plot) climb(trail []int) {
	height, spare := byte(hill.Lowest), len(trail)-26
	drops := p.IntN(2) == 0
	p.cells[trail[0]] = height
	for i, cell := range trail[1:] {
		drop := min(1+p.IntN(4), int(height-hill.Lowest))
		resting := p.IntN(len(trail)-i) < spare || (i == 0 || height == hill.Highest-1) && p.IntN(2) == 0
		switch {
		case height < hill.Highest && (spare == 0 || !resting || height == hill.Highest-1 && spare == 1):
			height++
		case drops && drop < spare && p.IntN(3) == 0:
			height -= byte(drop)
			spare -= drop + 1
		default:
			spare--
		}
		p.cells[cell] = height
	}
}

// fill spreads outward from the trail. A cell takes after a neighbour, or is a pit, a wall or anything.
func (p *plot) fill() {
	rough, spread := p.Float64()*p.Float64(), p.IntN(3)
	for slices.Contains(p.cells, 0) {
		for _, cell := range p.Perm(len(p.cells)) {
			known := p.neighbours(cell, func(letter byte) bool { return !isBare(letter) })
			if p.cells[cell] != 0 || known == nil {
				continue
			}
			height := int(p.cells[known[p.IntN(len(known))]]) + p.IntN(2*spread+1) - spread
			if p.Float64() < rough {
				height = []int{hill.Lowest, hill.Lowest, hill.Highest, hill.Lowest + p.IntN(26)}[p.IntN(4)]
			}
			p.cells[cell] = byte(min(max(height, hill.Lowest), hill.Highest))
		}
	}
}
