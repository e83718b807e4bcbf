package browser

import (
	"testing"

	"daytwelve/core/examples"
	"daytwelve/core/testing/large"
)

// spilt lists what reaches past the side of the window, or is cut with no way to scroll to the rest.
const spilt = `[...document.querySelectorAll("header *, main *, dialog[open] *")].filter((e) => {
	if (!e.checkVisibility() || e.closest(".unseen, svg, select, [role=listbox], textarea, pre")) return false;
	const cut = e.scrollWidth > e.clientWidth + 1 && getComputedStyle(e).overflowX === "hidden" && !e.title;
	return cut || e.getBoundingClientRect().right > innerWidth + 1 && !e.closest("[data-scrolls]");
}).map((e) => e.id || e.className || e.tagName).concat(document.documentElement.scrollWidth > innerWidth ? ["the page"] : [])`

func TestEveryModeFitsEveryScreen(t *testing.T) {
	p := open(t)
	p.click("#explore")
	for _, text := range []string{hillText, string(examples.RandomCaves(1)), string(large.Hub(60))} {
		p.load(text)
		for _, size := range [][2]int64{{320, 640}, {390, 844}, {900, 700}, {1280, 720}} {
			p.size(size[0], size[1], 1)
			for _, mode := range []string{"debug", "learn", "solve"} {
				p.click("#" + mode)
				p.run(`$(%s).lastElementChild.scrollIntoView({ block: "nearest" }); await new Promise(requestAnimationFrame)`, "panel-"+mode)
				if found := eval[[]string](p, spilt); len(found) > 0 {
					t.Errorf("%s at %v: %q", mode, size, found)
				}
				p.assert(`(({ top, bottom, height }) => top >= 0 && bottom <= innerHeight && height > 130)($("view").getBoundingClientRect())`)
			}
		}
	}
}

func TestFullScreen(t *testing.T) {
	p := open(t)
	p.click("#learn")
	p.click("#full")
	p.wait(`document.fullscreenElement && !$("editor").checkVisibility() && $("play").checkVisibility() && $("panel-learn").checkVisibility()`)
	p.assert(`parseFloat(getComputedStyle($("note")).fontSize) > 16`)
	p.keys("f")
	p.wait(`!document.fullscreenElement && $("editor").checkVisibility()`)
}
