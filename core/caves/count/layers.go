package count

import (
	"math/big"
	"math/bits"
	"slices"

	"daytwelve/core/work"
)

// layers counts a dense system. Layer n holds, for each visit of n caves and
// each kind that its last cave may have, the number of paths so far; only two
// layers exist at a time.
//
// Adding a cave of one kind keeps visits in order. So a layer is one stream of
// counts for each last kind, read and written in sequence, and no visit is ever
// looked up. Counts are uint64 until they need more; then they are cut into
// digits, each digit a plane that goes through the same loop.
type layers struct {
	kinds  []kind
	direct uint64
	repeat bool

	visits  []int     // in each layer
	streams [][]int   // for each kind, the length of its stream in layer n+1
	widest  int       // the most counts in a plane
	bits    []float64 // expected in the largest count of each layer
	digit   uint      // bits to which a count may grow and still survive a layer
}

// A plane is one digit of every count in a layer.
type plane struct{ simple, repeating []uint64 }

// newLayers gives errMemory if the piece cannot fit.
func newLayers(f *folded, repeat bool, meter *work.Meter) (*layers, error) {
	kinds, direct, err := kindsOf(f, meter)
	if err != nil {
		return nil, err
	}
	l := &layers{kinds: kinds, direct: direct, repeat: repeat}
	all, growth, self := 1.0, uint64(1), uint64(0)
	for _, kind := range kinds {
		all *= float64(kind.size + 1)
		ways := kind.end
		for _, weight := range kind.weights {
			ways += weight * uint64(kind.size)
		}
		growth, self = max(growth, ways+uint64(len(kinds))*kind.end), max(self, kind.self)
	}
	if all > 1<<32 {
		return nil, errMemory
	}
	l.digit = uint(63 - bits.Len64(growth*(1+growth+self)))
	l.visits = visitsByTotal(kinds, -1)
	for k := range kinds {
		l.streams = append(l.streams, visitsByTotal(kinds, k))
	}
	for layer := 1; layer < len(l.visits); layer++ {
		l.widest = max(l.widest, l.length(layer))
	}
	l.bits = l.expectedBits()
	if _, bytes := l.forecast(1, 0); bytes > memory {
		return nil, errMemory
	}
	return l, nil
}

// length returns the number of counts in a plane of a layer.
func (l *layers) length(layer int) (n int) {
	for _, stream := range l.streams {
		if layer <= len(stream) {
			n += stream[layer-1]
		}
	}
	return n
}

func (l *layers) bytes(length int) int {
	if l.repeat {
		return 16 * length
	}
	return 8 * length
}

func (l *layers) count(meter *work.Meter) (tally, error) {
	now, next := make([]plane, 1), make([]plane, 1)
	now[0].resize(l.widest, l.repeat)
	next[0].resize(l.widest, l.repeat)
	now[0].resize(len(l.kinds), l.repeat)
	top := uint64(0) // every bit that is set in the highest plane
	for k, kind := range l.kinds {
		now[0].simple[k] = kind.fromStart * uint64(kind.size)
		top |= now[0].simple[k]
	}

	var finished []pathSums // for each plane
	ahead := 0.0
	for layer := 1; layer < len(l.visits); layer++ {
		if layer%(1+len(l.visits)/64) == 0 || layer == 1 {
			var bytes int
			ahead, bytes = l.forecast(layer, float64((len(now)-1)*int(l.digit)+bits.Len64(top))-l.bits[layer])
			if bytes > memory {
				return tally{}, errMemory
			}
		}
		now = l.carry(now, top)
		next = append(next, make([]plane, len(now)-len(next))...)
		finished = append(finished, make([]pathSums, len(now)-len(finished))...)
		cost := l.cost(layer, len(now))
		ahead = max(ahead-cost, 0)
		watch, err := meter.Stage(cost, ahead)
		if err != nil {
			return tally{}, err
		}
		for p := range now {
			next[p].resize(l.length(layer+1), l.repeat)
			top, err = l.extend(layer, now[p], next[p], &finished[p], watch, float64(p)/float64(len(now)), 1/float64(len(now)))
			if err != nil {
				return tally{}, err
			}
		}
		now, next = next, now
	}
	return l.total(finished), nil
}

func (p *plane) resize(length int, repeat bool) {
	p.simple = slices.Grow(p.simple[:0], length)[:length]
	if repeat {
		p.repeating = slices.Grow(p.repeating[:0], length)[:length]
	}
}

// carry brings every count down to a digit, adding planes as needed. top has
// every bit that is set in the highest plane.
func (l *layers) carry(planes []plane, top uint64) []plane {
	for p := 0; p+1 < len(planes) || top>>l.digit != 0; p++ {
		if p+1 == len(planes) {
			planes = append(planes, plane{make([]uint64, len(planes[p].simple)), make([]uint64, len(planes[p].repeating))})
		}
		above := l.carryInto(planes[p+1].simple, planes[p].simple) | l.carryInto(planes[p+1].repeating, planes[p].repeating)
		if p+2 == len(planes) {
			top = above
		}
	}
	return planes
}

func (l *layers) carryInto(high, low []uint64) (set uint64) {
	for i, n := range low {
		low[i] = n & (1<<l.digit - 1)
		high[i] += n >> l.digit
		set |= high[i]
	}
	return set
}

// pathSums holds two 128-bit sums of paths that have reached End.
type pathSums struct{ simple, repeating [2]uint64 }

func addTo(sum *[2]uint64, n uint64) {
	sum[0] += n
	if sum[0] < n {
		sum[1]++
	}
}

func wide(sum [2]uint64) *big.Int {
	n := new(big.Int).SetUint64(sum[1])
	return n.Add(n.Lsh(n, 64), new(big.Int).SetUint64(sum[0]))
}

func (l *layers) total(finished []pathSums) tally {
	simple, repeating := new(big.Int), new(big.Int)
	for _, sums := range slices.Backward(finished) {
		simple.Add(simple.Lsh(simple, l.digit), wide(sums.simple))
		repeating.Add(repeating.Lsh(repeating, l.digit), wide(sums.repeating))
	}
	simple.Add(simple, new(big.Int).SetUint64(l.direct))
	if !l.repeat {
		repeating = nil
	}
	return tally{simple, repeating}
}
