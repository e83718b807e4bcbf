package browser

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"daytwelve/core"
	"daytwelve/core/app/wire"
	"daytwelve/core/examples"
	"daytwelve/core/picture/export"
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

// Ebiten, the Go rasteriser and the still's SVG all draw one scene.
func TestTheRenderersAgree(t *testing.T) {
	t.Run("Ebiten", func(t *testing.T) { open(t).agreesWithRasteriser(12, 0.003) })
	t.Run("still", func(t *testing.T) { withoutWebGL(t).agreesWithRasteriser(50, 0.01) })
}

// agreesWithRasteriser wants all but a share of the picture to be within a tolerance.
func (p *tab) agreesWithRasteriser(tolerance int, share float64) {
	p.run(`$("cover").style.visibility = "hidden"; $("fit").parentElement.style.visibility = "hidden"`)
	for _, c := range []struct {
		name, text string
		width      int64
	}{
		{"a phone", hillText, 390}, {"a hill", hillText, 1280}, {"letters", examples.Hill, 1280},
		{"caves", string(examples.RandomCaves(1)), 1280}, {"3D", hillText, 1280},
	} {
		p.size(c.width, 860, 1)
		p.set("input", c.text)
		if c.name == "3D" {
			p.click("#view-3d")
		}
		drawn, _ := sceneOf(c.text, wire.View{ThreeD: c.name == "3D", Corner: eval[float64](p, `$("fit").parentElement.offsetWidth`)})
		p.shows(c.name, func(s shot) bool {
			return s.unmatched(shot{Image: new(export.Renderer).Render(drawn, s.sheet())}, tolerance) < share
		})
	}
}

func withoutWebGL(t *testing.T) *tab {
	p := newTab(t)
	p.beforeLoad(`const getContext = HTMLCanvasElement.prototype.getContext;
		HTMLCanvasElement.prototype.getContext = function (kind, options) { return kind === "2d" ? getContext.call(this, kind, options) : null }`)
	p.visit(address)
	p.says("cover-text", "needs WebGL2")
	return p
}

func TestWithoutWebGLAStillStandsInAndCanBeSaved(t *testing.T) {
	p := withoutWebGL(t)
	p.set("input", examples.Caves)
	p.shows("the caves", func(s shot) bool { return s.around(s.caves(examples.Caves)["A"], 20, bigCave) })
	p.assert(`"still" in $("view").dataset && !("drawn" in $("view").dataset)`)
	p.set("scrub", "100")
	p.shows("the search", func(s shot) bool { return s.has(caveWalk) > 0 })
	if saved := p.savePNG("passage-pathing-part-1.png"); saved.has(caveWalk) == 0 {
		t.Error("the PNG lacks the search")
	}
}

func TestCavesAreDrawn(t *testing.T) {
	p := open(t)
	p.load(examples.Caves)
	places := p.shot().caves(examples.Caves)
	s := p.shows("the chambers", func(s shot) bool {
		return s.around(places["A"], 20, bigCave) && s.around(places["b"], 20, smallCave) && s.around(places["end"], 20, terminal)
	})
	if !s.around(midway(places["b"], places["d"]), 12, hollow) {
		t.Error("no tunnel b-d")
	}
	p.hover(s.onPage(places["c"]))
	p.says("tip", "On 5 of 10 paths")
	p.hover(s.onPage(midway(places["b"], places["end"])))
	p.says("tip", "b-endOn 3 of 10 paths")

	// Dragged off the picture, a cave stops at its corner.
	p.drag(s.onPage(places["A"]), s.onPage(point{200, 200}), point{1, 1})
	corner := point{places["start"].X, slices.Min([]float64{places["A"].Y, places["b"].Y, places["c"].Y, places["d"].Y})}
	p.shows("the dragged cave", func(s shot) bool { return s.around(corner, 20, bigCave) && !s.around(places["A"], 20, bigCave) })

	const endless = "start-A\nA-B\nB-end"
	p.load(endless)
	p.says("note", "along A-B")
	p.shows("the loop", func(s shot) bool { at := s.caves(endless); return s.around(midway(at["A"], at["B"]), 30, caveFault) })
}

