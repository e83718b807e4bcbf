package paths

import (
	"slices"

	"daytwelve/core/caves"
	"daytwelve/core/work"
)

// A Recording is a depth-first search, dead ends and all, stored so that any
// moment of it can be shown without replaying it.
type Recording struct {
	Whole bool // false if the search was longer than was recorded

	cave  []int32 // after each step, the last cave of the path
	below []int32 // and the step that entered the cave before that one
	ends  []int32 // the steps that reached end
}

// Record records at most limit steps of the search of a finite part.
func Record(s *caves.System, part, limit int, watch work.Watch) (*Recording, error) {
	r, w := &Recording{cave: []int32{caves.Start}, below: []int32{-1}}, newWalk(s, part)
	top := int32(0) // the step that entered the last cave of the path
	for step := int32(1); int(step) <= limit; step++ {
		if w.step() {
			r.below, top = append(r.below, top), step
			if w.here() == caves.End {
				r.ends = append(r.ends, step)
			}
		} else if r.Whole = len(w.path) == 0; r.Whole {
			break
		} else {
			top = r.below[top]
			r.below = append(r.below, r.below[top])
		}
		if r.cave = append(r.cave, w.here()); step%(1<<15) == 0 {
			if err := watch.Report(float64(step) / float64(limit)); err != nil {
				return nil, err
			}
		}
	}
	return r, nil
}

// Steps returns the number of steps recorded.
func (r *Recording) Steps() int { return len(r.cave) - 1 }

// A Moment is the state of a search after some steps.
type Moment struct {
	Path  []int32
	Left  int32 // the cave that the last step backed out of, or -1
	Found int   // paths so far
}

// At returns the moment after a number of steps, from 0 to Steps.
func (r *Recording) At(step int) Moment {
	m := Moment{Left: -1}
	for at := int32(step); at >= 0; at = r.below[at] {
		m.Path = append(m.Path, r.cave[at])
	}
	slices.Reverse(m.Path)
	// Entering a cave makes the path one longer; backing out, one shorter.
	if step > 0 && r.depth(step-1) > len(m.Path) {
		m.Left = r.cave[step-1]
	}
	m.Found, _ = slices.BinarySearch(r.ends, int32(step+1))
	return m
}

func (r *Recording) depth(step int) (caves int) {
	for at := int32(step); at >= 0; at = r.below[at] {
		caves++
	}
	return caves
}
