package hill

// An Algorithm is a well-known search, as a setting of [Map.Explore].
type Algorithm struct {
	ID, Name string
	order    Order
	backward bool
	part     int // if not 0, the part that it solves whichever is asked
}

// Algorithms lists the searches that can be watched. Share links hold the IDs.
var Algorithms = []Algorithm{
	{ID: "bfs", Name: "Breadth-first"},
	{ID: "dijkstra", Name: "Dijkstra from S", order: FewestSteps, part: 1},
	{ID: "dijkstra-all", Name: "Dijkstra from every a", order: FewestSteps, part: 2},
	{ID: "astar", Name: "A*", order: AStar},
	{ID: "backward", Name: "Backward from E", backward: true},
	{ID: "greedy", Name: "Greedy (not always shortest)", order: LowestEstimate},
}

// Part returns the part that the algorithm solves when asked for this one.
func (a Algorithm) Part(asked int) int {
	if a.part != 0 {
		return a.part
	}
	return asked
}

// Search returns the algorithm's search of m for a part.
func (a Algorithm) Search(m *Map, part int) Search {
	s := Search{From: m.Sources(a.Part(part)), To: m.Ends, Order: a.order, Backward: a.backward}
	if a.backward {
		s.From, s.To = s.To, s.From
	}
	return s
}
