package browser

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"daytwelve/core"
	"daytwelve/core/examples"
	"daytwelve/core/testing/large"
)

var hillText = string(examples.RandomHill(3))

func solved(t testing.TB, text string) *core.Puzzle {
	t.Helper()
	puzzle := new(core.Puzzle)
	if err := puzzle.Load([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return puzzle
}

// showsRoute reports whether exactly the cells of a route have its colour. Its
// two ends are under markers, which also cover their neighbours.
func showsRoute(s shot, puzzle *core.Puzzle, cells []int32) bool {
	m := &puzzle.Map
	centre := s.cells(m.Width)
	for cell := range int32(len(m.Cells)) {
		x, y := m.XY(cell)
		marked := slices.ContainsFunc([]int32{m.Starts[0], cells[0], m.Ends[0]}, func(end int32) bool {
			ex, ey := m.XY(end)
			return max(x-ex, ex-x, y-ey, ey-y) <= 1
		})
		if !marked && s.is(centre(cell), route) != slices.Contains(cells, cell) {
			return false
		}
	}
	return true
}

func TestRouteLiesOnItsCells(t *testing.T) {
	p, puzzle := open(t), solved(t, hillText)
	p.load(hillText)
	s := p.shows("part 1's route", func(s shot) bool { return showsRoute(s, puzzle, puzzle.Route(1)) })
	centre := s.cells(puzzle.Map.Width)
	if !s.around(centre(puzzle.Map.Starts[0]), 6, ink) || !s.around(centre(puzzle.Map.Ends[0]), 6, ink) {
		t.Error("S or E is not marked")
	}
	brightness := func(height byte) (sum uint32) {
		cells := puzzle.Map.Level(height)
		for _, cell := range cells {
			_, green, _, _ := s.At(int(centre(cell).X), int(centre(cell).Y)).RGBA()
			sum += green / uint32(len(cells))
		}
		return sum
	}
	if a, c, y := brightness('a'), brightness('c'), brightness('y'); a >= c || c >= y {
		t.Errorf("higher is not lighter: %d, %d, %d", a, c, y)
	}
	p.click("#part2")
	p.shows("part 2's route", func(s shot) bool { return showsRoute(s, puzzle, puzzle.Route(2)) })

	p.load("aaaaaaaa\naSbazzzz\naaaazzEz\n")
	p.says("note", "only the outlined 16 cells can be reached, up to height b")
	p.shows("the outline", func(s shot) bool { return s.has(route) > 0.001 })
}

func TestCavesAreDrawn(t *testing.T) {
	p, text := open(t), string(examples.RandomCaves(1))
	p.load(text)
	s := p.shot()
	places := s.caves(text)
	for name, at := range places {
		want := smallCave
		if name == "start" || name == "end" {
			want = ink
		} else if name == strings.ToUpper(name) {
			want = bigCave
		}
		if !s.around(at, 10, want) || !s.around(at, 9, ink) {
			t.Errorf("no cave with a label at %s", name)
		}
	}
	for line := range strings.FieldsSeq(text) {
		a, b, _ := strings.Cut(line, "-")
		if at := midway(places[a], places[b]); near(s.At(int(at.X), int(at.Y)), background, 3) {
			t.Errorf("no passage %s", line)
		}
	}

	p.load(examples.Caves)
	s = p.shot()
	places = s.caves(examples.Caves)
	p.hover(s.onPage(places["c"]))
	p.says("tip", "On 5 of 10 paths")
	p.hover(s.onPage(midway(places["b"], places["end"])))
	p.says("tip", "b-endOn 3 of 10 paths")

	to := point{80, 80}
	p.drag(s.onPage(places["A"]), s.onPage(to))
	p.shows("the dragged cave", func(s shot) bool { return s.around(to, 20, bigCave) && !s.around(places["A"], 20, bigCave) })

	const endless = "start-A\nA-B\nB-end"
	p.load(endless)
	p.says("note", "along A-B")
	p.shows("the loop", func(s shot) bool { at := s.caves(endless); return s.around(midway(at["A"], at["B"]), 20, route) })
}

func TestCamera(t *testing.T) {
	p := open(t)
	p.load(hillText)
	fitted, middle := p.shot(), p.centre("#view")
	touch := func(kind string, points ...point) {
		var fingers []object
		for i, at := range points {
			fingers = append(fingers, object{"x": at.X, "y": at.Y, "id": i})
		}
		p.send("Input.dispatchTouchEvent", object{"type": kind, "touchPoints": append([]object{}, fingers...)})
	}
	beside := func(dx float64) point { return point{middle.X + dx, middle.Y - 60} }
	onView := func(keys string, modifiers ...chromedp.Modifier) func() {
		return func() { p.run(`$("view").focus()`); p.keys(keys, modifiers...) }
	}
	for name, gesture := range map[string]func(){
		"drag": func() { p.drag(beside(0), beside(50), beside(100)) },
		"wheel": func() {
			p.send("Input.dispatchMouseEvent", object{"type": "mouseWheel", "x": middle.X, "y": middle.Y, "deltaX": 0, "deltaY": -300})
		},
		"swipe": func() { touch("touchStart", beside(0)); touch("touchMove", beside(90)); touch("touchEnd") },
		"pinch": func() {
			touch("touchStart", beside(-30), beside(30))
			touch("touchMove", beside(-90), beside(90))
			touch("touchEnd")
		},
		"button": func() { p.click("#zoom-in") },
		"key":    onView("+"),
		"arrows": onView(kb.ArrowLeft, chromedp.ModifierShift),
	} {
		before := p.shot()
		gesture()
		p.shows(name, func(s shot) bool { return s.difference(before) > 0.1 })
		p.click("#fit")
		p.shows("the fit after "+name, func(s shot) bool { return s.difference(fitted) < 0.001 })
	}

	p.prefer("prefers-color-scheme", "dark")
	p.shows("the dark theme", func(s shot) bool { return s.has(background) < 0.01 })

	for _, scale := range []float64{3, 2} {
		p.size(390, 800+10*int64(scale), scale)
		p.wait(`$("view").firstChild.contentDocument.querySelector("canvas")?.width === Math.floor($("view").clientWidth * %s)`, scale)
		p.drawn()
		p.assert(`document.documentElement.scrollWidth === 390`)
	}
}

func TestThreeD(t *testing.T) {
	p := open(t)
	// The route runs behind a wall.
	wall := strings.Repeat("z", 27)
	p.load("Sbcdefghijklmnopqrstuvwxy" + "zE\n" + strings.Repeat(wall+"\n", 12))
	p.changes("3D", func() { p.click("#view-3d") })
	middle := p.centre("#view")
	front := p.shows("a little of the route", func(s shot) bool { return s.has(route) > 0 }).has(route)
	p.drag(middle, point{middle.X + 250, middle.Y}, point{middle.X + 500, middle.Y})
	p.shows("all the route, from behind", func(s shot) bool { return s.has(route) > 2*front })

	p.load(hillText)
	p.set("scrub", "400")
	p.shows("the search in 3D", func(s shot) bool { return s.has(frontier) > 0 && s.has(route) == 0 })
	p.hover(middle)
	p.says("tip", "Can step")

	p.pick(p.file("large.txt", large.Slope(1500, 0, 1)))
	p.wait(`$("part1").dataset.value === "2998"`)
	p.shows("the route on a coarse mesh", func(s shot) bool { return s.has(route) > 0 })
}
