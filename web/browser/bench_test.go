package browser

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"daytwelve/core"
	"daytwelve/core/examples"
	"daytwelve/core/testing/cases"
	"daytwelve/core/testing/large"
)

// helpers time things within the page. when(test) settles on the first change
// to the page after which test holds.
const helpers = `
var when = (test) => new Promise((done) => {
	const check = () => test() && (observer.disconnect(), done(performance.now()));
	const observer = new MutationObserver(check);
	observer.observe(document, { subtree: true, attributes: true, childList: true, characterData: true });
	check();
});
var rest = (ms) => new Promise((done) => setTimeout(done, ms));
var answered = () => $("part2")?.dataset.value, drawn = () => $("view") && "drawn" in $("view").dataset;
var set = (id, value) => { $(id).value = value; $(id).dispatchEvent(new Event("input")) };
var paste = (text) => { const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", text);
	document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true })) };
var time = async (action, ...tests) => { const began = performance.now(); action();
	return (await Promise.all(tests.map(when))).map((end) => end - began) };
var pictured = () => drawn() || $("view") && "still" in $("view").dataset;
var longest = 0, first = Promise.all([when(answered), when(pictured), when(drawn)]);
new PerformanceObserver((list) => { for (const task of list.getEntries()) longest = Math.max(longest, task.duration) }).observe({ type: "longtask" });
var draws = 0;
if (parent !== window) {
	let counted = false;
	const draw = WebGL2RenderingContext.prototype.drawElements;
	WebGL2RenderingContext.prototype.drawElements = function (...a) {
		if (!counted) { counted = true; parent.draws++; parent.ondraw?.(); queueMicrotask(() => { counted = false }) }
		return draw.apply(this, a) };
}`

// realistic returns 24 or more inputs to rotate: those of cases.Folder, and then generated ones.
func realistic(b *testing.B, kind string) (texts []string) {
	for _, text := range cases.Folder(b) {
		if p := new(core.Puzzle); p.Load(text) == nil && string(p.Kind) == kind {
			texts = append(texts, string(text))
		}
	}
	for seed := range uint64(24 - min(len(texts), 24)) {
		text, _ := examples.Named("random-"+kind, seed)
		texts = append(texts, string(text))
	}
	return texts
}

func settled(b *testing.B) *tab {
	p := newTab(b)
	p.size(1440, 900, 1)
	p.beforeLoad(helpers)
	p.visit(address)
	p.drawn()
	p.run(`await navigator.serviceWorker.ready; await rest(2500)`)
	return p
}

// report runs a measurement several times, and reports the median of each of its
// figures and the longest task on the main thread. A task under 50 ms counts as 0.
func report(b *testing.B, p *tab, runs int, units string, measure func(run int) []float64) {
	var all [][]float64
	p.run(`longest = 0`)
	for run := range runs {
		all = append(all, measure(run))
	}
	for i, unit := range strings.Fields(units) {
		slices.SortFunc(all, func(x, y []float64) int { return int(1000 * (x[i] - y[i])) })
		b.ReportMetric(all[runs/2][i], unit)
	}
	b.ReportMetric(eval[float64](p, `rest(100).then(() => longest)`), "ms-longest-task")
	b.ReportMetric(0, "ns/op")
}

func BenchmarkRealistic(b *testing.B) {
	for _, kind := range []string{"hill", "caves"} {
		p, texts := settled(b), realistic(b, kind)
		each := func(name, units, before, timed string) {
			b.Run(kind+"/"+name, func(b *testing.B) {
				report(b, p, len(texts), units, func(run int) []float64 {
					p.run(`window.text = %s`, texts[run])
					p.run(before + `; await rest(120)`)
					return eval[[]float64](p, timed)
				})
			})
		}
		const loaded = `$("sharing").close(); $("solve").click(); set("my-answer", ""); paste(text); $("part2").click(); await when(drawn)`
		const playing = `() => /expanded|found/.test($("note").textContent)`
		const watching, debugging = loaded + `; set("scrub", 9); await when(` + playing + `)`, loaded + `; $("debug").click()`
		each("paste", "ms-answers ms-picture", ``, `time(() => paste(text), answered, drawn)`)
		each("record", "ms", loaded, `time(() => $("step-forward").click(), `+playing+`)`)
		each("scrub", "ms", watching,
			`new Promise((done) => { const began = performance.now(); ondraw = () => done([performance.now() - began]); set("scrub", $("scrub").max >> 1) })`)
		each("diagnosis", "ms", debugging, `time(() => set("my-answer", "7777"), () => $("diagnosis").textContent)`)
		each("link", "ms", loaded, `time(() => $("share").click(), () => !$("copy-link").disabled)`)
		if kind == "hill" {
			each("edit", "ms", loaded+`; var key = window.key = (key) => $("view").dispatchEvent(new KeyboardEvent("keydown", { key }));
				for (const k of ["ArrowUp", "ArrowUp"]) key(k)`,
				`time(() => key("]"), () => !$("undo").disabled && drawn())`)
		} else {
			each("path-number", "ms", loaded, `time(() => set("path-number", "50000"), () => $("note").textContent.startsWith("Path 5"))`)
		}
	}
}

