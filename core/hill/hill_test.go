package hill_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"daytwelve/core/examples"
	"daytwelve/core/hill"
	"daytwelve/core/testing/large"
	"daytwelve/core/testing/oracle"
)

func parse(t *testing.T, text string) *hill.Map {
	t.Helper()
	m := new(hill.Map)
	if err := m.Parse([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return m
}

func checkRoute(t *testing.T, text string, part int, route []int32, steps int) {
	t.Helper()
	if len(route)-1 != steps || route != nil && !oracle.IsRoute(text, part, route) {
		t.Fatalf("part %d: %v is not a route of %d steps on\n%s", part, route, steps, text)
	}
}

func TestSolverAgreesWithOracle(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var m hill.Map // reused, like the solver, to catch anything left behind
	var solver hill.Solver
	routes := 0
	for range 3000 {
		text := oracle.RandomHill(random)
		if err := m.Parse([]byte(text)); err != nil {
			t.Fatal(err)
		}
		one, two := solver.Solve(&m)
		for i, got := range []int{one, two} {
			if want := oracle.FewestSteps(text, i+1); got != want {
				t.Fatalf("part %d: got %d, want %d on\n%s", i+1, got, want, text)
			}
			checkRoute(t, text, i+1, solver.Route(i+1), got)
			if got != hill.NoRoute {
				routes++
			}
		}
	}
	if routes < 1500 {
		t.Errorf("only %d routes were checked", routes)
	}
}

func TestSolverOnLongCorridors(t *testing.T) {
	for _, size := range [][2]int{{32, 1}, {1000, 1}, {20_000, 1}, {64, 64}, {33, 200}, {129, 47}, {1024, 520}} {
		text := string(large.Corridor(size[0], size[1]))
		var solver hill.Solver
		steps, _ := solver.Solve(parse(t, text))
		if want := oracle.FewestSteps(text, 1); steps != want || want < size[0]*size[1]/2-size[0] {
			t.Errorf("%v: got %d, want %d", size, steps, want)
		}
		checkRoute(t, text, 1, solver.Route(1), steps)
	}
}

func TestEveryAlgorithmKeepsTheContract(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		text := oracle.RandomHill(random)
		m, part := parse(t, text), 1+random.IntN(2)
		for _, a := range hill.Algorithms {
			trace, _ := m.Explore(a.Search(m, part), nil)
			want := oracle.FewestSteps(text, part)
			if (a.ID == "greedy" || a.ID == "dfs") && want != hill.NoRoute {
				want = max(want, len(trace.Route)-1)
			}
			checkRoute(t, text, part, trace.Route, want)
			for time, cell := range trace.Cells {
				if int(trace.Closed[cell]) != time+1 || int(trace.Opened[cell]) > time || trace.Queued[time] < 1 {
					t.Fatalf("%s: cell %d has wrong times", a.Name, cell)
				}
			}
		}
		reached := m.Reachable(part)
		if got := slices.ContainsFunc(m.Ends, func(end int32) bool { return reached[end] == 1 }); got != (oracle.FewestSteps(text, part) >= 0) {
			t.Fatalf("E reached: %v on\n%s", got, text)
		}
	}
}

func TestTeachingMapsTellAlgorithmsApart(t *testing.T) {
	run := func(text []byte, id string) *hill.Trace {
		m := parse(t, string(text))
		a := hill.Algorithms[slices.IndexFunc(hill.Algorithms, func(a hill.Algorithm) bool { return a.ID == id })]
		trace, _ := m.Explore(a.Search(m, 1), nil)
		if trace.Route == nil {
			t.Fatalf("no route on\n%s", text)
		}
		return trace
	}
	if bfs, astar := run(examples.OpenField(), "bfs"), run(examples.OpenField(), "astar"); len(astar.Cells)*10 > len(bfs.Cells) {
		t.Errorf("open field: A* expands %d of %d", len(astar.Cells), len(bfs.Cells))
	}
	if bfs, greedy := run(examples.Trap(), "bfs"), run(examples.Trap(), "greedy"); len(greedy.Route) <= len(bfs.Route) {
		t.Errorf("trap: greedy takes %d, the shortest %d", len(greedy.Route), len(bfs.Route))
	}
	if bfs, back := run(examples.OneWay(), "bfs"), run(examples.OneWay(), "backward"); len(back.Cells)*2 > len(bfs.Cells) {
		t.Errorf("one way: backward expands %d of %d", len(back.Cells), len(bfs.Cells))
	}
}

func TestShortestRoutes(t *testing.T) {
	// Three cells across and two down can be walked in ten orders.
	m := parse(t, "Saaazzzzzzzzzzzzzzzzzzzzzzzzz\naaaazzzzzzzzzzzzzzzzzzzzzzzzz\naaaabcdefghijklmnopqrstuvwxyE\n")
	toEnd, _ := m.StepsToEnd(nil)
	routes, on, _ := m.ShortestRoutes(1, toEnd, nil)
	if cells := strings.Count(string(on), "\x01"); routes.Int64() != 10 || cells != 12+25 {
		t.Errorf("got %v routes over %d cells", routes, cells)
	}
}

func TestWrappedStepsReverse(t *testing.T) {
	m := parse(t, "Sab\nbaa\nabE\n")
	for _, edge := range []hill.Edge{hill.NegativeWraps, hill.RowsJoin} {
		ground := m.Under(hill.Rules{Edge: edge, Diagonal: true})
		for from := range int32(9) {
			for to := range int32(9) {
				if back := slices.Contains(ground.AppendSteps(nil, to, true), from); back != ground.Allows(from, to) {
					t.Errorf("edge %d: from %d to %d is %v only backward", edge, from, to, back)
				}
			}
		}
	}
}

func TestRouteAsText(t *testing.T) {
	m, route := parse(t, "Sa\nEa\n"), []int32{0, 1, 3, 2}
	if got := string(m.Coordinates(route)) + string(m.ArrowMap(route)); got != "1,1\n1,2\n2,2\n2,1\n>v\nE<\n" {
		t.Errorf("got %q", got)
	}
}

// maze returns winding passages of c between walls of a, with dead ends and a few
// loops. E is at the top of a ramp in the first row, and S anywhere.
func maze(random *rand.Rand, width, height int) string {
	rows := make([][]byte, height)
	for y := range rows {
		rows[y] = []byte(strings.Repeat("a", width))
	}
	copy(rows[0], "Ezyxwvutsrqponmlkjihgfedcc")
	copy(rows[1][25:], "c")
	straight := 1 + random.IntN(30)
	for stack, d := [][2]int{{25, 2}}, 0; len(stack) > 0; {
		x, y := stack[len(stack)-1][0], stack[len(stack)-1][1]
		rows[y][x] = 'c'
		if random.IntN(straight) == 0 {
			d = random.IntN(4)
		}
		turn := slices.IndexFunc([]int{0, 1, 2, 3}, func(turn int) bool {
			way := hill.Directions[(d+turn)%4]
			toX, toY := x+2*way.DX, y+2*way.DY
			return toX >= 0 && toX < width && toY >= 2 && toY < height && (rows[toY][toX] == 'a' || random.IntN(20000) == 0)
		})
		if turn < 0 {
			stack = stack[:len(stack)-1]
			continue
		}
		d = (d + turn) % 4
		way := hill.Directions[d]
		rows[y+way.DY][x+way.DX] = 'c'
		stack = append(stack, [2]int{x + 2*way.DX, y + 2*way.DY})
	}
	x, y := 1+2*random.IntN(width/2-1), 2+2*random.IntN(height/2-2)
	rows[y][x], rows[y+1][x+1], rows[y][x+1] = 'b', 'S', 'b'
	return string(bytes.Join(rows, []byte("\n")))
}

func TestSolverOnMazes(t *testing.T) {
	random, long := rand.New(rand.NewPCG(3, 3)), 0
	var solver hill.Solver
	for range 25 {
		text := maze(random, 150+random.IntN(100), 150+random.IntN(100))
		one, two := solver.Solve(parse(t, text))
		for i, got := range []int{one, two} {
			if want := oracle.FewestSteps(text, i+1); got != want {
				t.Fatalf("part %d: got %d, want %d on\n%s", i+1, got, want, text)
			}
			checkRoute(t, text, i+1, solver.Route(i+1), got)
		}
		if one > 3000 {
			long++
		}
	}
	if long < 3 {
		t.Errorf("only %d routes were long", long)
	}
}
