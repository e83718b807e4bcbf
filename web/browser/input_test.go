package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"daytwelve/core/examples"
	"daytwelve/core/testing/cases"
	"daytwelve/core/testing/large"
)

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
	p.paste("\na-B") // into the user's own text, so it is an edit
	p.answers("2", "3")

	p.set("examples", "larger-caves")
	p.answers("19", "103")
	p.paste(examples.Hill) // into an example, so it replaces it
	p.answers("31", "29")

	for name, summary := range map[string]string{"random-caves": "Passage Pathing", "random-hill": "41 rows", "open-field": "101 cells"} {
		p.load("start-end")
		p.set("examples", name)
		p.wait(`$("input").value !== "start-end"`)
		p.says("note", summary)
	}
}

func TestKnownAnswers(t *testing.T) {
	all := cases.Under(t, "edge/", "real/", "large/dense", "large/tunnels", "large/hub", "large/grid-10", "large/grid-12")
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

	p.load("SbcdefghijklmnopqrstuvwxyEES")
	p.says("note", "Found 2 S and 2 E")
}

func TestDraft(t *testing.T) {
	p := open(t)
	p.load(examples.Caves)
	p.set("examples", "hill")
	p.answers("31", "29")
	p.visit(address)
	p.answers("10", "36")

	p.paste("start-end")
	p.answers("1", "1")
	p.click("#restore")
	p.answers("10", "36")

	p.pick(p.file("large.txt", large.Slope(1000, 0, 1)))
	p.says("large", "large.txt is 1.0 MiB")
	p.assert(`$("input").value === ""`)
	p.drawn()
	p.visit(address)
	p.wait(`$("part1").dataset.value === "1998"`)

	p.click("#clear")
	p.answers("", "")
	p.assert(`localStorage.length === 0`)
	p.load(examples.Hill)
	p.set("input", "")
	p.visit(address)
	p.says("note", "41 rows")
}

func TestClearingAnExampleKeepsTheDraft(t *testing.T) {
	p := open(t)
	p.load(examples.Caves)
	p.set("examples", "hill")
	p.answers("31", "29")
	p.drop("view", p.file("empty.txt", nil))
	p.says("error", "is empty")
	p.click("#clear")
	p.visit(address)
	p.answers("10", "36")
}

// A draft as version 1 stores it must open in every later version.
func TestGoldenDraft(t *testing.T) {
	p := newTab(t)
	p.beforeLoad(`if (location.origin !== "null") localStorage.setItem("daytwelve.draft.v1", '{"text":"start-A\\nA-b\\nA-end"}')`)
	p.visit(address)
	p.answers("2", "3")
}

func TestLongCounts(t *testing.T) {
	p := open(t)
	grid := string(large.Grid(13, 1))
	p.set("input", grid)
	p.answers("64528039343270018963357185158482118", "")
	p.drawn()
	p.wait(`!$("counting").hidden && $("count-progress").value > 0`)
	p.click("#cancel")
	p.says("part2", "Cancelled")
	p.click("#resume")
	p.says("part2", "Counting")
	p.set("input", examples.Caves)
	p.answers("10", "36")
	p.assert(`$("counting").hidden`)

	p.load(string(large.Dense(60, 1)))
	p.says("error", "limit of 1 GiB")
	p.answers("", "")
}
