package wire

import "iter"

// mostLineSteps is the longest route that is drawn as a line.
const mostLineSteps = 100_000

// PackRoute returns a route over a map of some cells as an Overlay's Route and Painted.
func PackRoute(route iter.Seq[int32], cells int) (line []int32, painted []byte) {
	painted = make([]byte, (cells+7)/8)
	for cell := range route {
		painted[cell>>3] |= 1 << (cell & 7)
		if len(line) <= mostLineSteps {
			line = append(line, cell)
		}
	}
	if len(line) <= mostLineSteps {
		return line, nil
	}
	return line[:1], painted
}
