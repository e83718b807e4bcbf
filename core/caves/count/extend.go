package count

import (
	"math/bits"

	"daytwelve/core/work"
)

// A pass works through the visits of one plane of a layer, from the front or
// from the back, so that two can meet in the middle without knowing where in
// the streams that is.
type pass struct {
	*layers
	now, next   plane
	step        int   // +1 or -1
	at          visit // from the back, what it has taken are the caves not visited
	left        int   // visits
	read, write [maxKinds]int
	finished    pathSums
	set         uint64 // every bit that is set in what was written
}

// extend turns a plane of a layer into that of the next, adds the paths that
// step to End to finished, and returns every bit that is set in the new plane.
// It reports progress from done to done+share.
func (l *layers) extend(layer int, now, next plane, finished *pathSums, watch work.Watch, done, share float64) (set uint64, err error) {
	const slice = 1 << 13
	visits := l.visits[layer]
	var front pass
	front.begin(l, layer, now, next, +1)
	if visits < 1<<9 || work.Cores(2) == 1 {
		for front.run(slice); front.left > 0 && err == nil; front.run(slice) {
			err = watch.Report(done + share*(1-float64(front.left)/float64(visits)))
		}
		return front.end(finished), err
	}

	halves := [2]*pass{new(pass), new(pass)}
	halves[0].begin(l, layer, now, next, +1)
	halves[1].begin(l, layer, now, next, -1)
	halves[0].left, halves[1].left = visits-visits/2, visits/2
	for halves[0].left > 0 && err == nil {
		work.Together(2, func(i int) { halves[i].run(4 * slice) })
		err = watch.Report(done + share*(1-2*float64(halves[0].left)/float64(visits)))
	}
	return halves[0].end(finished) | halves[1].end(finished), err
}

func (p *pass) begin(l *layers, layer int, now, next plane, step int) {
	p.layers, p.now, p.next, p.step, p.left = l, now, next, step, l.visits[layer]
	read, write := 0, 0
	for k, stream := range l.streams {
		p.read[k], p.write[k] = read, write
		read += stream[layer-1]
		if layer < len(stream) {
			write += stream[layer]
		}
		if step < 0 {
			p.read[k], p.write[k] = read-1, write-1
		}
	}
	if step < 0 {
		layer = len(l.visits) - 1 - layer
	}
	p.at.begin(l.kinds, int32(layer))
}

func (p *pass) end(finished *pathSums) uint64 {
	addTo(&finished.simple, p.finished.simple[0])
	addTo(&finished.repeating, p.finished.repeating[0])
	finished.simple[1] += p.finished.simple[1]
	finished.repeating[1] += p.finished.repeating[1]
	return p.set
}

// A quad holds the paths of a visit that end in each of four kinds. Short loops
// are what costs most in WebAssembly, so the sums go four terms at a time.
type quad struct {
	kind              [4]uint8
	simple, repeating [4]uint64
}

const kindMask = maxKinds - 1

// run does up to most visits.
func (p *pass) run(most int) {
	used, unused := &p.at.taken, &p.at.left
	if p.step < 0 {
		used, unused = unused, used
	}
	var quads [maxKinds / 4]quad
	for ; most > 0 && p.left > 0; most-- {
		lasts := p.load(&quads, used.kinds)
		if p.repeat {
			p.revisit(lasts, used)
		}
		p.store(lasts, unused)
		p.left--
		if p.left > 0 {
			p.at.advance()
		}
	}
}

// load reads the paths that end in some kinds, and pads them with zeros.
func (p *pass) load(quads *[maxKinds / 4]quad, kinds uint32) []quad {
	lasts := quads[:(bits.OnesCount32(kinds)+3)/4]
	tail := &lasts[len(lasts)-1]
	tail.simple[1], tail.simple[2], tail.simple[3] = 0, 0, 0
	tail.repeating[1], tail.repeating[2], tail.repeating[3] = 0, 0, 0
	ending := uint64(0)
	for i := uint(0); kinds != 0; i, kinds = i+1, kinds&(kinds-1) {
		k, q := bits.TrailingZeros32(kinds)&kindMask, &quads[i%maxKinds/4]
		at := p.read[k]
		p.read[k] = at + p.step
		q.kind[i%4], q.simple[i%4] = uint8(k), p.now.simple[at]
		ending += q.simple[i%4] * p.kinds[k].end
		if p.repeat {
			q.repeating[i%4] = p.now.repeating[at]
		}
	}
	addTo(&p.finished.simple, ending)
	return lasts
}

// revisit spends the repeat, on each cave already visited.
func (p *pass) revisit(lasts []quad, used *selection) {
	ending := uint64(0)
	for i, kinds := uint(0), used.kinds; kinds != 0; i, kinds = i+1, kinds&(kinds-1) {
		k := bits.TrailingZeros32(kinds) & kindMask
		kind, to, ways := &p.kinds[k], &lasts[i/4], uint64(0)
		for j := range lasts {
			q := &lasts[j]
			a, b, c, d := q.weights(kind)
			ways += dot(&q.simple, a, b, c, d)
		}
		to.repeating[i%4] += ways*uint64(used.count[k]) + to.simple[i%4]*(kind.self-kind.weights[k])
		ending += to.repeating[i%4] * kind.end
	}
	addTo(&p.finished.repeating, ending)
}

// store steps on to each cave not yet visited.
func (p *pass) store(lasts []quad, unused *selection) {
	for kinds := unused.kinds; kinds != 0; kinds &= kinds - 1 {
		k := bits.TrailingZeros32(kinds) & kindMask
		kind := &p.kinds[k]
		var simple, repeating uint64
		for j := range lasts {
			q := &lasts[j]
			a, b, c, d := q.weights(kind)
			simple += dot(&q.simple, a, b, c, d)
			repeating += dot(&q.repeating, a, b, c, d)
		}
		fresh, at := uint64(unused.count[k]), p.write[k]
		p.write[k] = at + p.step
		p.next.simple[at] = simple * fresh
		p.set |= simple*fresh | repeating*fresh
		if p.repeat {
			p.next.repeating[at] = repeating * fresh
		}
	}
}

func (q *quad) weights(to *kind) (a, b, c, d uint64) {
	w := &to.weights
	return w[q.kind[0]&kindMask], w[q.kind[1]&kindMask], w[q.kind[2]&kindMask], w[q.kind[3]&kindMask]
}

func dot(paths *[4]uint64, a, b, c, d uint64) uint64 {
	return paths[0]*a + paths[1]*b + paths[2]*c + paths[3]*d
}
