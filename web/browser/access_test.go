package browser

import (
	"os"
	"strings"
	"testing"

	"daytwelve/core/examples"
)

func TestNoAxeViolations(t *testing.T) {
	needBrowser(t)
	axe, err := os.ReadFile("../../.ci/node_modules/axe-core/axe.min.js")
	if err != nil && !required {
		t.Skip("no axe-core: run npm ci in .ci")
	}
	for _, theme := range []string{"light", "dark"} {
		p := newTab(t)
		p.must(err)
		p.prefer("prefers-color-scheme", theme)
		p.visit(address)
		p.drawn()
		p.send("Runtime.evaluate", object{"expression": string(axe)})
		check := func(view string) {
			found := eval[[]string](p, `axe.run({ exclude: ["iframe"] }, { preload: false }).then((r) => r.violations.map((v) => v.id + ": " + v.nodes.map((n) => n.target)))`)
			if len(found) > 0 {
				t.Errorf("%s, %s: %q", theme, view, found)
			}
		}
		for text, wrongAnswer := range map[string]string{examples.Hill: "32", examples.Caves: "36"} {
			p.load(text)
			p.set("my-answer", wrongAnswer)
			for _, view := range [][2]string{
				{"#debug", "#diagnosis h3"}, {"#learn", "#panel-learn"}, {"#solve", "#input"}, {"#explore", "#copy-arrows, #paths [role=option]"},
				{"#edit", "#undo"}, {"#recent-menu summary", "#recent button"}, {"#share", "#copy-link:enabled"}, {"#sharing [data-close]", "#input"},
				{"#help", "#helping dl"}, {"#helping [data-close]", "#input"}, {"#edit", "#input"}, {"#explore", "#input"},
			} {
				p.click(view[0])
				p.wait(`[...document.querySelectorAll(%s)].some((e) => e.checkVisibility())`, view[1])
				if view[1] != "#input" {
					check(view[0])
				}
			}
		}
		p.size(390, 844, 1)
		p.set("input", "Sab\nc")
		p.says("error", "Line 2")
		check("an error on a phone")
	}
}

func TestKeyboardReachesEverything(t *testing.T) {
	p := open(t)
	p.load(examples.Hill)
	p.says("announcer", "Part 1: 31")
	p.says("description", "5 rows of 8 cells")
	reached := ""
	for range 45 {
		p.keys("\t")
		reached += " " + eval[string](p, `{ const e = document.activeElement;
			[e, e.closest(".button, .answer")].some((e) => e && getComputedStyle(e).outlineStyle !== "none") ? e.id || e.name || "" : "" }`) + " "
	}
	for id := range strings.FieldsSeq("solve debug learn part copy1 copy2 hide theme help share explore edit fit view-3d full view play scrub speed try-hill try-caves file clear input") {
		if !strings.Contains(reached, " "+id+" ") {
			t.Errorf("%s gets no visible focus", id)
		}
	}
}
