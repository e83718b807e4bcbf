package learn

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"daytwelve/core/app/wire"
	"daytwelve/core/examples"
	"daytwelve/core/testing/oracle"
)

// A student does a search by hand, from the text, with a list that is sorted anew every time.
type student struct {
	wire.Settings
	rows []string
}

type spot struct{ row, column int }

func (s spot) String() string {
	if s.row < 0 {
		return "–"
	}
	return fmt.Sprintf("(%d, %d)", s.row+1, s.column+1)
}

type entry struct {
	at, from spot
	cost     int
}

// A note is what the student has after one line.
type note struct {
	code        int
	says, queue string
}

func (s student) all(letters string) (spots []spot) {
	for row, text := range s.rows {
		for column := range text {
			if strings.Contains(letters, text[column:][:1]) {
				spots = append(spots, spot{row, column})
			}
		}
	}
	return spots
}

func (s student) height(at spot) int {
	return int(strings.NewReplacer("S", "a", "E", "z").Replace(s.rows[at.row][at.column:][:1])[0])
}

func (s student) beside(at spot) (spots []spot) {
	for _, next := range []spot{{at.row - 1, at.column}, {at.row + 1, at.column}, {at.row, at.column - 1}, {at.row, at.column + 1}} {
		if next.row >= 0 && next.row < len(s.rows) && next.column >= 0 && next.column < len(s.rows[0]) {
			spots = append(spots, next)
		}
	}
	return spots
}

// price returns the cost of a step, or 0 if it is too steep.
func (s student) price(from, to spot) int {
	switch rise := s.height(to) - s.height(from); {
	case rise > 1:
		return 0
	case rise == 1:
		return 1 + s.Climb
	}
	return 1
}

// estimate is for a map with one E.
func (s student) estimate(at spot) int {
	if s.Algorithm != "astar" && s.Algorithm != "greedy" {
		return 0
	}
	end, levels := s.all("E")[0], 'z'-s.height(at)
	down, across := math.Abs(float64(end.row-at.row)), math.Abs(float64(end.column-at.column))
	return map[string]int{
		"": max(int(down+across), levels) + levels*s.Climb, "height": levels * (1 + s.Climb),
		"manhattan": int(down + across), "straight": int(math.Hypot(down, across) + 1e-9),
	}[s.Estimate]
}

func (s student) priority(e entry) float64 {
	if s.Algorithm == "greedy" {
		return float64(s.estimate(e.at))
	}
	return float64(e.cost) + s.Weight*float64(s.estimate(e.at))
}

func (s student) write(queue []entry) string {
	var lines []string
	for _, e := range queue {
		line := fmt.Sprint(e.at, e.from, e.cost)
		switch s.Algorithm {
		case "dijkstra":
			line = fmt.Sprint(e.at, e.from, e.cost, e.cost)
		case "astar", "greedy":
			line = fmt.Sprint(e.at, e.cost, s.estimate(e.at), s.priority(e))
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, " | ")
}

func (s student) search(part int) (notes []note) {
	from, to, price := []string{"S", "Sa"}[part-1], "E", s.price
	if s.Algorithm == "backward" {
		from, to, price = to, from, func(a, b spot) int { return s.price(b, a) }
	}
	ranked := strings.Contains("dijkstra astar greedy", s.Algorithm)
	var queue []entry
	add := func(e entry) {
		queue = slices.DeleteFunc(queue, func(old entry) bool { return old.at == e.at })
		if s.Algorithm == "dfs" {
			queue = slices.Insert(queue, 0, e)
		} else {
			queue = append(queue, e)
		}
		if ranked {
			slices.SortFunc(queue, func(a, b entry) int {
				return cmp.Or(cmp.Compare(s.priority(a), s.priority(b)), s.estimate(a.at)-s.estimate(b.at), a.at.row-b.at.row, a.at.column-b.at.column)
			})
		}
	}
	write := func(code int, says ...any) { notes = append(notes, note{code, fmt.Sprint(says...), s.write(queue)}) }
	for _, at := range s.all(from) {
		add(entry{at, spot{-1, -1}, 0})
	}
	write(beginCode)
	for done := map[spot]bool{}; len(queue) > 0; {
		e := queue[0]
		queue, done[e.at] = queue[1:], true
		switch {
		case ranked && len(queue) > 0 && s.priority(queue[0]) == s.priority(e):
			write(takeCode, e.at, " ties for the lowest priority")
		case s.Algorithm == "astar":
			write(takeCode, s.estimate(e.at), " = ", s.priority(e), ", so it is taken")
		default:
			write(takeCode, e.at)
		}
		if slices.Contains(s.all(to), e.at) {
			write(goalCode, " ", e.cost)
			return notes
		}
		write(goalCode, "is not the goal")
		for _, at := range s.beside(e.at) {
			write(neighbourCode, at)
			next := entry{at, e.at, e.cost + price(e.at, at)}
			switch i := slices.IndexFunc(queue, func(old entry) bool { return old.at == at }); {
			case next.cost == e.cost:
				write(steepCode, "is too")
			case done[at]:
				write(seenCode, "is done")
			case i < 0:
				add(next)
				write(addCode, " ", next.cost)
			case s.Algorithm == "dfs":
				add(next)
				write(addCode, "to the top")
			case ranked && next.cost < queue[i].cost:
				known := queue[i].cost
				add(next)
				write(addCode, "from ", known, " to ", next.cost)
			default:
				write(seenCode, "is waiting already")
			}
		}
	}
	write(whileCode, "no route")
	return notes
}

// roughHill returns the puzzle's example with a few cells changed.
func roughHill(random *rand.Rand) string {
	text := []byte(examples.Hill)
	for range random.IntN(9) {
		if i := random.IntN(len(text)); text[i] > 'a' && text[i] < 'z' {
			text[i] = text[i] - byte(random.IntN(2)) + byte(random.IntN(2)*random.IntN(2))
		} else if text[i] == 'a' {
			text[i] += byte(random.IntN(3))
		}
	}
	return string(text)
}

func TestEveryLineOfAHillAgreesWithAStudent(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 13))
	met := map[string]bool{}
	for round := range 240 {
		text, part := roughHill(random), 1+random.IntN(2)
		if round%5 == 0 {
			text = examples.HillLessons[[]int{0, 1, 2, 4, 5}[random.IntN(5)]].Text
		}
		settings := wire.Settings{
			Algorithm: strings.Fields("bfs dfs dijkstra astar greedy backward")[round%6], ByLine: true,
			Climb: climbs[random.IntN(len(climbs))], Estimate: estimates[random.IntN(len(estimates))].ID, Weight: weights[random.IntN(len(weights))],
		}
		c, notes := attend(t, text, part, settings), student{settings, strings.Fields(text)}.search(part)
		ways := must(c.Record(c.search, nil)).Workings.Ways
		for position, want := range notes {
			f := c.at(position)
			if f.Line != want.code || rows(f.Rows) != want.queue || !strings.Contains(plain(f.Sentence), want.says) {
				t.Fatalf("%+v, line %d: got %d, %q, %s; want %+v on\n%s", settings, position, f.Line, f.Sentence, rows(f.Rows), want, text)
			}
			if waiting := fmt.Sprint(f.Length, " in the"); position < len(notes)-1 && !strings.HasPrefix(f.Facts[1], waiting) {
				t.Fatalf("%+v, line %d: got %q, want %s", settings, position, f.Facts, waiting)
			}
			if written := slices.ContainsFunc(ways, func(w wire.Way) bool { return int(w.Position) == position }); written != (want.code == addCode || position == 0) {
				t.Fatalf("%+v, line %d: a cell gets a number: %v", settings, position, written)
			}
			met[strings.Fields(want.says + " -")[0]] = true
		}
	}
	if !met["from"] || !met["to"] || !met["no"] {
		t.Errorf("some fates were never met: %v", met)
	}
}