func TestCamera(t *testing.T) {
	p := open(t)
	p.load(hillText)
	fitted, middle := p.shot(), p.centre("#view")
	beside := func(dx float64) point { return point{middle.X + dx, middle.Y - 60} }
	onView := func(keys string, modifiers ...chromedp.Modifier) func() {
		return func() { p.run(`$("view").focus()`); p.keys(keys, modifiers...) }
	}
	for name, gesture := range map[string]func(){
		"drag": func() { p.drag(beside(0), beside(50), beside(100)) },
		"wheel": func() {
			p.send("Input.dispatchMouseEvent", object{"type": "mouseWheel", "x": middle.X, "y": middle.Y, "deltaX": 0, "deltaY": -300})
		},
		"swipe": func() { p.touch("touchStart", beside(0)); p.touch("touchMove", beside(90)); p.touch("touchEnd") },
		"pinch": func() {
			p.touch("touchStart", beside(-30), beside(30))
			p.touch("touchMove", beside(-90), beside(90))
			p.touch("touchEnd")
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
		p.wait(`$("view").querySelector("iframe").contentDocument.querySelector("canvas")?.width === Math.floor($("view").clientWidth * %s)`, scale)
		p.drawn()
		p.assert(`document.documentElement.scrollWidth === 390`)
	}
}

func TestThreeD(t *testing.T) {
	p := open(t)
	p.load(hillText)
	p.changes("3D", func() { p.click("#view-3d") })
	middle := p.centre("#view")
	p.changes("an orbit", func() { p.drag(middle, point{middle.X + 50, middle.Y}) })
	p.click("#fit")
	p.set("scrub", "400")
	p.shows("the search in 3D", func(s shot) bool { return s.has(frontier) > 0 && s.has(route) == 0 })
	drawn, picture := sceneOf(hillText, wire.View{ThreeD: true})
	s := p.shot()
	p.hover(s.onPage(s.place(drawn, "cell", picture.Ends[0])))
	p.wait(`$("tip").checkVisibility()`)

	p.pick(p.file("large.txt", large.Slope(1500, 0, 1)))
	p.wait(`$("part1").dataset.value === "2998"`)
	p.shows("the route on a coarse mesh", func(s shot) bool { return s.has(route) > 0 })
}

func TestASmallDragOfAPinIsASmallMove(t *testing.T) {
	p, row := open(t), strings.Repeat("a", 14)+"\n"
	text := strings.Repeat(row, 6) + "aaaSaaaaaaaaaE\n" + strings.Repeat(row, 6)
	p.load(text)
	p.changes("3D", func() { p.click("#view-3d") })
	drawn, picture := sceneOf(text, wire.View{ThreeD: true})
	s, start := p.shot(), picture.Starts[0]
	head := func(cell int32) point { at := s.onPage(s.place(drawn, "cell", cell)); return point{at.X, at.Y - 24} }
	p.drag(head(start), point{head(start).X + 6, head(start).Y})
	p.drag(head(start), head(start+2)) // which would miss the pin, had the first moved it
	p.wait(`$("input").value === %s`, strings.Replace(text, "aaaSaa", "aaaaaS", 1))
}

func TestTheFlight(t *testing.T) {
	p := open(t)
	p.load(hillText)
	p.changes("3D", func() { p.click("#view-3d") })
	atRest := p.shot()
	p.click("#fly")
	p.shows("the front of the search", func(s shot) bool { return s.has(frontier) > 0.001 })
	p.keys(kb.Escape)
	p.shows("the picture as it was", func(s shot) bool { return s.difference(atRest) < 0.001 })

	p.click("#fly")
	p.wait(`$("fly").ariaPressed === "true"`)
	p.load(examples.Caves)
	p.shows("the next input", func(s shot) bool { return s.around(s.caves(examples.Caves)["A"], 20, bigCave) })
	p.assert(`$("fly").ariaPressed === "false"`)
}

func TestThePictureOutlastsAResizeToTheSameSize(t *testing.T) {
	p := open(t)
	p.load(examples.Caves)
	before := p.shot()
	p.run(`const frame = document.querySelector("#view iframe").contentWindow;
		frame.document.querySelector("canvas").width = 1; frame.dispatchEvent(new Event("resize"))`)
	p.shows("the same picture", func(s shot) bool { return s.difference(before) < 0.01 })
}
