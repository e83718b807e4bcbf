package count

import "daytwelve/core/work"

// A pass works through the visits of one plane of a layer, from the front or
// from the back, so that two can meet in the middle without knowing where in
// the streams that is.
type pass struct {
	*layers
	now, next   plane
	step        int   // +1 or -1
	at          visit // from the back, the caves not visited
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
		if read += stream[layer-1]; layer < len(stream) {
			write += stream[layer]
		}
		if step < 0 {
			p.read[k], p.write[k] = read-1, write-1
		}
	}
	if step < 0 {
		layer = len(l.visits) - 1 - layer
	}
	p.at.fillLow(&l.sizes, len(l.kinds), int32(layer))
}

func (p *pass) end(finished *pathSums) uint64 {
	addTo(&finished.simple, p.finished.simple[0])
	addTo(&finished.repeating, p.finished.repeating[0])
	finished.simple[1] += p.finished.simple[1]
	finished.repeating[1] += p.finished.repeating[1]
	return p.set
}

// A last is the paths of a visit that end in one kind.
type last struct {
	kind              uint8
	simple, repeating uint64
}

// run does up to most visits.
func (p *pass) run(most int) {
	const mask = maxKinds - 1
	var lasts [maxKinds]last
	var open [maxKinds]uint8 // the kinds with a cave left to visit
	var used visit
	for ; most > 0 && p.left > 0; most-- {
		ins, outs := 0, 0
		for k, n := range p.at[:len(p.kinds)] {
			if p.step < 0 {
				n = p.sizes[k] - n
			}
			used[k] = n
			lasts[ins&mask].kind, open[outs&mask] = uint8(k), uint8(k)
			ins += int(uint32(-n) >> 31)
			outs += int(uint32(n-p.sizes[k]) >> 31)
		}
		p.load(lasts[:ins])
		if p.repeat {
			p.revisit(lasts[:ins], &used)
		}
		p.store(lasts[:ins], open[:outs], &used)
		if p.left--; p.left > 0 {
			p.at.advance(&p.sizes)
		}
	}
}

func (p *pass) load(lasts []last) {
	ending := uint64(0)
	for i := range lasts {
		k := lasts[i].kind & (maxKinds - 1)
		at := p.read[k]
		p.read[k] = at + p.step
		lasts[i].simple = p.now.simple[at]
		ending += lasts[i].simple * p.kinds[k].end
		if p.repeat {
			lasts[i].repeating = p.now.repeating[at]
		}
	}
	addTo(&p.finished.simple, ending)
}

// revisit spends the repeat, on each cave already visited.
func (p *pass) revisit(lasts []last, used *visit) {
	ending := uint64(0)
	for i := range lasts {
		to := &lasts[i]
		k := to.kind & (maxKinds - 1)
		kind := &p.kinds[k]
		ways := simpleWays(lasts, &kind.weights)
		to.repeating += ways*uint64(used[k]) + to.simple*(kind.self-kind.weights[k])
		ending += to.repeating * kind.end
	}
	addTo(&p.finished.repeating, ending)
}

// store steps on to each cave not yet visited.
func (p *pass) store(lasts []last, open []uint8, used *visit) {
	for _, k := range open {
		k &= maxKinds - 1
		simple, repeating := bothWays(lasts, &p.kinds[k].weights)
		fresh, at := uint64(p.sizes[k]-used[k]), p.write[k]
		p.write[k] = at + p.step
		p.next.simple[at] = simple * fresh
		p.set |= simple*fresh | repeating*fresh
		if p.repeat {
			p.next.repeating[at] = repeating * fresh
		}
	}
}

func simpleWays(lasts []last, weights *[maxKinds]uint64) (simple uint64) {
	for i := range lasts {
		simple += lasts[i].simple * weights[lasts[i].kind&(maxKinds-1)]
	}
	return simple
}

func bothWays(lasts []last, weights *[maxKinds]uint64) (simple, repeating uint64) {
	for i := range lasts {
		weight := weights[lasts[i].kind&(maxKinds-1)]
		simple += lasts[i].simple * weight
		repeating += lasts[i].repeating * weight
	}
	return simple, repeating
}
