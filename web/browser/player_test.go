package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"daytwelve/core/examples"
	"daytwelve/core/hill"
	"daytwelve/core/testing/large"
	"daytwelve/core/testing/oracle"
	"daytwelve/core/words"
)

func TestHillPlayback(t *testing.T) {
	p, puzzle := open(t), solved(t, hillText)
	p.load(hillText)
	m := &puzzle.Map
	centre := p.shot().cells(m.Width)
	p.click("#play")
	p.wait(`$("scrub").valueAsNumber > 20`)
	p.click("#play")
	p.says("play", "Play")

	for _, a := range hill.Algorithms {
		trace, _ := m.Explore(a.Search(m, 1), nil)
		p.set("algorithm", a.ID)
		p.wait(`Number($("scrub").max) === %s`, len(trace.Cells)+len(trace.Route))
		p.set("scrub", "600")
		p.says("note", "600 expanded · "+words.Grouped(trace.Queued[600])+" in the queue · next: "+m.Place(trace.Cells[600]))
		p.shows(a.Name+"'s wave", func(s shot) bool {
			wrongCells := 0
			for cell := range int32(len(m.Cells)) {
				red, _, blue, _ := s.At(int(centre(cell).X), int(centre(cell).Y)).RGBA()
				if expanded := trace.Closed[cell] > 0 && trace.Closed[cell] <= 600; expanded && blue <= red || !expanded && m.Cells[cell] == 'c' && blue > red+8000 {
					wrongCells++
				}
			}
			return wrongCells < 12 && s.has(frontier) > 0 // markers cover a few
		})
		p.run(`$("view").focus()`)
		p.keys(kb.End)
		p.shows(a.Name+"'s route", func(s shot) bool { return showsRoute(s, puzzle, trace.Route) })
	}

	p.keys(kb.Home + "...,")
	p.says("note", "2 expanded")
	p.click("#step-forward")
	p.says("note", "3 expanded")
	p.click("#step-back")
	p.says("note", "2 expanded")
	p.set("speed", "256")
	p.click("#play")
	p.wait(`$("scrub").value === $("scrub").max && $("play").textContent === "Play"`)
	p.click("#plain")
	p.shows("the answer", func(s shot) bool { return showsRoute(s, puzzle, puzzle.Route(1)) })

	p.prefer("prefers-reduced-motion", "reduce")
	p.set("algorithm", "astar")
	p.says("note", "route:")
	p.says("play", "Play")
}

func TestExploreHill(t *testing.T) {
	p := open(t)
	p.load(examples.Hill)
	p.click("#tab-explore")
	p.says("comparison", "Breadth-first40")
	p.says("comparison-note", "only in ties")
	p.changes("the heat map", func() { p.click("#show-heat") })
	p.changes("all routes", func() { p.click("#show-all") })
	p.says("note", "Equally short routes: 7, over 36 cells")
	p.click("#copy-arrows")
	p.copied("..vv>E^^")
	p.click("#copy-coordinates")
	if lines := strings.Fields(p.copied("3,6")); len(lines) != 32 {
		t.Errorf("got %q", lines)
	}
}

func TestCavePlayback(t *testing.T) {
	p := open(t)
	p.load(examples.Caves)
	p.click("#part2")
	p.click("#step-forward")
	p.says("note", "0 paths found · start,A")
	p.set("scrub", "4")
	p.says("note", "start,A,b,A,b · second visit spent on b")
	p.shows("b used up", func(s shot) bool {
		at := s.caves(examples.Caves)
		return s.is(point{at["b"].X - 20, at["b"].Y}, route) && s.around(at["d"], 20, smallCave)
	})
	p.set("scrub", "9")
	p.says("note", "1 path found · start,A,b,A,b,A,c,A · back from end")
	p.set("scrub", "9999")
	p.says("note", "36 paths found · start ·")
}

func TestPathList(t *testing.T) {
	p := open(t)
	p.load(examples.Caves)
	p.click("#tab-explore")
	for part, button := range []string{"#part1", "#part2"} {
		want, _ := oracle.Paths(examples.Caves, part+1)
		p.click(button)
		p.says("path-count", "of "+words.Grouped(len(want)))
		p.click("#download-paths")
		if got := string(p.downloaded("paths-part-" + button[5:] + ".txt")); got != strings.Join(want, "\n")+"\n" {
			t.Errorf("got %s", got)
		}
	}
	p.click("#copy-paths")
	p.copied("start,b,end\n")
	p.click("#path-2")
	p.says("note", "Path 2: start,A,b,A,b,A,end")
	p.shows("the path", func(s shot) bool {
		at := s.caves(examples.Caves)
		return s.around(midway(at["A"], at["end"]), 25, route) && !s.around(midway(at["A"], at["c"]), 15, route)
	})
	p.keys(kb.End)
	p.says("paths", "36  start,b,end")

	p.load(string(large.Hub(13)))
	p.set("path-number", "1,000,000,000,000")
	p.says("note", "Path 1,000,000,000,000: start,B1,c")
	p.says("paths", "1,000,000,000,000  start")
	p.run(`$("paths").scrollTop = 1e9`)
	p.says("paths", "1,345,680,400,143  start,B1,end")

	p.load(string(large.Tunnels(200, 5, 1)))
	p.says("paths-note", "too large to index")
	p.says("paths", "1  start,")
}
