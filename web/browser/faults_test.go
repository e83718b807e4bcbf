package browser

import (
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"daytwelve/core/examples"
	"daytwelve/core/input"
	"daytwelve/core/testing/large"
)

func TestUnfitFilesLeaveTheInput(t *testing.T) {
	p := open(t)
	p.load(examples.Hill)
	huge, text := p.file("huge.txt", nil), p.file("a.txt", []byte(examples.Caves))
	p.must(os.Truncate(huge, input.MaxBytes+1))
	for want, paths := range map[string][]string{
		"a folder": {t.TempDir()}, "2 files": {text, text}, "limit of 64 MiB": {huge}, "is empty": {p.file("empty.txt", nil)},
		"<img src=x onerror=alert(1)>.png: this is a binary file": {p.file("<img src=x onerror=alert(1)>.png", []byte("\x89PNG\r\n\x00\x00"))},
	} {
		p.drop("view", paths...)
		p.says("error", want)
		p.answers("", "")
		p.assert(`$("input").value === %s && !document.querySelector("main img")`, examples.Hill)
		p.click("#fix")
		p.answers("31", "29")
	}
	for want, content := range map[string][]byte{
		"16,777,216 cells": large.Corridor(4097, 4096), "10,000 caves": large.Hub(9998), "100,000 passages": large.Dense(800, 1),
		`"<" does not belong`: []byte("start-<b>x</b>\n"),
	} {
		p.pick(p.file("input.txt", content))
		p.says("error", want)
	}
}

func TestRapidEdits(t *testing.T) {
	p := open(t)
	p.click("#explore")
	p.run(`const texts = %s, right = %s; window.stale = 0; let current;
		new MutationObserver(() => { const { value } = $("part1").dataset; if (value && value !== right[current]) stale++ })
			.observe($("part1"), { attributes: true });
		for (let i = 0; i < 200; i++) {
			current = (i * 7) % texts.length;
			$("input").value = texts[current];
			$("input").dispatchEvent(new Event("input"));
			if (i % 3) await new Promise((done) => setTimeout(done, i % 17));
		}`,
		[]string{examples.Hill, "start-", string(large.Grid(12, 1)), examples.Caves, "SE"},
		[]string{"31", "", "182413291514248049241470885236", "10", "no route"})
	p.answers("10", "36")
	p.drawn()
	p.says("path-count", "of 10")
	p.assert(`stale === 0 && $("toast").textContent === ""`)
}

func TestWorkerOutOfMemory(t *testing.T) {
	needBrowser(t)
	browser, stop, err := launch(chromedp.Flag("js-flags", "--wasm-max-mem-pages=1600")) // 100 MiB
	t.Cleanup(stop)
	if err != nil {
		t.Fatal(err)
	}
	p := newTabIn(browser, t)
	p.visit(address)
	p.drawn()
	dense := string(large.Dense(22, 1))
	p.set("input", dense)
	p.says("error", "lack of memory")
	p.answers("", "")
	p.assert(`$("input").value === %s`, dense)
	p.load(examples.Hill)
	p.answers("31", "29")
}

func TestWorkerCrashIsRecoveredFrom(t *testing.T) {
	p := newTab(t)
	p.beforeLoad(`var workers = []; Worker = class extends Worker { constructor(...a) { super(...a); workers.push(this) } }`)
	p.visit(address)
	p.load(examples.Hill)
	p.run(`workers[0].dispatchEvent(new ErrorEvent("error")); window.cleared = !$("part1").dataset.value`)
	p.answers("31", "29")
	p.drawn()
	p.assert(`cleared`)
}

func TestASwollenSolverIsRenewed(t *testing.T) {
	p := newTab(t)
	p.beforeLoad(`var solvers = 0; Worker = class extends Worker { constructor(...a) { super(...a); solvers += a[1].name === "solver" } }`)
	p.visit(address)
	p.pick(p.file("corridor.txt", large.Corridor(4096, 4096)))
	p.wait(`solvers === 2`)
	p.answers("8390654", "8390654")
	p.drawn()
	p.hover(p.centre("#view"))
	p.says("tip", "Can step")
	p.load(examples.Hill)
	p.answers("31", "29")
	p.assert(`solvers === 2 && $("toast").textContent === ""`)
}

func TestProgramsThatFailToLoad(t *testing.T) {
	p := newTab(t)
	var broken atomic.Value
	handler := built.Handler()
	host, _ := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, broken.Load().(string)) || r.URL.Path == "/sw.js" {
			http.Error(w, "not today", http.StatusServiceUnavailable)
			return
		}
		handler.ServeHTTP(w, r)
	}))
	broken.Store("solver.wasmz")
	p.visit(host)
	p.says("error", "The solver could not be loaded (HTTP 503)")
	p.set("input", examples.Hill)
	p.says("error", "could not be loaded")

	broken.Store("viewer.wasmz")
	p.click("#fix")
	p.answers("31", "29")
	p.says("cover", "The viewer could not be loaded")

	broken.Store("tools.wasmz")
	p.click("#restart-viewer")
	p.drawn()
	p.click("#debug")
	p.set("my-answer", "32")
	p.says("toast", "The tools could not be loaded")
	broken.Store("nothing")
	p.set("my-answer", "32")
	p.says("diagnosis", "ells counted")
}

func TestContextLoss(t *testing.T) {
	p := open(t)
	p.changes("a zoom", func() { p.click("#zoom-in") })
	before := p.shot()
	for loss := 1; ; loss++ {
		p.run(`window.lost = $("view").querySelector("iframe").contentDocument;
			lost.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`)
		p.wait(`$("view").querySelector("iframe")?.contentDocument !== lost && !$("cover").hidden`)
		if loss == 4 {
			break
		}
		p.drawn()
		p.shows("the same view", func(s shot) bool { return s.difference(before) < 0.001 })
	}
	p.says("cover", "keeps losing")
	p.click("#restart-viewer")
	p.drawn()
}

func TestWithoutWebGLOrStorage(t *testing.T) {
	p := newTab(t)
	p.beforeLoad(`HTMLCanvasElement.prototype.getContext = () => null;
		for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get() { throw new DOMException("off", "SecurityError") } })`)
	p.visit(address)
	p.set("input", examples.Caves)
	p.answers("10", "36")
	p.says("toast", "storage is full or off")
	p.click("#explore")
	p.says("paths", "start,A,b,A,c,A,end")
}

func TestFullStorage(t *testing.T) {
	p := open(t)
	p.run(`for (let size = 1 << 22, i = 0; size > 0; size >>= 1) try { for (;;) localStorage.setItem(i++, "x".repeat(size)) } catch {}`)
	p.load(hillText)
	p.says("toast", "storage is full or off")
	p.assert(`$("input").value === %s`, hillText)
}

func TestOnlyTheViewerIsHeard(t *testing.T) {
	p := open(t)
	p.run(`const { port1, port2 } = new MessageChannel(); window.leaked = false; port1.onmessage = () => { leaked = true };
		postMessage("viewer", "*", [port2]); port1.postMessage({ ready: true });
		window.blocked = 0; addEventListener("securitypolicyviolation", () => blocked++);
		document.body.append(Object.assign(document.createElement("script"), { textContent: "leaked = true" }))`)
	p.load(examples.Hill)
	p.assert(`!leaked && blocked === 1`)
}

func TestAnOldBrowserIsTold(t *testing.T) {
	p := newTab(t)
	p.beforeLoad(`delete window.DecompressionStream`)
	p.visit(address)
	p.says("too-old", "Safari 16.4")
}
