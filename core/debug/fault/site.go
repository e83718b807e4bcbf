// Package fault says where on the picture something goes wrong. It is the app's
// own, and may change.
package fault

// A Site is a walk, of cells or of caves, and the step of it that is at fault.
type Site struct {
	Walk   []int32 // may be empty
	Step   []int32 // from and to; or one place; or nothing
	Number int     // of that step in Walk
}

// At returns the site of step n of a walk. Step 0 is the place where it starts.
func At(walk []int32, n int) Site {
	return Site{Walk: walk, Step: walk[max(n-1, 0) : n+1], Number: n}
}
