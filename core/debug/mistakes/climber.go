package mistakes

import "daytwelve/core/hill"

// A climber is the habits of someone's search of a hill. The zero value is a
// correct breadth-first search.
type climber struct {
	next     next
	turns    turns
	marking  marking
	bounds   bounds
	cost     cost
	estimate estimate
	byColumn bool // cells of equal priority go by column first, not by row
	starts   starts
}

// next says which waiting cell is taken.
type next uint8

const (
	oldest     next = iota
	newest          // and it was marked when it joined
	deepest         // the newest, marked when taken: the order of a recursion
	cheapest        // by cost and estimate
	nearestToE      // by estimate alone
)

// turns is an order of hill.Directions. The zero value stands for their own.
type turns [4]uint8

type marking uint8

const (
	whenAllowed marking = iota
	beforeClimbTest
	rowThenColumn // under the digits of both, with nothing between
	columnThenRow
)

type bounds uint8

const (
	wholeMap        bounds = iota
	swapped                // the row is compared with the width, and the column with the height
	swappedAndFatal        // and reading beyond the map is a crash
	notFirst               // row and column
	notLast
)

type cost uint8

const (
	oneAStep cost = iota
	characterCode
	heightFromZero
	heightFromOne
)

type estimate uint8

const (
	noEstimate estimate = iota
	manhattan
	squared
	manhattanPlusHeight
)

// starts says how part 2 deals with its many starts.
type starts uint8

const (
	allAtOnce starts = iota
	backFromE
	oneByOne
	oneByOneKeepingMarks
)

func (c *climber) stepCost(height byte) int32 {
	if c.cost == oneAStep {
		return 1
	}
	return [...]int32{1, int32(height), int32(height - hill.Lowest), int32(height-hill.Lowest) + 1}[c.cost]
}

// guess returns the estimate for a cell that is some way from E.
func (c *climber) guess(dx, dy int, height byte) int {
	distance := max(dx, -dx) + max(dy, -dy)
	return [...]int{0, distance, dx*dx + dy*dy, distance + int(hill.Highest-height)}[c.estimate]
}

// admits reports whether the climber's test of bounds lets a place through.
func (c *climber) admits(m *hill.Map, x, y int) bool {
	low, width, height := 0, m.Width, m.Height
	switch c.bounds {
	case swapped, swappedAndFatal:
		width, height = height, width
	case notFirst:
		low = 1
	case notLast:
		width, height = width-1, height-1
	}
	return x >= low && y >= low && x < width && y < height
}

// joinedDigits returns a number that is the same for two pairs exactly when their
// digits, written one after the other, are.
func joinedDigits(a, b int) int {
	return tenAbove(a)*tenAbove(b) + a*tenAbove(b) + b
}

func tenAbove(n int) int {
	power := 10
	for power <= n {
		power *= 10
	}
	return power
}
