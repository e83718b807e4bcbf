package count

import "math"

// The cost of the layers is known but for the digits of the counts. Those are
// forecast as if every weight were the mean, and corrected as the layers go by.

// expectedBits returns the bits in a typical count of each layer.
func (l *layers) expectedBits() []float64 {
	small, weights, first := float64(len(l.visits)-1), 0.0, 0.0
	for k, kind := range l.kinds {
		first += float64(kind.fromStart) * float64(kind.size)
		for j, other := range l.kinds {
			pairs := kind.size * other.size
			if j == k {
				pairs -= kind.size
			}
			weights += float64(kind.weights[j]) * float64(pairs)
		}
	}
	mean := max(weights, 1) / max(small*(small-1), 1)
	expected, paths := make([]float64, len(l.visits)), math.Log2(max(first, 1))
	for layer := 1; layer < len(expected); layer++ {
		n := float64(layer)
		expected[layer] = paths - math.Log2(float64(l.length(layer)))
		if l.repeat {
			expected[layer] += math.Log2(1 + mean*n*n/2)
		}
		paths += math.Log2(max((small-n)*mean, 1e-3))
	}
	return expected
}

// forecast returns the cost of the layers from one on, and the most bytes that
// they hold, if their counts have some bits more than expected.
func (l *layers) forecast(from int, extraBits float64) (cost float64, bytes int) {
	for layer := from; layer < len(l.visits); layer++ {
		planes := max(1, int(math.Ceil((l.bits[layer]+extraBits)/float64(l.digit))))
		cost += l.cost(layer, planes)
		bytes = max(bytes, 2*l.bytes(l.widest)+(planes-1)*l.bytes(l.length(layer)+l.length(layer+1)))
	}
	return cost, bytes
}

// cost returns the nanoseconds that a layer takes.
func (l *layers) cost(layer, planes int) float64 {
	kinds := float64(len(l.kinds))
	perVisit := 25 + 4*kinds + kinds*kinds/4
	if l.repeat {
		perVisit *= 1.5
	}
	return float64(planes) * (80 + float64(l.visits[layer])*perVisit)
}
