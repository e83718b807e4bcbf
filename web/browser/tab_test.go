package browser

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience is how long anything may take before a test fails. It is no measure of speed.
const patience = 60 * time.Second

// pageSays is what a failed wait reports.
const pageSays = `["part1", "part2", "error", "note", "cover-text", "toast", "tip"].map((id) => $(id)?.textContent ?? "")`

type object = map[string]any

// A tab is a page in a fresh profile. An uncaught exception in it fails the test.
type tab struct {
	testing.TB
	ctx       context.Context
	downloads string
}

func newTab(t testing.TB) *tab {
	t.Helper()
	needBrowser(t)
	return newTabIn(chrome, t)
}

func newTabIn(browser context.Context, t testing.TB) *tab {
	t.Helper()
	return adopt(browser, t, chromedp.WithNewBrowserContext())
}

// sibling returns another tab of the same profile.
func (p *tab) sibling() *tab {
	p.Helper()
	return adopt(p.ctx, p.TB)
}

func adopt(parent context.Context, t testing.TB, options ...chromedp.ContextOption) *tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(parent, options...)
	p := &tab{t, ctx, t.TempDir()}
	t.Cleanup(closeTab)
	p.size(1280, 860, 1)
	p.must(chromedp.Listen(ctx, func(event any) {
		if thrown, ok := event.(*runtime.EventExceptionThrown); ok && ctx.Err() == nil {
			t.Errorf("in the page: %v", thrown.ExceptionDetails)
		}
	}))
	profile := chromedp.FromContext(ctx).BrowserContextID
	p.tellBrowser("Browser.setDownloadBehavior", object{"behavior": "allow", "downloadPath": p.downloads, "browserContextId": profile})
	p.tellBrowser("Browser.grantPermissions", object{"permissions": []string{"clipboardReadWrite", "clipboardSanitizedWrite"}, "browserContextId": profile})
	p.send("Emulation.setFocusEmulationEnabled", object{"enabled": true})
	p.beforeLoad(`var $ = (id) => document.getElementById(id);`)
	return p
}

// open returns a tab that shows the site's first picture.
func open(t testing.TB) *tab {
	t.Helper()
	p := newTab(t)
	p.visit(address)
	p.drawn()
	return p
}

func (p *tab) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	p.must(chromedp.Do(p.ctx, actions...))
}

func (p *tab) send(method string, params object) object {
	p.Helper()
	reply, err := chromedp.Call(p.ctx, cdp.Command[object, object]{Method: method}, params)
	p.must(err)
	return reply
}

func (p *tab) tellBrowser(method string, params object) {
	p.Helper()
	_, err := chromedp.CallBrowser(p.ctx, cdp.Command[object, object]{Method: method}, params)
	p.must(err)
}

func (p *tab) size(width, height int64, scale float64) {
	p.Helper()
	p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(scale)))
}

func (p *tab) prefer(feature, value string) {
	p.send("Emulation.setEmulatedMedia", object{"features": []object{{"name": feature, "value": value}}})
}

func (p *tab) beforeLoad(script string) {
	p.send("Page.addScriptToEvaluateOnNewDocument", object{"source": script})
}

func (p *tab) visit(url string) {
	p.Helper()
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(url))
}

// script puts arguments into JavaScript, each as JSON in place of a %s.
func script(format string, args ...any) string {
	for _, arg := range args {
		text, _ := json.Marshal(arg)
		format = strings.Replace(format, "%s", string(text), 1)
	}
	return format
}

func eval[T any](p *tab, format string, args ...any) T {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](script(format, args...), chromedp.EvalAwaitPromise))
	p.must(err)
	return value
}

func (p *tab) run(format string, args ...any) {
	p.Helper()
	eval[bool](p, "(async () => {"+format+"; return true })()", args...)
}

func (p *tab) until(what string, done func() bool) {
	p.Helper()
	for began := time.Now(); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Since(began) > patience {
			p.Fatalf("gave up waiting for %s; the page says %q", what,
				eval[[]string](p, pageSays))
		}
	}
}

func (p *tab) wait(format string, args ...any) {
	p.Helper()
	condition := script(format, args...)
	p.until(condition, func() bool { return eval[bool](p, "Boolean("+condition+")") })
}

func (p *tab) assert(format string, args ...any) {
	p.Helper()
	if !eval[bool](p, "Boolean("+format+")", args...) {
		p.Error("not so:", script(format, args...))
	}
}

func (p *tab) drawn() { p.Helper(); p.wait(`"drawn" in $("view").dataset && $("cover").hidden`) }

