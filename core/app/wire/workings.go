package wire

// Workings are a search's own numbers, for drawing on the cells.
type Workings struct{}

// StepWorkings are what those need to know of one moment.
type StepWorkings struct{}
