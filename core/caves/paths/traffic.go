package paths

import (
	"slices"

	"daytwelve/core/work"
)

// Traffic knows how many of the first paths that a search found use each passage.
// It keeps the counts after every so many paths, and counts on from the last of those.
type Traffic struct {
	r        *Recording
	passages [][]int32 // beside Recording.beside
	every    int
	kept     [][]int32
}

// NewTraffic counts the paths of a search that is not Memoised.
func NewTraffic(r *Recording, watch work.Watch) (*Traffic, error) {
	all := r.system.Passages
	t := &Traffic{r: r, every: max(256, len(all)), kept: [][]int32{make([]int32, len(all))}}
	for _, next := range r.beside {
		t.passages = append(t.passages, make([]int32, len(next)))
	}
	for number, p := range all {
		for end, cave := range p {
			t.passages[cave][r.slot(cave, p[1-end])] = int32(number)
		}
	}
	for paths := t.every; paths <= len(r.ends); paths += t.every {
		t.kept = append(t.kept, t.After(paths))
		if err := watch.Report(float64(paths) / float64(len(r.ends))); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// Paths returns how many paths there are to count.
func (t *Traffic) Paths() int { return len(t.r.ends) }

// After returns, for each passage, how many of the first paths use it.
func (t *Traffic) After(paths int) []int32 {
	last := min(paths/t.every, len(t.kept)-1)
	counts, crossings := slices.Clone(t.kept[last]), make([]int32, len(t.kept[last]))

	// A passage gains the paths that are found between joining the trail and leaving it.
	var found int32
	var crossed []int32
	enter := func(call int32) {
		passage := t.passages[t.r.Calls[t.r.Calls[call].Parent].Cave][t.r.Slot(call)]
		crossed = append(crossed, passage)
		if crossings[passage] == 0 {
			counts[passage] -= found
		}
		crossings[passage]++
	}
	back := func() {
		passage := crossed[len(crossed)-1]
		crossed = crossed[:len(crossed)-1]
		crossings[passage]--
		if crossings[passage] == 0 {
			counts[passage] += found
		}
	}
	here := t.r.newTrail()
	for _, end := range t.r.ends[last*t.every : paths] {
		here.moveTo(end, enter, back)
		found++
	}
	here.moveTo(0, enter, back)
	return counts
}
