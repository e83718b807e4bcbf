package trial

// An observation is what a program gave for one part of an input.
type observation struct {
	input string
	part  int
	got   string
}

func mistakeIn(seen []observation) (name, fix string) { return "", "" }

func (t *trial) mistake(part int) (name, fix string) { return "", "" }
