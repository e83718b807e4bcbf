package browser

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"daytwelve/core/examples"
	"daytwelve/core/hill"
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

	// The search goes on between the modes. Solve has the room for its cells to be told apart.
	p.click("#learn")
	p.says("sentence", "is taken")
	p.click("#solve")
	for _, a := range hill.Algorithms {
		trace, _ := m.Explore(a.Search(m, 1), nil)
		p.set("algorithm", a.ID)
		p.wait(`Number($("scrub").max) === %s`, len(trace.Cells)+len(trace.Route))
		p.set("scrub", "200")
		p.says("note", "200 expanded · "+words.Grouped(trace.Queued[200])+" in the ")
		p.says("note", "next: "+m.Place(trace.Cells[200]))
		p.shows(a.Name+"'s wave", func(s shot) bool {
			wrongCells := 0
			for cell := range int32(len(m.Cells)) {
				red, _, blue, _ := s.At(int(centre(cell).X), int(centre(cell).Y)).RGBA()
				if expanded := trace.Closed[cell] > 0 && trace.Closed[cell] <= 200; expanded && blue <= red || !expanded && m.Cells[cell] == 'c' && blue > red+8000 {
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
	p.run(`$("view").focus()`)
	p.keys(">>>>>>")
	p.wait(`Number($("speed").value) >= 1000`)
	p.set("speed", "100000")
	p.click("#play")
	p.wait(`$("scrub").value === $("scrub").max && $("play").textContent === "Play"`)
	p.says("note", "Backward from E · ")
	p.click("#plain")
	p.shows("the answer", func(s shot) bool { return showsRoute(s, puzzle, puzzle.Route(1)) })

}

func TestCavePlayback(t *testing.T) {
	p := open(t)
	p.load(examples.Caves)
	p.click("#part2")
	p.click("#step-forward")
	p.says("note", "0 paths found · start,A")
	p.changes("the path", func() { p.set("scrub", "4") })
	p.says("note", "start,A,b,A,b · second visit spent on b")
	p.set("scrub", "9")
	p.says("note", "1 path found · start,A,b,A,b,A,c,A · back from end")
	p.set("scrub", "9999")
	p.says("note", "36 paths found · start ·")
}
