package wire

// Workings are a search's own numbers, for drawing on the cells.
type Workings struct {
	Ways []Way `wire:"bulk"` // oldest first; a later one to a cell replaces the earlier
}

// A Way is how a search reached a cell, from a position of its playback on. A
// Parent or an Estimate is -1 if there is none.
type Way struct{ Position, Cell, Parent, Cost, Estimate int32 }

// StepWorkings are the cell that is being expanded, if any, and what has become
// of its neighbours.
type StepWorkings struct {
	Current []int32
	Offered []int32 // being looked at, or just given a way from it
	Refused []int32 // too steep
}
