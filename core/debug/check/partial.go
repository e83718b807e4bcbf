package check

import (
	"maps"
	"slices"

	"daytwelve/core/caves"
)

// Programs often print less or more than their result. That is no fault in it.

// isSelection reports whether a table is not meant to hold a whole search: it has
// nothing near the start, as when it lists each a, or it numbers one route to a goal.
func (t table) isSelection() bool {
	values := slices.Compact(slices.Sorted(maps.Values(t.cells)))
	arrives := slices.ContainsFunc(t.goals, func(goal int32) bool { return t.cells[goal] > 0 })
	return len(values) > 0 && values[0] > t.first+1 || arrives && len(values) == len(t.cells)
}

// keepsLastDigits reports whether long distances were cut to fit a narrow column.
func (t table) keepsLastDigits() bool {
	return slices.ContainsFunc([]int32{10, 100}, func(limit int32) bool {
		cut := false
		for cell, given := range t.cells {
			steps := t.steps[cell] + t.first
			if t.steps[cell] >= 0 && given != steps%limit {
				return false
			}
			cut = cut || steps >= limit
		}
		return cut
	})
}

// withoutUnfinished drops the paths that were still on their way, if the list is the
// log of a search: then most whole paths are also there without their last step.
func withoutUnfinished(s *caves.System, list []printed) (kept []printed, how string) {
	unfinished := map[string]bool{}
	for _, p := range list {
		if p.caves[0] == caves.Start && !slices.Contains(p.caves, caves.End) {
			unfinished[s.Format(p.caves)] = true
		} else {
			kept = append(kept, p)
		}
	}
	if len(unfinished) == 0 {
		return list, ""
	}
	logged := 0
	for _, p := range kept {
		logged += oneIf(unfinished[s.Format(p.caves[:len(p.caves)-1])])
	}
	if 2*logged <= len(kept) {
		return list, ""
	}
	return kept, ", passing over those that were still on their way"
}

// lacksBigCaves reports whether paths leap over big caves and never name one, as a record of visits does.
func lacksBigCaves(s *caves.System, list []printed) (leaps bool) {
	for _, p := range list {
		for i, cave := range p.caves {
			if s.Big[cave] {
				return false
			}
			leaps = leaps || i > 0 && !s.Joined(p.caves[i-1], cave)
		}
	}
	return leaps && len(list) > 2 && slices.Contains(s.Big, true)
}
