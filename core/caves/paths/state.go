package paths

import (
	"slices"

	"daytwelve/core/caves"
)

// A State is what a recorded call knows.
type State struct {
	Path    []int32
	Visited []int32 // the small caves of Path but start and end, each once, by name
	Twice   int32   // the small cave that it has visited twice, or None
}

// State returns the state of a call.
func (r *Recording) State(call int32) State {
	s := State{Twice: None}
	for _, above := range r.Trail(call) {
		cave := r.Calls[above].Cave
		s.Path = append(s.Path, cave)
		if cave > caves.End && !r.system.Big[cave] {
			s.Visited = append(s.Visited, cave)
		}
	}
	slices.SortFunc(s.Visited, r.byName)
	for i := 1; i < len(s.Visited); i++ {
		if s.Visited[i] == s.Visited[i-1] {
			s.Twice = s.Visited[i]
		}
	}
	s.Visited = slices.Compact(s.Visited)
	return s
}

// UsedUp returns the visited caves that a path in some state may not enter again.
func (r *Recording) UsedUp(s State) []int32 {
	if r.part == 2 && s.Twice == None {
		return nil
	}
	return s.Visited
}

// A Verdict says whether a path may go on to a neighbour, and why.
type Verdict uint8

// The verdicts.
const (
	Allowed Verdict = iota
	Spends          // allowed, as the one second visit
	IsStart
	Visited // in part 1
	Spent   // visited, and the second visit is spent
	Endless // from a big cave to a big cave; the part is finite, so that never leads to end
)

// Allows reports whether the path goes on.
func (v Verdict) Allows() bool { return v <= Spends }

// An Offer is a neighbour of a call's cave, and what the search made of it.
type Offer struct {
	Cave    int32
	Verdict Verdict
}

// OfferCount returns the length of Offers.
func (r *Recording) OfferCount(call int32) int {
	cave := r.Calls[call].Cave
	if cave == caves.End || r.Twin(call) != None {
		return 0
	}
	return len(r.beside[cave])
}

// Offers returns the neighbours that a call tried, in the order of trying. Those
// that it allowed are its Children.
func (r *Recording) Offers(call int32) (offers []Offer) {
	here, visited := r.Calls[call].Cave, r.State(call).Visited
	child, after := r.Children(call)
	for _, cave := range r.beside[here][:r.OfferCount(call)] {
		offer := Offer{Cave: cave}
		switch {
		case child < after && r.Calls[child].Cave == cave:
			child++
			if _, again := slices.BinarySearchFunc(visited, cave, r.byName); again {
				offer.Verdict = Spends
			}
		case cave == caves.Start:
			offer.Verdict = IsStart
		case r.system.Big[cave]:
			offer.Verdict = Endless
		case r.part == 1:
			offer.Verdict = Visited
		default:
			offer.Verdict = Spent
		}
		offers = append(offers, offer)
	}
	if r.Method == Stack {
		slices.Reverse(offers) // so that the first by name ends up on top
	}
	return offers
}

// Slot returns the place of a call among the neighbours of its parent's cave, by name.
func (r *Recording) Slot(call int32) int {
	c := r.Calls[call]
	return r.slot(r.Calls[c.Parent].Cave, c.Cave)
}

func (r *Recording) slot(cave, next int32) int {
	const few = 16
	if len(r.beside[cave]) <= few {
		return slices.Index(r.beside[cave], next)
	}
	slot, _ := slices.BinarySearchFunc(r.beside[cave], next, r.byName)
	return slot
}

func (r *Recording) byName(a, b int32) int { return int(r.rank[a] - r.rank[b]) }

// sortNeighbours puts the neighbours of each cave in the order of their names.
func (r *Recording) sortNeighbours() {
	names := r.system.Names()
	sorted := slices.Sorted(slices.Values(names))
	for _, name := range names {
		rank, _ := slices.BinarySearch(sorted, name)
		r.rank = append(r.rank, int32(rank))
	}
	r.beside = r.system.Neighbours()
	for _, next := range r.beside {
		slices.SortFunc(next, r.byName)
	}
}
