package browser

import (
	"strings"
	"testing"

	"daytwelve/core/examples"
)

func openDebug(t *testing.T, input string) *tab {
	t.Helper()
	p := open(t)
	p.load(input)
	p.click("#debug")
	return p
}

// press clicks the button with a label, within an element.
func (p *tab) press(within, label string) {
	p.Helper()
	const find = `[...$(%s).querySelectorAll("button")].find((button) => button.textContent === %s)`
	p.wait(find, within, label)
	p.run(find+".click()", within, label)
}

func TestFromANumber(t *testing.T) {
	p := openDebug(t, examples.Hill)
	p.click("#my-answer")
	p.keys("27")
	p.says("diagnosis", "too low")
	p.says("diagnosis", "diagonal steps")
	p.press("diagnosis", "Copy")
	p.copied("\n")

	// The suspect stays while its test is drawn, and its evidence is about the user's input.
	p.press("diagnosis", "Draw")
	p.wait(`!$("detour").hidden`)
	p.press("diagnosis", "Show me on my input")
	p.says("diagnosis", "which the rules forbid")
	p.answers("31", "29")
	p.shows("both routes", func(s shot) bool { return s.has(wrong) > 0 && s.has(route) > 0 })

	for typed, want := range map[string]string{"31": "the right answer", "23": "try eight tiny tests", "hmm": "not an answer"} {
		p.set("my-answer", typed)
		p.says("diagnosis", want)
	}
	p.load(examples.Caves)
	p.set("my-answer", "54") // an answer to part 2, though part 1 is chosen
	p.says("diagnosis", "every small cave allowed twice (part 2)")
	p.press("diagnosis", "Show me on my input")
	p.says("diagnosis", "the rules forbid step")
	p.shows("the path", func(s shot) bool { return s.has(wrongPath) > 0 && s.has(caveFault) > 0 })
}

func TestFromPrintedOutput(t *testing.T) {
	p := openDebug(t, examples.Hill)
	p.set("my-work", ">>>")
	p.says("report", "climbs 15 levels")
	p.shows("the step", func(s shot) bool { return s.has(wrong) > 0 })
	p.set("my-work", "lorem ipsum")
	p.wait(`$("report").textContent.includes("understood") && !$("report").querySelector(".verdict")`)

	p.load(examples.Caves)
	for _, remove := range []func(){func() { p.keys("\b") }, func() { p.click("#clear-work") }} {
		p.run(`$("my-work").focus()`)
		p.paste(strings.Repeat("start,b,end\n", 40_000))
		p.says("report", "repeated")
		remove()
		p.wait(`!$("report").textContent && !$("my-work").placeholder`)
	}
}

func TestTheShortTests(t *testing.T) {
	p := openDebug(t, examples.Caves)
	p.click("#elsewhere summary")
	p.wait(`$("tests").children.length === 8`)
	p.run(`$("tests").querySelector("input").focus()`)
	p.keys("5\t10\t")
	p.says("tests", "Part 2 should be 9. Passages lead both ways")
	p.says("tests-summary", "It fails test 1.")
	p.load(examples.Hill)
	p.says("tests", "7 × 8 cells")
}

func TestDebugGivesNoAnswerAway(t *testing.T) {
	for _, c := range []struct{ input, secrets, work, program string }{
		{examples.Hill, `\b(31|29)\b`, "(0,0) (1,0) (1,1)", wrongOn("Sabq", 50)},
		{examples.LargerCaves, `\b(19|103)\b`, "start,kj,HN,end", wrongOn(`dc-end[^]*kj-dc`, 50)},
	} {
		p := openDebug(t, c.input)
		p.click("#hide")
		p.set("my-answer", "27")
		p.set("my-work", c.work)
		p.wait(`$("diagnosis").textContent && $("report").textContent`)
		p.run(`$("diagnosis").querySelector("[name=show]")?.click()`)
		p.tryProgram(c.program, "as it does on yours")
		p.says("trial", "Hidden")
		p.assert(`!new RegExp(%s).test([...$("panel-debug").querySelectorAll("p, li, dd")].map((e) => e.textContent).join(" "))`, c.secrets)
		p.assert(`!$("trial").textContent.includes("The right paths")`)
		p.drawn()
		if p.shot().has(route) > 0 {
			t.Error("the route is drawn")
		}
	}
}
