package paths

import (
	"slices"

	"daytwelve/core/caves"
)

// Onward returns a legal beginning of a path with one more step, to a wanted cave
// from which end can still be reached; or nil if there is no such step.
func (j *Judge) Onward(path []int32, wanted func(cave int32) bool) []int32 {
	if fault, _ := j.Check(path); fault != NotToEnd {
		return nil
	}
	w := j.walk
	for _, cave := range w.exits[w.here()] {
		if !wanted(cave) || !w.allows(cave) {
			continue
		}
		w.enter(cave)
		if look := (scout{seen: make([]int, len(w.big))}); cave == caves.End || look.canFinish(w) {
			return slices.Clone(w.path)
		}
		w.back()
	}
	return nil
}
