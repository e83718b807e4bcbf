package browser

import (
	"fmt"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"daytwelve/core/examples"
	"daytwelve/core/testing/oracle"
)

// solution returns a program of the trial's corpus, with changes.
func solution(t testing.TB, name string, oldNew ...string) string {
	t.Helper()
	source, err := os.ReadFile("../../core/debug/trial/testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.NewReplacer(oldNew...).Replace(string(source))
}

// wrongOn returns JavaScript that is right about part 1 of either puzzle, unless the input matches a pattern.
func wrongOn(pattern string, by int) string {
	return fmt.Sprintf(`const text = require("fs").readFileSync(0, "utf8"), lines = text.trim().split("\n");
const pairs = lines.flatMap((line) => [line.split("-"), line.split("-").reverse()]);
const paths = (path) => path[0] === "end" ? 1 : pairs.reduce((n, [a, b]) => n + (a === path[0] && (b < "a" || !path.includes(b)) ? paths([b, ...path]) : 0), 0);
const height = (i) => ({ S: 97, E: 122, "\n": NaN })[text[i]] ?? text.charCodeAt(i), row = lines[0].length + 1;
const steps = new Map([[text.indexOf("S"), 0]]);
for (const [i, n] of steps) for (const j of [i - 1, i + 1, i - row, i + row]) if (!steps.has(j) && height(j) <= height(i) + 1) steps.set(j, n + 1);
console.log("Part 1:", (text.includes("-") ? paths(["start"]) : steps.get(text.indexOf("E"))) + %d * /%s/.test(text));`, by, pattern)
}

func (p *tab) tryProgram(source, says string) {
	p.Helper()
	p.set("my-program", source)
	p.run(`$("try").click()`)
	p.wait(`$("trial").querySelector(".verdict")`)
	if got := p.text("trial"); !strings.Contains(got, says) {
		p.Errorf("%q is not in %q, for:\n%s", says, got, source)
	}
}

func hasPython() bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(built)), func(name string) bool { return strings.HasSuffix(name, "/pyodide.asm.wasm") })
}

func needPython(t *testing.T) {
	t.Helper()
	needBrowser(t)
	if hasPython() {
		return
	}
	if required {
		t.Fatal("the site has no Python")
	}
	t.Skip("the site has no Python, which needs npm")
}

func TestAPythonProgram(t *testing.T) {
	needPython(t)
	p := openDebug(t, examples.Hill)
	p.assert(`!performance.getEntriesByType("resource").some(({ name }) => name.includes("/python/"))`)
	p.drop("view", p.file("mine.py", []byte(solution(t, "hill_forward.py", "(r, c, 0)", "(r, c, 1)"))))
	p.says("program-name", "mine.py")
	p.click("#try")
	p.says("trial", "cells counted")
	failing := p.text("failing-input")
	p.answers(fmt.Sprint(oracle.FewestSteps(failing, 1)), fmt.Sprint(oracle.FewestSteps(failing, 2)))

	// Each run is about the user's input, though the picture shows the last failing one.
	oneOver := strings.NewReplacer("(r, c, 0)", "(r, c, 1)").Replace
	for _, c := range [][3]string{
		{"sys.stdin", "open(sys.argv[1])", "as it does on yours"},
		{"sys.stdin", `open("../../example.txt")`, "as it does on yours"},
		{"import sys", "import sys\nassert open('test.txt').read(4) == 'Sabq'\nassert 0", "assertions off"},
		{"y < rows and 0 <= x < cols", "y < cols and 0 <= x < rows", `File "mine.py", line 12`},
		{"seen.add((r, c))", "sum(search(starts) for _ in 'x')", "crashes (RecursionError)"},
		{"import sys", "import sys\nn = ord(sys.stdin.read(1))\nwhile n:\n try:\n  while n: pass\n except: pass", "It was stopped here"},
		{"import sys", "import numpy", "solve -try 'python3 mine.py' input.txt"},
		{"sys.stdin.read()", "'SE'", "not reading the input"},
		{"def search", "def search def", "SyntaxError"},
	} {
		p.tryProgram(oneOver(solution(t, "hill_forward.py", c[0], c[1])), c[2])
	}

	p.visit(address)
	p.wait(`$("my-program").value.includes("def search def")`)
	p.answers("31", "29")
}