func (p *tab) text(id string) string { p.Helper(); return eval[string](p, `$(%s).textContent`, id) }

func (p *tab) value(id string) string { p.Helper(); return eval[string](p, `$(%s).value`, id) }

// says waits until an element is to be seen and holds some words.
func (p *tab) says(id, words string) {
	p.Helper()
	p.wait(`$(%s).checkVisibility() && $(%s).textContent.includes(%s)`, id, id, words)
}

// answers waits for both parts; "" stands for no answer.
func (p *tab) answers(part1, part2 string) {
	p.Helper()
	p.wait(`($("part1").dataset.value ?? "") === %s && ($("part2").dataset.value ?? "") === %s`, part1, part2)
}

// set changes a field as if by typing or choosing.
func (p *tab) set(id, value string) {
	p.Helper()
	p.run(`const field = $(%s); field.value = %s;
		field.dispatchEvent(new Event(field.tagName === "SELECT" ? "change" : "input", { bubbles: true }))`, id, value)
}

// load puts text in the editor and waits for its picture.
func (p *tab) load(text string) { p.Helper(); p.set("input", text); p.drawn() }

// paste goes through the clipboard, to wherever the focus is.
func (p *tab) paste(text string) {
	p.Helper()
	p.run(`await navigator.clipboard.writeText(%s)`, text)
	p.send("Input.dispatchKeyEvent", object{"type": "keyDown", "commands": []string{"paste"}})
}

// copied waits until the clipboard holds some words, and returns all of it.
func (p *tab) copied(words string) (text string) {
	p.Helper()
	p.until("the clipboard", func() bool {
		text = eval[string](p, `navigator.clipboard.readText()`)
		return strings.Contains(text, words)
	})
	return text
}

func (p *tab) file(name string, content []byte) string {
	p.Helper()
	path := filepath.Join(p.TempDir(), name)
	p.must(os.WriteFile(path, content, 0o600))
	return path
}

func (p *tab) pick(path string) {
	p.Helper()
	path, _ = filepath.Abs(path)
	p.do(chromedp.SetUploadFiles(chromedp.ID("file"), []string{path}))
}

// drop drags files in over the header, and lets go the moment that they reach an element.
func (p *tab) drop(id string, paths ...string) {
	p.Helper()
	at, target := point{20, 20}, p.centre("#"+id)
	for _, kind := range []string{"dragEnter", "dragOver", "drop"} {
		if kind == "drop" {
			at = target
		}
		p.send("Input.dispatchDragEvent", object{"type": kind, "x": at.X, "y": at.Y, "data": object{"items": []object{}, "files": paths, "dragOperationsMask": 1}})
	}
}

// downloaded waits for a file to be saved, and takes it away.
func (p *tab) downloaded(name string) (content []byte) {
	p.Helper()
	path := filepath.Join(p.downloads, name)
	p.until(name, func() bool { content, _ = os.ReadFile(path); return len(content) > 0 })
	p.must(os.Remove(path))
	return content
}

type point struct{ X, Y float64 }

func (p *tab) centre(selector string) point {
	p.Helper()
	p.wait(`document.querySelector(%s)?.checkVisibility()`, selector)
	return eval[point](p, `{ const e = document.querySelector(%s); e.scrollIntoView({ block: "nearest" });
		const r = e.getBoundingClientRect(); ({ X: r.x + r.width / 2, Y: r.y + r.height / 2 }) }`, selector)
}

func (p *tab) mouse(kind string, at point) {
	p.Helper()
	p.send("Input.dispatchMouseEvent", object{"type": kind, "x": at.X, "y": at.Y, "button": "left", "clickCount": 1})
}

func (p *tab) hover(at point) {
	p.send("Input.dispatchMouseEvent", object{"type": "mouseMoved", "x": at.X, "y": at.Y})
}

// drag presses at the first point, moves through the rest, and lets go.
func (p *tab) drag(path ...point) {
	p.Helper()
	p.mouse("mousePressed", path[0])
	for _, at := range path[1:] {
		p.mouse("mouseMoved", at)
	}
	p.mouse("mouseReleased", path[len(path)-1])
}

// touch sends the places of all fingers that are down.
func (p *tab) touch(kind string, points ...point) {
	fingers := []object{}
	for i, at := range points {
		fingers = append(fingers, object{"x": at.X, "y": at.Y, "id": i})
	}
	p.send("Input.dispatchTouchEvent", object{"type": kind, "touchPoints": fingers})
}

func (p *tab) click(selector string) { p.Helper(); p.drag(p.centre(selector)) }

func (p *tab) keys(keys string, modifiers ...chromedp.Modifier) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}
