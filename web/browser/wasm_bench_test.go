package browser

import (
	"cmp"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"daytwelve/core/testing/cases"
)

// BenchmarkCoreInWasm runs package core's own benchmarks in the browser, and prints what they print.
func BenchmarkCoreInWasm(b *testing.B) {
	p, dir := newTab(b), b.TempDir()
	build := exec.Command("go", "test", "-c", "-o", filepath.Join(dir, "core.wasm"), "daytwelve/core")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		b.Fatal(err, string(out))
	}
	host, _ := serve(b, http.FileServer(http.Dir(dir)))
	p.visit(host)
	root, err := exec.Command("go", "env", "GOROOT").Output()
	p.must(err)
	runtime, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	p.must(err)
	p.send("Runtime.evaluate", object{"expression": string(runtime)})
	inputs := []string{}
	for _, text := range cases.Folder(b) {
		inputs = append(inputs, string(text))
	}
	fmt.Println(eval[string](p, `(async () => {
		window.inputs = %s;
		const lines = [], go = new Go();
		console.log = (line) => lines.push(line);
		go.argv = ["core", "-test.run=^$", "-test.bench=" + %s];
		await go.run((await WebAssembly.instantiateStreaming(fetch("core.wasm"), go.importObject)).instance);
		return lines.join("\n") })()`, inputs, cmp.Or(os.Getenv("DAYTWELVE_BENCH"), ".")))
	b.ReportMetric(0, "ns/op")
}