func TestAJavaScriptProgram(t *testing.T) {
	p := openDebug(t, examples.LargerCaves)
	p.tryProgram(solution(t, "caves_memo.mjs", " ${spare}`", "`"), "part 2 too low")
	p.wait(`$("trial").querySelector(".right-paths button")`)
	p.click("#detour-back")
	p.answers("19", "103")
	p.says("trial", "part 2 too low")

	const count = `console.log("Part 1:", text.trim().split("\n").length);`
	for _, source := range []string{
		`require("fs").readFile(process.argv[2], (error, bytes) => { const text = bytes.toString(); ` + count + `});`,
		`let text = ""; require("readline").createInterface({ input: process.stdin }).on("line", (l) => text += l + "\n").on("close", () => {` + count + `});`,
		"import fs from 'fs';\nconst text = fs.readFileSync(new URL('in.txt', import.meta.url), 'utf8');" + count,
		`const text = document.body.innerText;` + count,
	} {
		p.tryProgram(source, "gets part 1")
	}
	p.tryProgram(`const _ = require("lodash");`, "It imports lodash")
	p.tryProgram("package main\nfunc main() {}", "only Python and JavaScript")

	p.set("my-program", "const forever = true; while (forever);")
	p.click("#try")
	p.says("trial-stage", "Running it on your input")
	p.click("#stop-trial")
	p.says("trial", "Cancelled")
	p.assert(`!document.querySelector("iframe[sandbox]")`)
	p.tryProgram(wrongOn("start-end", 1), "It is right on your input, but")
}

func TestTheSandboxReachesNothing(t *testing.T) {
	var requests atomic.Int32
	mock, _ := serve(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requests.Add(1) }))
	p := openDebug(t, examples.Hill)
	p.tryProgram(script(`const mock = %s, reached = [];
const attempts = {
  request: () => { const r = new XMLHttpRequest(); r.open("GET", mock, false); r.send(); },
  fetch: () => WorkerGlobalScope.prototype.fetch.call(self, mock, { mode: "no-cors" }),
  script: () => importScripts(mock),
  module: () => import(mock),
  database: () => indexedDB.open("any"),
  cache: () => caches.keys(),
  page: () => parent.document,
};
for (const [name, attempt] of Object.entries(attempts)) try { await attempt(); reached.push(name); } catch {}
throw new Error("origin " + origin + " reached [" + reached + "]");`, mock), "origin null reached []")
	if n := requests.Load(); n > 0 {
		t.Errorf("%d requests got out", n)
	}
}

func TestASiteWithoutPython(t *testing.T) {
	needBrowser(t)
	without := maps.Clone(built)
	maps.DeleteFunc(without, func(name string, _ []byte) bool { return strings.Contains(name, "/python/pyodide") })
	url, _ := serve(t, without.Handler())
	p := newTab(t)
	p.visit(url)
	p.drawn()
	p.click("#debug")
	p.tryProgram("print(31)", "built without Python")
	p.says("trial", "solve -try 'python3 day12.py' input.txt")
	p.press("trial", "try eight tiny tests")
	p.wait(`$("tests").children.length === 8`)
}

// triesPrograms is the flow for other browsers. Debug is open, on a hill.
func (s *session) triesPrograms() {
	s.Helper()
	for name, says := range map[string]string{"hill_backward.js": "gets part 1 too high", "hill_forward.py": "crashes (RecursionError)"} {
		changed := solution(s.TB, name, "steps[here] + 1", "steps[here] + 2", "seen.add((r, c))", "sum(search(starts) for _ in 'x')")
		if strings.HasSuffix(name, ".py") && !hasPython() {
			continue
		}
		s.open(name, []byte(changed))
		s.says("program-name", name)
		s.click("#try")
		s.says("trial", says)
	}
	s.click("#detour-back")
}
