package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"daytwelve/core/examples"
)

// editHill opens the example with the editing tools, and returns where its cells are, counted from 1.
func editHill(t *testing.T) (*tab, func(row, column int32) point) {
	t.Helper()
	p := open(t)
	p.click("#edit")
	p.load(examples.Hill)
	s := p.shot()
	centre := s.cells(8)
	return p, func(row, column int32) point { return s.onPage(centre(8*(row-1) + column - 1)) }
}

func (p *tab) edited(want string) {
	p.Helper()
	p.wait(`$("input").value.includes(%s)`, want)
	p.drawn()
}

func TestEditingWithAMouse(t *testing.T) {
	p, cell := editHill(t)
	p.hover(cell(2, 3))
	p.says("tip", "c at row 2, column 33 steps from S, 28 steps to ECan step up, down, left")

	p.drag(cell(1, 1), cell(3, 2), cell(5, 1))
	p.edited("aabqponm\nabcryxxl\naccszExk\nacctuvwj\nSbdefghi")
	p.answers("29", "29")
	p.says("toast", "changed the input")
	p.click("#lower")
	p.drag(cell(2, 1)) // changes nothing, so it is no step to undo
	p.drag(cell(5, 5))
	p.edited("Sbdeeghi")
	p.answers("no route", "no route")
	p.click("#wall")
	p.drag(cell(1, 1), cell(1, 3))
	p.edited("zzzqponm")
	p.set("paint-height", "k")
	p.drag(cell(1, 2))
	p.edited("zkzqponm")
	p.listed(2)
	for _, before := range []string{"zzzq", "aabqponm", "Sbdefghi", examples.Hill} {
		p.click("#undo")
		p.edited(before)
	}
	p.assert(`$("undo").disabled`)
	p.listed(1)

	p.click("#raise")
	for range 8 {
		p.drag(cell(2, 3))
	}
	p.edited("abkryxxl")

	p.mouse("mousePressed", cell(1, 1))
	p.mouse("mouseMoved", cell(4, 1))
	p.edited("Scctuvwj")
	p.keys(kb.Escape)
	p.mouse("mouseMoved", cell(5, 1))
	p.mouse("mouseReleased", cell(5, 1))
	p.holds(strings.Replace(examples.Hill, "abcr", "abkr", 1))
}

func TestEditingWithKeys(t *testing.T) {
	p, _ := editHill(t)
	p.hover(point{1, 1})
	p.run(`$("view").focus()`)
	p.keys(kb.ArrowDown + kb.ArrowDown)
	p.says("tip", "a at row 2, column 1")
	p.keys("]]")
	p.edited("cbcryxxl")
	p.keys("z", chromedp.ModifierCtrl)
	p.edited("bbcryxxl")
	for _, putBack := range []func(){func() { p.keys("z", chromedp.ModifierCtrl) }, func() { p.keys(kb.Escape) }} {
		p.keys(kb.ArrowUp + "\r" + kb.ArrowRight)
		p.edited("aSbqponm")
		putBack()
		p.keys(kb.ArrowDown)
		p.says("tip", "at row 2, column 1")
		p.edited("Sabqponm\nbbcryxxl")
	}
}

func TestAFingerEditsOnlyOnPurpose(t *testing.T) {
	p, cell := editHill(t)
	p.changes("a swipe from S", func() {
		p.touch("touchStart", cell(1, 1))
		p.touch("touchMove", cell(1, 3))
		p.touch("touchEnd")
	})
	p.click("#fit")
	p.click("#raise")
	p.changes("a pinch", func() {
		p.touch("touchStart", cell(2, 2))
		p.touch("touchStart", cell(2, 2), cell(2, 4))
		p.touch("touchMove", cell(2, 1), cell(2, 6))
		p.touch("touchEnd")
	})
	p.assert(`$("input").value === %s && $("undo").disabled`, examples.Hill)

	p.changes("the fit", func() { p.click("#fit") })
	p.touch("touchStart", cell(1, 1))
	p.says("tip", "S at row 1")
	p.touch("touchMove", cell(3, 1))
	p.touch("touchEnd")
	p.edited("SccszExk")
}

func TestEditingCaves(t *testing.T) {
	p := open(t)
	p.click("#edit")
	p.load("start-a\na-end\n")
	// use moves the cursor from start with some keys, and uses the tool there.
	use := func(keys string) {
		p.hover(point{1, 1})
		p.run(`$("view").blur(); $("view").focus()`)
		p.keys(kb.ArrowRight + keys + "\r")
	}
	p.click("#join")
	use("")
	p.says("edit-hint", "join it to")
	use(kb.ArrowRight + kb.ArrowRight)
	p.edited("start-a\na-end\nstart-end\n")
	p.answers("2", "2")

	p.click("#add")
	middle := p.centre("#view")
	p.drag(point{middle.X, middle.Y - 120})
	p.edited("-b\n")
	p.click("#undo")
	p.holds("start-a\na-end\nstart-end\n")
	p.click("#undo")
	p.holds("start-a\na-end\n")
	p.drawn()

	p.click("#remove")
	use(kb.ArrowRight)
	p.says("toast", "cannot be done")
	p.click("#rename")
	use(kb.ArrowRight)
	p.wait(`$("renaming").open`)
	p.keys("HALL\r")
	p.edited("start-HALL\nHALL-end")
	p.click("#blank")
	p.wait(`!$("input").value.includes("HALL") && $("part1").dataset.value`)
}