// cheapest relaxes every step until nothing changes.
func (s student) cheapest(part int) (cost int) {
	costs := map[spot]int{}
	for _, at := range s.all([]string{"S", "Sa"}[part-1]) {
		costs[at] = 0
	}
	for changed := true; changed; {
		changed = false
		for at, cost := range costs {
			for _, next := range s.beside(at) {
				if known, reached := costs[next]; s.price(at, next) > 0 && (!reached || cost+s.price(at, next) < known) {
					costs[next], changed = cost+s.price(at, next), true
				}
			}
		}
	}
	cost = math.MaxInt
	for _, end := range s.all("E") {
		if known, reached := costs[end]; reached {
			cost = min(cost, known)
		}
	}
	return cost
}

func TestWeightedRoutesAreCheapest(t *testing.T) {
	random, routes := rand.New(rand.NewPCG(2, 13)), 0
	for range 40 {
		text, part := oracle.RandomHill(random), 1+random.IntN(2)
		s := student{wire.Settings{Climb: climbs[1+random.IntN(5)], Estimate: estimates[random.IntN(4)].ID}, strings.Fields(text)}
		want := s.cheapest(part)
		for _, s.Algorithm = range []string{"dijkstra", "astar"} {
			c, got := attend(t, text, part, s.Settings), math.MaxInt
			if route, width := must(c.Record(c.search, nil)).Route, len(s.rows[0]); route != nil && oracle.IsRoute(text, part, route) {
				got, routes = 0, routes+1
				for i := range route[1:] {
					got += s.price(spot{int(route[i]) / width, int(route[i]) % width}, spot{int(route[i+1]) / width, int(route[i+1]) % width})
				}
				if facts := c.at(theEnd).Facts; facts[2] != fmt.Sprint("cost: ", got) {
					t.Fatalf("got %q for a route that costs %d", facts, got)
				}
			}
			if got != want {
				t.Fatalf("%+v: the route costs %d, want %d on\n%s", s.Settings, got, want, text)
			}
		}
	}
	if routes < 20 {
		t.Errorf("only %d routes were checked", routes)
	}
}

func TestHoveringGivesTheSearchsOwnValues(t *testing.T) {
	c := attend(t, examples.Hill, 1, wire.Settings{Algorithm: "astar", Versus: "bfs", Estimate: "manhattan", Weight: 1.5})
	for position, want := range map[int]string{
		0: "a at row 2, column 1; A*, Manhattan × 1.5: Not reached yet; Breadth-first: Not reached yet",
		2: "a at row 2, column 1; A*, Manhattan × 1.5: Number 3 in the queue; 1 step so far, from (1, 1); Estimate 6, priority 1 + 1.5 × 6 = 10; " +
			"Breadth-first: Expanded as number 2; 1 step so far, from (1, 1)",
	} {
		on := wire.Hovering{Moment: wire.Moment{Search: c.search, Position: position}, Target: wire.Target{Kind: "cell", Index: 8}}
		if got := plain(strings.Join(must(c.Hover(on, nil)).Lines, "; ")); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
