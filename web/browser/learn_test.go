package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"daytwelve/core/examples"
)

// lesson opens one in Learn, and waits for its first moment.
func (p *tab) lesson(id string) {
	p.Helper()
	p.click("#learn")
	p.wait(`$("lesson").length > 1`)
	p.set("lesson", id)
	text, _ := examples.Named(id, 0)
	p.wait(`$("input").value === %s && !$("player").disabled`, string(text))
	p.drawn()
	p.says("sentence", "begins")
}

// queued waits until the list begins with some rows.
func (p *tab) queued(rows ...string) {
	p.Helper()
	p.wait(`[...$("queue").querySelectorAll("tbody tr")].map((r) => [...r.cells].map((c) => c.textContent).join(" ")).join("|")
		.replaceAll("\u00a0", " ").startsWith(%s)`, strings.Join(rows, "|"))
}

func (p *tab) runs(code string) {
	p.Helper()
	p.wait(`[...$("code").querySelectorAll("[aria-current]")].map((line) => line.textContent).join() === %s`, code)
}

func TestALectureOnHills(t *testing.T) {
	p := open(t)
	p.size(1280, 720, 1)
	p.lesson("wave")
	p.says("point", "never holds more than two distances")
	p.runs("queue = [S]")
	p.keys(strings.Repeat(kb.PageDown, 10))
	p.runs("if it is too high: skip it")
	p.says("sentence", "from a to m is a climb of 12")
	p.queued("(2, 2) (3, 2) 1", "(4, 2) (3, 2) 1", "(3, 1) (3, 2) 1")
	p.click("#step-back")
	p.runs("for each neighbour of cell:")

	p.click("#by-step")
	p.says("sentence", "up joins at 1, down joins at 1, left joins at 1, right is too high")
	p.changes("the cell of an entry", func() { p.hover(p.centre("#queue tbody tr:nth-child(2)")) })
	p.hover(p.centre("#view"))
	p.says("tip", "Not reached yet")

	p.lesson("overestimate")
	p.set("scrub", "9999")
	p.says("race", "A*, Manhattan × 346336A*, Manhattan")
	p.assert(`["view", "queue", "code", "sentence"].every((id) => { const r = $(id).getBoundingClientRect(); return r.height > 30 && r.bottom <= innerHeight })`)
	p.assert(`$("panel-learn").scrollHeight <= $("panel-learn").clientHeight`)
	p.set("weight", "1")
	p.wait(`$("race").rows[1].cells[3].textContent === "34"`) // it is still at the end
	p.set("climb", "2")
	p.says("race", "Cost")
	p.answers("34", "25")

	p.click("#compare")
	p.says("comparison", "Depth-first")
	p.prefer("prefers-reduced-motion", "reduce")
	p.click("#comparison tbody tr:nth-child(3) button")
	p.wait(`$("algorithm").value === "dijkstra" && $("scrub").value === $("scrub").max && $("play").textContent === "Play"`)
}

func TestALectureOnCaves(t *testing.T) {
	p := open(t)
	p.lesson("second-visit")
	p.set("scrub", "4")
	p.queued("A b spent on b", "c b,c not spent")
	p.set("algorithm", "queue")
	p.says("queue-name", "Queue")
	p.set("scrub", "9999")
	p.says("sentence", "3 paths in all")

	p.lesson("memo")
	p.set("scrub", "9999")
	p.says("tree-counts", "34 calls29 states48 without the memo")
	p.assert(`$("tree").querySelectorAll(".recalled").length === 5`)
	p.set("algorithm", "recursion")
	p.wait(`$("tree-counts").textContent === "48 calls" && $("tree").querySelectorAll(".end").length === 16`)

	p.load("start-A\nA-B\nB-end\n")
	p.says("sentence", "infinitely many paths")
	p.wait(`$("player").disabled && $("point").hidden && !$("queue").querySelector("tbody tr")`)
	p.load(examples.Hill)
	p.queued("(1, 1) – 0")
	p.wait(`$("calls").hidden && $("algorithm").value === "bfs"`)
}

func TestAnEditKeepsTheSearchAtItsEnd(t *testing.T) {
	p := open(t)
	p.lesson("wave")
	p.set("scrub", "9999")
	p.says("sentence", "a route of 30 steps")
	p.run(`$("view").focus()`)
	p.keys(kb.Escape + kb.ArrowUp + kb.ArrowUp + "]")
	p.wait(`$("point").hidden && $("input").value.includes("abm") && $("scrub").value === $("scrub").max`)
	p.says("sentence", "the goal")
}

func TestTwoSearchesOfAWideHillAreBothDrawn(t *testing.T) {
	p := open(t)
	p.size(1440, 900, 1)
	p.lesson("trap")
	p.set("scrub", "9999")
	p.shows("a route in each half", func(s shot) bool {
		middle := (s.Bounds().Dy() - legendHeight) / 2
		above := s.share(func(x, y int) bool { return y < middle && near(s.At(x, y), route, 24) })
		return above > 0.001 && s.has(route)-above > 0.001
	})
}

func TestOnlyTheRowsInViewExist(t *testing.T) {
	p := open(t)
	p.click("#learn")
	p.load(strings.Repeat(strings.Repeat("a", 50)+"\n", 40) + "S" + strings.Repeat("b", 48) + "E\n")
	p.click("#part2")
	p.says("queue-length", "2,001")
	p.run(`$("queue").scrollTop = 1e9`)
	p.wait(`(({ textContent, offsetTop, offsetHeight }) => textContent.startsWith("(41,") && offsetTop + offsetHeight <= $("queue").clientHeight)($("queue").querySelector("tbody tr:last-child"))`)
	p.assert(`$("queue").querySelectorAll("tr").length < 30`)
}

func TestALinkHoldsTheLesson(t *testing.T) {
	p := open(t)
	p.lesson("overestimate")
	p.click("#by-line")
	p.wait(`Number($("scrub").max) > 300`)
	p.set("speed", "10")
	p.set("scrub", "43")
	p.says("note", "5 expanded")
	sentence, url := p.text("sentence"), p.share()

	p = newTab(t)
	p.visit(strings.Replace(url, "#", "?embed#", 1))
	p.says("sentence", sentence)
	p.says("point", "Tripled")
	p.wait(`$("weight").value === "3" && $("speed").value === "10" && $("scrub").value === "43"`)
	p.assert(`["queue", "code", "race"].every((id) => $(id).checkVisibility()) && !$("lesson").checkVisibility()`)
}

func TestHomeworkStopsShortOfTheAnswer(t *testing.T) {
	p := open(t)
	p.lesson("dive")
	p.set("scrub", "9999")
	p.says("race", "33")
	p.click("#compare")
	p.says("comparison", "33")
	p.click("#hide")
	p.says("sentence", "begins")
	p.set("scrub", "9999")
	p.says("sentence", "The rest is hidden")
	p.assert(`!document.querySelector("main").innerText.includes("33")`)
	p.click("#solve")
	p.wait(`$("player").disabled`)
}
