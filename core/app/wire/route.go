package wire

// mostLineSteps is the longest route that is drawn as a line.
const mostLineSteps = 100_000

// PackRoute returns a route over a map of some cells as an Overlay's Route and Painted.
func PackRoute(route []int32, cells int) (line []int32, painted []byte) {
	if len(route) <= mostLineSteps {
		return route, nil
	}
	painted = make([]byte, (cells+7)/8)
	for _, cell := range route {
		painted[cell>>3] |= 1 << (cell & 7)
	}
	return route[:1], painted
}
