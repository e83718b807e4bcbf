package learn

import (
	"daytwelve/core/caves"
	"daytwelve/core/caves/paths"
	"daytwelve/core/words"
)

// A tree is the shape of a search's calls, with start at the top. Each call has a
// slice of the width, in proportion to the leaves below it in the plain search. So
// the tree holds still while it grows, and a memoised one is the same tree with
// gaps.
type tree struct {
	s       *caves.System
	r       *paths.Recording
	leaves  []float64 // below each call
	reach   []int32   // the depth of the deepest of them
	recalls []bool    // whether the memo answered it, or any call below it
}

func newTree(s *caves.System, r *paths.Recording) *tree {
	t := &tree{s, r, make([]float64, len(r.Calls)), make([]int32, len(r.Calls)), make([]bool, len(r.Calls))}
	// Children are measured before their parent, and a twin before its recalls.
	for stack := []int32{0}; len(stack) > 0; {
		call := stack[len(stack)-1]
		first, after := r.Children(call)
		if first == after || t.leaves[first] > 0 {
			t.measure(call)
			stack = stack[:len(stack)-1]
			continue
		}
		for child := after - 1; child >= first; child-- {
			stack = append(stack, child)
		}
	}
	return t
}

func (t *tree) measure(call int32) {
	const most = 1e300 // so that a sum stays finite
	leaves, reach := 0.0, t.r.Calls[call].Depth
	if twin := t.r.Twin(call); twin != paths.None {
		leaves, reach = t.leaves[twin], reach+t.reach[twin]-t.r.Calls[twin].Depth
		t.recalls[call] = true
	}
	for child, after := t.r.Children(call); child < after; child++ {
		leaves, reach = leaves+t.leaves[child], max(reach, t.reach[child])
		t.recalls[call] = t.recalls[call] || t.recalls[child]
	}
	t.leaves[call], t.reach[call] = min(max(leaves, 1), most), reach
}

func (t *tree) counts(taken int) []string {
	counts := []string{words.Plural(taken, "call")}
	if t.r.Method == paths.Memoised {
		counts = append(counts, words.Plural(t.r.States(taken), "state"), words.Grouped(t.r.Tally(taken).Calls)+" without the memo")
	}
	return counts
}