func BenchmarkPlayback(b *testing.B) {
	p := settled(b)
	for _, view := range []string{"flat", "3d", "flight", "caves"} {
		b.Run(view, func(b *testing.B) {
			texts := realistic(b, map[bool]string{false: "hill", true: "caves"}[view == "caves"])
			report(b, p, 5, "frames/s idle-draws", func(run int) []float64 {
				return eval[[]float64](p, `(async () => { paste(%s); await when(drawn); const view = %s;
					if ($("view-3d").ariaPressed !== String(view === "3d")) $("view-3d").click();
					$("speed").value = view === "caves" ? "1000" : "0"; $("speed").dispatchEvent(new Event("change"));
					const [button, seconds] = view === "flight" ? [$("fly"), 15] : [$("play"), 3];
					button.click(); await rest(500); draws = 0; await rest(1000 * seconds); const rate = draws / seconds;
					button.click(); await rest(1200); draws = 0; await rest(500); return [rate, draws] })()`, texts[5*run], view)
			})
		})
	}
}

func BenchmarkExport(b *testing.B) {
	p := settled(b)
	for _, job := range []string{"flat png", "flat gif", "3d png", "3d gif", "3d mp4", "caves png", "caves gif", "caves mp4", "caves svg", "caves dot"} {
		view, format, _ := strings.Cut(job, " ")
		b.Run(view+"-"+format, func(b *testing.B) {
			texts := realistic(b, map[bool]string{false: "hill", true: "caves"}[view == "caves"])
			p.run(`paste(%s); await when(drawn); if ($("view-3d").ariaPressed !== %s) $("view-3d").click(); await rest(1000)`, texts[13], fmt.Sprint(view == "3d"))
			report(b, p, 1, "ms kB", func(int) []float64 {
				began := time.Now()
				p.run(`$(%s).click()`, "export-"+format)
				p.run(`await when(() => $("exporting").hidden)`)
				size := len(p.downloaded(strings.Fields(p.text("export-status"))[1]))
				return []float64{float64(time.Since(began).Milliseconds()), float64(size / 1000)}
			})
		})
	}
}

// rendererMegabytes returns the peak resident memory of the largest page, with
// its workers and viewer. It works only on Linux.
func rendererMegabytes() (most float64) {
	processes, _ := os.ReadDir("/proc")
	for _, process := range processes {
		command, _ := os.ReadFile("/proc/" + process.Name() + "/cmdline")
		status, _ := os.ReadFile("/proc/" + process.Name() + "/status")
		if _, rest, ok := bytes.Cut(status, []byte("VmHWM:")); ok && bytes.Contains(command, []byte("--type=renderer")) {
			var kB float64
			_, _ = fmt.Sscan(string(rest), &kB)
			most = max(most, kB/1024)
		}
	}
	return most
}

func BenchmarkLarge(b *testing.B) {
	for _, large := range []struct {
		name string
		text []byte
	}{
		{"slope-4096", large.Slope(4096, 0, 1)}, {"pits-4096", large.Slope(4096, 0.2, 1)}, {"corridor-4096", large.Corridor(4096, 4096)},
		{"one-row", large.Corridor(1<<24, 1)}, {"dense-22", large.Dense(22, 1)}, {"grid-10", large.Grid(10, 1)},
		{"tunnels-1000", large.Tunnels(1000, 5, 1)}, {"chain-10000", large.Tunnels(9998, 1, 1)}, {"hub-10000", large.Hub(9997)},
	} {
		b.Run(large.name, func(b *testing.B) {
			p := settled(b)
			path := p.file("input.txt", large.text)
			report(b, p, 1, "ms-answers ms-picture pan-frames/s peak-MiB", func(int) []float64 {
				p.run(`set("input", ""); window.timing = new Promise((done) => $("file").addEventListener("change", () => done(time(() => {}, answered, drawn))))`)
				p.pick(path)
				times := eval[[]float64](p, `timing`)
				rate := eval[float64](p, `(async () => { await rest(500); for (let i = 0; i < 4; i++) $("zoom-in").click(); await rest(500);
					const began = performance.now(); draws = 0;
					for (let i = 0; performance.now() - began < 2000; i++) { await new Promise(requestAnimationFrame);
						$("view").dispatchEvent(new KeyboardEvent("keydown", { key: i % 80 < 40 ? "ArrowLeft" : "ArrowRight", shiftKey: true })) }
					return draws / 2 })()`)
				return append(times, rate, rendererMegabytes())
			})
		})
	}
}

// BenchmarkManyLoads reports the page's peak memory after each 200 loads.
func BenchmarkManyLoads(b *testing.B) {
	p, texts := settled(b), slices.Concat(realistic(b, "hill"), realistic(b, "caves"))
	report(b, p, 1, "MiB-200 MiB-400 MiB-600", func(int) (peaks []float64) {
		for range 3 {
			p.run(`const texts = %s; for (let i = 0; i < 200; i++) { paste(texts[(i * 25) % texts.length]); await when(drawn) }`, texts)
			peaks = append(peaks, rendererMegabytes())
		}
		return peaks
	})
}
