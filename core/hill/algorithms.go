package hill

// An Algorithm is a well-known search, as a setting of [Map.Explore].
type Algorithm struct {
	ID, Name string
	Order    Order
	Backward bool
}

// Algorithms lists the searches that can be watched. Share links hold the IDs.
var Algorithms = []Algorithm{
	{ID: "bfs", Name: "Breadth-first"},
	{ID: "dfs", Name: "Depth-first", Order: DepthFirst},
	{ID: "dijkstra", Name: "Dijkstra", Order: FewestSteps},
	{ID: "astar", Name: "A*", Order: AStar},
	{ID: "greedy", Name: "Greedy", Order: LowestEstimate},
	{ID: "backward", Name: "Backward from E", Backward: true},
}

// Search returns the algorithm's search of m for a part.
func (a Algorithm) Search(m *Map, part int) Search {
	s := Search{From: m.Sources(part), To: m.Ends, Order: a.Order, Backward: a.Backward}
	if a.Backward {
		s.From, s.To = s.To, s.From
	}
	return s
}
