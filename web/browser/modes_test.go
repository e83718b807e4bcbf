package browser

import (
	"strings"
	"testing"

	"daytwelve/core/examples"
)

func TestLearnKeepsItsSettingsToItself(t *testing.T) {
	p := open(t)
	p.click("#learn")
	p.says("sentence", "begins")
	p.click("#solve")
	p.says("play", "Watch")

	p.lesson("dive")
	p.set("scrub", "9")
	p.says("note", "Depth-first")
	p.click("#solve")
	p.says("play", "Watch")
	p.click("#step-forward")
	p.says("note", "in the queue")
	p.click("#plain")
	p.click("#learn")
	p.says("race", "Depth-first")

	p.pick(p.file("day12.py", []byte("print(1)")))
	p.says("program-name", "day12.py")
	p.says("play", "Watch")
}

func TestALinkOpensWithItsMarkedBug(t *testing.T) {
	p := open(t)
	p.load(examples.Hill)
	p.click("#debug")
	p.set("my-answer", "32")
	p.click("#diagnosis [name=show]")
	p.says("note", "counted as a step")
	url := p.share()

	for _, url := range []string{url, strings.Replace(url, "#", "?embed#", 1)} {
		q := newTab(t)
		q.visit(url)
		q.drawn()
		q.says("note", "counted as a step")
	}
}

func TestAStrayPasteLeavesTheInputBeingWorkedOn(t *testing.T) {
	p := open(t)
	p.load(examples.Hill)
	p.click("#debug")
	p.paste("import sys\nprint(len(sys.stdin.read()))\n")
	p.says("toast", "its own field")
	p.answers("31", "29")
	p.paste(examples.Caves)
	p.answers("10", "36")
}

func TestRealSizedAnswersStayInTheirCards(t *testing.T) {
	p := open(t)
	p.load(string(examples.RandomCaves(1)))
	for _, width := range []int64{320, 640, 860, 1000, 1140} {
		p.size(width, 700, 1)
		if !eval[bool](p, `[...document.querySelectorAll(".answer")].every((e) => e.scrollWidth <= e.clientWidth)`) {
			t.Errorf("an answer spills at %d pixels", width)
		}
	}
}

func TestThePictureKeepsItsRoomOnAPhone(t *testing.T) {
	const roomy = `$("view").clientHeight > 130`
	p := open(t)
	p.size(320, 568, 1)
	p.click("#learn")
	p.click("#edit")
	p.assert(roomy)
	p.click("#edit")

	p.size(844, 390, 1)
	p.run(`document.documentElement.requestFullscreen = undefined`) // as on an iPhone
	p.click("#full")
	p.assert(roomy + ` && $("panel-learn").checkVisibility()`)
	p.click("#solve")
	p.click("#explore")
	p.assert(roomy + ` && $("panel-solve").checkVisibility()`)
}
