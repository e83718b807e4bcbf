package browser

import (
	"strings"
	"testing"

	"daytwelve/core/examples"
	"daytwelve/core/testing/cases"
)

func TestKnownMistakes(t *testing.T) {
	all := cases.Mistakes(t)
	p := open(t)
	for _, c := range all {
		p.set("input", string(cases.Read(t, c.File)))
		p.set("my-part", c.Part)
		p.set("my-answer", c.Wrong)
		p.wait(`[...$("diagnosis").querySelectorAll("h3")].some((name) => name.textContent === %s)`, c.Name)
	}
}

func TestFindMyBug(t *testing.T) {
	p := open(t)
	p.load(examples.Hill)
	p.click("#my-answer")
	p.keys("27")
	p.says("diagnosis", "too low")
	p.says("diagnosis", "diagonal steps")
	p.click(".match button")
	p.says("note", "which the rules forbid")
	p.says("diagnosis", "which the rules forbid")
	p.shows("both routes and the step", func(s shot) bool { return s.has(wrong) > 0 && s.has(route) > 0 && s.has(frontier) > 0 })
	p.click(".match summary")
	p.click(".match details button")
	p.copied("\n")
	for typed, want := range map[string]string{"31": "the right answer", "1,000": "too high, and no known mistake", "hmm": "not an answer"} {
		p.set("my-answer", typed)
		p.says("diagnosis", want)
	}

	p.load(examples.Caves)
	p.set("my-answer", "54") // an answer to part 2, though part 1 is chosen
	p.says("diagnosis", "every small cave allowed twice (part 2)")
	p.click(".match button")
	p.says("note", "It counts start,b,A,c,A,c,A,b,end, but the rules forbid step 7")
	p.shows("the path", func(s shot) bool { return s.has(wrong) > 0 && s.has(route) > 0 })
}

func TestCheckMyWork(t *testing.T) {
	p := open(t)
	p.load(examples.Hill)
	p.click("#tab-check")
	p.click("#my-work")
	p.paste("(0, 0), (1, 0), (2, 0), (3, 0)")
	p.says("report", "counted from 0")
	p.set("my-work", ">>>")
	p.says("report", "Step 3, from b at row 1, column 3, climbs 15 levels")
	p.shows("the step", func(s shot) bool { return s.has(wrong) > 0 && s.has(frontier) > 0 })

	p.load(examples.Caves)
	p.set("my-work", "start,A,end\nstart,A,end\nstart,c,end")
	p.says("report", "1 illegal, 1 repeated, 9 missing.")
	p.run(`$("my-work").focus()`)
	p.paste(strings.Repeat("start,b,end\n", 40_000))
	p.says("report", "39999 repeated")
}

func TestHideAnswers(t *testing.T) {
	p := open(t)
	p.click("#hide")
	for text, secrets := range map[string]string{examples.Hill: `\b(31|29|32|30)\b`, examples.LargerCaves: `\b(19|103)\b`} {
		p.load(text)
		p.visit(address)
		p.drawn()
		p.says("part1", "Hidden")
		p.click("#tab-explore")
		p.says("explore-hidden", "give the answers away")
		p.run(`$("view").focus()`)
		p.keys(" \r")
		p.wait(`!$("tip").hidden`)
		p.answers("", "")
		if p.shot().has(route) > 0 {
			t.Error("the route is drawn")
		}
		// Neither text nor any attribute that could hold a number.
		p.assert(`!new RegExp(%s).test([...document.querySelectorAll("header, main, #announcer")].map((e) => e.textContent).join(" ").replace(/\d+ px/g, "")
			+ [...document.querySelectorAll("[title], [max]")].map((e) => e.title.replace("32 MiB", "") + " " + e.max))`, secrets)
	}
	p.click("#hide")
	p.wait(`$("part1").dataset.value`)
}
