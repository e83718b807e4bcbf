package browser

import (
	"net/http"
	"strings"
	"testing"

	"daytwelve/core/app/link"
	"daytwelve/core/examples"
	"daytwelve/core/testing/large"
)

func (p *tab) share() string {
	p.Helper()
	p.click("#share")
	p.wait(`$("share-link").value`)
	p.click("#copy-link")
	url := p.copied(p.value("share-link"))
	p.click("#sharing [data-close]")
	return url
}

func TestLinkOpensTheSameView(t *testing.T) {
	p := open(t)
	p.load(hillText)
	p.click("#part2")
	p.click("#view-3d")
	p.click("#zoom-in")
	middle := p.centre("#view")
	p.drag(middle, point{middle.X + 60, middle.Y + 20})
	p.click("#play")
	p.wait(`$("scrub").valueAsNumber > 100 && $("scrub").max !== "1000"`)
	url := p.share()
	p.hover(point{1, 1})
	p.assert(`location.hash === ""`)
	if len(url) > 2000 {
		t.Errorf("the link has %d characters", len(url))
	}

	q := open(t)
	q.load(examples.Caves)
	q.visit(url)
	q.wait(`$("scrub").value === %s`, p.value("scrub"))
	q.assert(`$("input").value === %s`, hillText)
	q.shows("the same picture", func(s shot) bool { return s.difference(p.shot()) < 0.002 })
	q.visit(address)
	q.answers("10", "36") // the visitor's own draft

	q.drawn()
	s := q.shot()
	places := s.caves(examples.Caves)
	to := point{places["start"].X + 60, places["d"].Y}
	q.drag(s.onPage(places["A"]), s.onPage(to))
	q.shows("the dragged cave", func(s shot) bool { return s.around(to, 20, bigCave) })
	p.run(`location.href = %s`, q.share())
	p.shows("the dragged cave", func(s shot) bool { return s.around(to, 20, bigCave) })

	blog := "<!DOCTYPE html><div id=view>" + q.value("embed-code") + "</div>"
	host, _ := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		_, _ = w.Write([]byte(blog))
	}))
	p.visit(host)
	p.shows("the embedded picture", func(s shot) bool { return s.has(bigCave) > 0 })
	p.visit(strings.Replace(url, "#", "?embed#", 1))
	p.drawn()
	p.assert(`$("play").checkVisibility() && $("part1").checkVisibility() && !$("input").checkVisibility() && !$("share").checkVisibility()`)
	p.assert(`$("view").dispatchEvent(new WheelEvent("wheel", { deltaY: 50, cancelable: true }))`) // so the host page scrolls
	p.size(320, 420, 1)
	p.assert(`$("part1").offsetHeight < 40 && document.documentElement.scrollWidth === 320`)
}

func TestHomeworkLink(t *testing.T) {
	p := open(t)
	p.load(examples.Hill)
	p.click("#learn")
	p.click("#share")
	p.click("#share-hidden")
	p.wait(`$("share-link").value`)
	p.visit(p.value("share-link"))
	p.says("part1", "Hidden")
	p.assert(`$("learn").ariaPressed === "true"`)
	p.visit(address)
	p.answers("31", "29")
}

func TestHidingReachesOtherTabs(t *testing.T) {
	p := open(t)
	p.load(examples.Hill)
	q := p.sibling()
	q.visit(address)
	q.answers("31", "29")
	q.click("#hide")
	p.answers("", "")
}

// These links must open in every later version.
func TestGoldenLinks(t *testing.T) {
	p := newTab(t)
	p.visit(address + "#v1.eNoEwDEOwjAMQNGdY_zZCyxInrmIBRaJ1NSR405V7953Mi0LfQkjfo6y3PLbEGz7R_ZqA8VWWSJUS_cPWnm4MGP16rGjz_f1uAEAAP__Ck5MKizIz8vlSkxKLqqsqMjhSkxOLq5yrcgGMUpKy8qzuBKTUlLT0jMyuQABAAD__3q9KT0")
	p.answers("31", "29")
	p.says("note", "17 expanded")
	p.assert(`$("view-3d").ariaPressed === "true" && document.querySelector("[name=part]:checked").value === "2"`)
	p.visit(address + "#v1.eNqqVipILCpRsjLUUcrNT0lVslIqSCzJUNKBUFZK5kogibLUFCWr6Gql5MSyVCUrIx2lCiUrXUM9Ux2lSiUrEz0j09rYWi4AAAAA__8qLkksKtF15ILQSVyOuslcjrpJXEm6KVyOuql5KVxJYBIQAAD__43qIKw")
	p.says("note", "Path 7: start,A,end")
}

func TestBadLinks(t *testing.T) {
	p := open(t)
	p.load(examples.Hill)
	good, _ := link.Encode([]byte(examples.Caves), "{}")
	notJSON, _ := link.Encode([]byte(examples.Caves), "{")
	for fragment, want := range map[string]string{good[:30]: "cut short", "v9" + good[2:]: "newer version", notJSON: "damaged", "<img src=x>": "damaged"} {
		p.visit(address + "#" + fragment)
		p.says("error", want)
		p.answers("", "")
		p.click("#fix")
		p.answers("31", "29")
	}
	odd, _ := link.Encode([]byte(examples.Caves), `{"part":7,"mode":"search","position":1e15,"path":"x","moved":[null,{"cave":99,"x":1,"y":1},{"cave":2,"x":1e300,"y":0}]}`)
	p.visit(address + "#" + odd)
	p.says("note", "10 paths found")
	p.drawn()

	large := large.Slope(700, 0.3, 1)
	p.pick(p.file("large.txt", large))
	p.wait(`$("part1").dataset.value === "1398"`)
	p.click("#share")
	p.says("share-error", "too long for a link")
	p.click("#download-input")
	if string(p.downloaded("input.txt")) != string(large) {
		t.Error("the download is not the input")
	}
}
