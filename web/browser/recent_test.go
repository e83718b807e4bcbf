package browser

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"daytwelve/core/app/link"
	"daytwelve/core/examples"
	"daytwelve/core/testing/large"
)

// withoutPicture returns a tab that is quick to reload.
func withoutPicture(p *tab) *tab {
	p.beforeLoad(`HTMLCanvasElement.prototype.getContext = () => null`)
	p.visit(address)
	p.wait(`$("part1").dataset.value`)
	return p
}

func (p *tab) kept() []string {
	p.Helper()
	return eval[[]string](p, `Object.keys(localStorage).filter((key) => key.includes("recent")).map((key) => JSON.parse(localStorage[key]).text ?? "")`)
}

func (p *tab) listed(n int) {
	p.Helper()
	p.wait(`$("recent").querySelectorAll("[data-open]").length === %s`, n)
}

func (p *tab) holds(text string) { p.Helper(); p.wait(`$("input").value === %s`, text) }

func (p *tab) pasteAnywhere(text string) {
	p.Helper()
	p.run(`document.activeElement.blur()`)
	p.paste(text)
	p.holds(text)
}

// append types at the end of the editor, and returns the whole text.
func (p *tab) append(keys string) string {
	p.Helper()
	p.run(`$("input").focus(); $("input").setSelectionRange(1e9, 1e9)`)
	p.keys(keys)
	return p.value("input")
}

func TestRecentInputs(t *testing.T) {
	p := withoutPicture(newTab(t))
	p.pick(p.file("mine.txt", []byte(strings.ReplaceAll(examples.Caves, "\n", "\r\n"))))
	p.answers("10", "36")
	p.append("c-end")
	p.answers("13", "47")
	p.listed(2)
	p.pasteAnywhere("339")
	p.click("#restore")
	p.answers("13", "47")

	p.click("#recent-menu summary")
	p.says("recent", "Caves · mine.txt, edited")
	p.says("recent", "47 bytes")
	p.click("#recent li:last-child [data-remove]")
	p.listed(2)
	p.click("#recent [data-undo]")
	p.listed(3)
	p.click("#recent li:last-child [data-open]")
	p.answers("10", "36")

	slope := p.file("large.txt", large.Slope(1000, 0, 1))
	for range 2 {
		p.click("#clear")
		p.pick(slope)
		p.says("large", "large.txt is 1.0 MiB")
		p.listed(4)
	}
	p.visit(address)
	p.wait(`$("part1").dataset.value === "1998"`)
	p.click("#clear")
	p.visit(address)
	p.says("note", "41 rows")
	p.listed(4)
}

func TestOnlyAValidInputPushesOneOut(t *testing.T) {
	p := withoutPicture(newTab(t))
	p.pasteAnywhere(examples.Caves)
	p.answers("10", "36")
	fill := func(text string, until string) {
		for i := range 24 {
			p.pasteAnywhere(fmt.Sprint("# ", i, strings.Repeat("x", 95_000), "\n", text))
			p.wait(until)
		}
	}
	fill("?", `$("error").textContent`)
	if kept := p.kept(); !slices.Contains(kept, examples.Caves) || len(strings.Join(kept, "")) > 2<<20 {
		t.Errorf("after text that is no puzzle, %d are kept", len(kept))
	}
	fill(examples.Hill, `$("part1").dataset.value`)
	if kept := strings.Join(p.kept(), ""); strings.Contains(kept, "?") || !strings.Contains(kept, "# 23x") || len(kept) > 2<<20 {
		t.Errorf("after valid inputs, %d bytes are kept", len(kept))
	}
}

// What version 1 stored must open in every later version.
func TestGoldenDrafts(t *testing.T) {
	p := withoutPicture(newTab(t))
	p.run(`localStorage.setItem("daytwelve.draft.v1", '{"text":"start-A\\nA-b\\nA-end"}');
		localStorage.setItem("daytwelve.previous.v1", '{"name":"big.txt","file":"17-0.5"}');
		const opening = indexedDB.open("daytwelve", 1);
		opening.onupgradeneeded = () => opening.result.createObjectStore("files");
		await new Promise((done) => { opening.onsuccess = done });
		const saving = opening.result.transaction("files", "readwrite");
		saving.objectStore("files").put(new Blob([%s]), "17-0.5");
		await new Promise((done) => { saving.oncomplete = done })`, string(large.Slope(500, 0, 1)))
	for range 2 {
		p.visit(address)
		p.answers("2", "3")
		p.listed(2)
	}
	p.click("#recent-menu summary")
	p.says("recent", "big.txt250.5 kB")
	p.click("#recent li:last-child [data-open]")
	p.answers("998", "960")
}

// A user is what a tab's user would expect of it.
type user struct {
	*tab
	own      string // what a reload brings back; empty after Clear
	borrowed bool   // an example or a link is on show
}

func TestNoInputIsEverLost(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 12))
	first := withoutPicture(newTab(t))
	users := []*user{{tab: first, borrowed: true}, {tab: withoutPicture(first.sibling()), borrowed: true}}
	fragment, _ := link.Encode([]byte(examples.LargerCaves), "{}")
	var given []string
	fresh := func() string {
		return fmt.Sprint([]string{examples.Hill, examples.Caves}[random.IntN(2)], "# ", len(given))
	}
	give := func(u *user, text string) { u.own, u.borrowed, given = text, false, append(given, text) }
	actions := []func(u *user){
		func(u *user) { give(u, fresh()); u.pasteAnywhere(u.own) },
		func(u *user) { give(u, fresh()); u.pick(u.file("input.txt", []byte(u.own))); u.holds(u.own) },
		func(u *user) { give(u, fresh()); u.run(`$("input").focus()`); u.paste(u.own); u.holds(u.own) },
		func(u *user) { give(u, fmt.Sprint("https://example.org/", len(given))); u.pasteAnywhere(u.own) },
		func(u *user) {
			before := u.value("input")
			give(u, u.append(fmt.Sprint("#", len(given))))
			if i := slices.Index(given, before); i >= 0 && strings.Count(before, "#") != strings.Count(before, "# ") {
				given[i] = u.own // an edited copy goes on changing
			}
		},
		func(u *user) {
			u.run(`$("input").focus(); $("input").select()`)
			u.keys("#")
			give(u, u.append(fmt.Sprint("typed", len(given))))
		},
		func(u *user) { u.example("hill"); u.holds(examples.Hill); u.borrowed = true },
		func(u *user) { u.run(`location.hash = %s`, fragment); u.holds(examples.LargerCaves); u.borrowed = true },
		func(u *user) {
			u.click("#clear")
			if !u.borrowed {
				u.own = ""
			}
			u.borrowed = true
		},
		func(u *user) {
			u.run(`document.querySelector("#recent [data-open]")?.click(); await new Promise((done) => setTimeout(done, 30))`)
			if len(given) > 0 {
				u.own, u.borrowed = u.value("input"), false
			}
		},
		func(u *user) {
			if u.own != "" {
				u.visit(address)
				u.holds(u.own)
				u.borrowed = false
			}
		},
	}
	for step := range 120 {
		u, action := users[random.IntN(2)], random.IntN(len(actions))
		u.send("Page.bringToFront", object{})
		actions[action](u)
		u.until(fmt.Sprint("every input after step ", step, ", action ", action), func() bool {
			kept := u.kept()
			return !slices.ContainsFunc(given, func(text string) bool { return !slices.Contains(kept, text) })
		})
	}
}
