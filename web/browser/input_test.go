package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"daytwelve/core/examples"
	"daytwelve/core/testing/cases"
	"daytwelve/core/testing/large"
)

func (p *tab) example(name string) {
	p.Helper()
	p.click("#examples summary")
	p.click("[data-example=" + name + "]")
}

func TestWaysIn(t *testing.T) {
	p := open(t)
	p.says("note", "Hill Climbing: 41 rows")
	p.assert(`Number($("part1").dataset.value) > 250`)

	p.paste(examples.Caves)
	p.answers("10", "36")
	p.click("#copy2")
	p.copied("36")

	p.drop("view", p.file("hill.txt", []byte(examples.Hill)))
	p.answers("31", "29")
	p.assert(`$("input").value === %s && $("drop").hidden`, examples.Hill)

	p.pick(p.file("utf16.txt", []byte("\xff\xfes\x00t\x00a\x00r\x00t\x00-\x00e\x00n\x00d\x00")))
	p.answers("1", "1")
	p.click("#input")
	p.keys(kb.End + "\rstart-a\ra-end")
	p.answers("2", "2")
	p.paste("\na-B") // a piece, so it is an edit
	p.answers("2", "3")

	p.example("larger-caves")
	p.answers("19", "103")
	p.click("#input")
	p.paste(examples.Caves) // a whole input, so it replaces the text
	p.answers("10", "36")
	p.paste(examples.LargerCaves)
	p.answers("19", "103")
	p.send("Input.insertText", object{"text": examples.Hill}) // as a phone's keyboard pastes
	p.answers("31", "29")

	for button, summary := range map[string]string{"#try-caves": "Passage Pathing", "#try-hill": "41 rows"} {
		p.load("start-end")
		p.click(button)
		p.wait(`$("input").value !== "start-end"`)
		p.says("note", summary)
	}
}

func TestKnownAnswers(t *testing.T) {
	all := cases.Under(t, "edge/", "pasted/", "real/", "large/dense", "large/tunnels", "large/hub", "large/grid-10", "large/grid-12")
	p := open(t)
	for _, c := range all {
		p.set("input", "")
		p.pick(cases.Path(c.File))
		switch {
		case c.Part2 == "-":
			p.wait(`$("error").textContent`)
		case c.Part1 == "error":
			p.says("error", "Line "+c.Part2+",")
			p.answers("", "")
		case c.File == "large/grid-10.txt":
			p.wait(`$("part1").dataset.value === %s && $("part2").dataset.value`, c.Part1)
		case c.Part2 == "?":
			p.wait(`$("part1").dataset.value === %s`, c.Part1)
		default:
			p.answers(c.Part1, c.Part2)
			p.drawn()
		}
	}
}

func TestErrorsLeadToTheirLine(t *testing.T) {
	p := open(t)
	bad := strings.Repeat("abcd\n", 80) + "Sb?E\n"
	p.run(`$("input").value = %s; $("input").dispatchEvent(new Event("input"));
		window.stale = "value" in $("part1").dataset || "drawn" in $("view").dataset`, bad)
	p.assert(`!stale`)
	p.says("error", `Line 81, column 3: "?" is not a height`)
	p.click("#fix")
	p.assert(`$("input").value === %s && document.activeElement === $("input") && $("input").scrollTop > 500`, bad)
	p.keys("c")
	p.answers("no route", "no route")
	p.assert(`$("trouble").hidden`)

	p.set("input", "Sabc\nabc\nabcE\n")
	p.says("error", "Line 2")
	p.click("#fix")
	p.keys("d")
	p.wait(`$("input").value === "Sabc\nabcd\nabcE\n"`)

	p.load("SbcdefghijklmnopqrstuvwxyES")
	p.says("note", "Found 2 S and 1 E")
}

func TestLongCounts(t *testing.T) {
	p := open(t)
	grid := string(large.Grid(13, 1))
	p.set("input", grid)
	p.answers("64528039343270018963357185158482118", "")
	p.drawn()
	p.wait(`!$("counting").hidden && $("count-progress").value > 0`)
	at := p.centre("#cancel")
	p.drag(at)
	p.says("part2", "Cancelled")
	at = p.centre("#resume")
	for _, kind := range []string{"mousePressed", "mouseReleased"} { // the rest of a double click
		p.send("Input.dispatchMouseEvent", object{"type": kind, "x": at.X, "y": at.Y, "button": "left", "clickCount": 2})
	}
	p.assert(`$("part2").textContent === "Cancelled"`)
	p.click("#resume")
	p.says("part2", "Counting")
	p.set("input", examples.Caves)
	p.answers("10", "36")
	p.assert(`$("counting").hidden`)

	p.load(string(large.Dense(60, 1)))
	p.says("error", "limit of 1 GiB")
	p.answers("", "")

	p.set("input", string(large.Grid(14, 1)))
	p.says("fix", "Count anyway")
	p.click("#fix")
	p.says("count-label", "Part 2, about")
}

func TestACountThatKilledThePageIsNotBegunAgain(t *testing.T) {
	p := open(t)
	p.load(examples.Caves)
	p.beforeLoad(`if (location.origin !== "null") sessionStorage.setItem("daytwelve.counting", "1")`)
	p.visit(address)
	p.says("part1", "Stopped")
	p.click("#resume")
	p.answers("10", "36")
}

func TestKeysOnTheClosedMenuChangeNothing(t *testing.T) {
	p := open(t)
	p.load(examples.Caves)
	p.run(`document.querySelector("#examples summary").focus()`)
	p.keys(kb.ArrowDown + "\r" + kb.Escape + "?")
	p.wait(`$("helping").open && !$("examples").open && $("input").value === %s`, examples.Caves)
}
