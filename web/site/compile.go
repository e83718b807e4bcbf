package site

import (
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

var programs = []string{"solver", "viewer", "tools"}

// coldPackages are those in which no time is spent. They are built without
// inlining, to be smaller. Most come with Ebiten's shader compiler.
var coldPackages = []string{
	"fmt", "reflect", "os", "time", "encoding/json", "net/url", "go/...", "text/...", "regexp/...", "archive/...",
	"github.com/hajimehoshi/ebiten/v2/internal/shader...", "daytwelve/core/app/solver", "daytwelve/wasm/port",
}

func buildFlags() []string {
	flags := []string{"-trimpath", "-buildvcs=false", "-ldflags=-s -w"}
	for _, pattern := range coldPackages {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	return flags
}

// A program is stored gzipped and unpacked by the page, so it is small on any host.
// Its extension is one that no host takes for an encoding, which the browser would undo.
func programFile(program string) string { return "web/" + program + ".wasmz" }

const (
	runtimeFile  = "web/js/start/wasm_exec.js"
	licencesFile = "web/licences.txt"
)

// compile returns the WebAssembly programs, the script that runs them and their
// licences. They are cached by the hash of their sources, toolchain and flags.
func compile(sources fs.FS, log io.Writer) (Site, error) {
	module, err := goSources(sources)
	if err != nil {
		return nil, err
	}
	work, err := module.writeScratch()
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	toolchain, err := goCommand(work, "env", "GOROOT", "GOVERSION", "GOFLAGS", "GOEXPERIMENT", "GOWASM")
	if err != nil {
		return nil, err
	}
	root, _, _ := strings.Cut(toolchain, "\n")
	module["toolchain"] = fmt.Append(nil, toolchain, buildFlags())

	names := []string{runtimeFile, licencesFile}
	for _, program := range programs {
		names = append(names, programFile(program))
	}
	return cached(module.hash(), names, func() (Site, error) {
		fmt.Fprintln(log, "Compiling to WebAssembly; the first time takes about a minute.")
		return build(work, strings.TrimSpace(root))
	})
}

func goSources(sources fs.FS) (Site, error) {
	module := Site{}
	for _, root := range []string{"go.mod", "go.sum", "core", "wasm"} {
		files, err := read(sources, root, func(name string) bool { return !strings.HasSuffix(name, "_test.go") })
		if err != nil {
			return nil, err
		}
		maps.Copy(module, files)
	}
	return module, nil
}

// build compiles the module in the folder work, with the toolchain in root.
func build(work, root string) (Site, error) {
	bin := filepath.Join(work, "bin") + string(filepath.Separator)
	if _, err := goCommand(work, slices.Concat([]string{"build", "-o", bin}, buildFlags(), []string{"./wasm/..."})...); err != nil {
		return nil, err
	}
	packed := make([][]byte, len(programs))
	var packing sync.WaitGroup
	for i, program := range programs {
		binary, err := os.ReadFile(filepath.Join(bin, program))
		if err == nil {
			binary, err = joinData(binary)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", program, err)
		}
		packing.Go(func() { packed[i] = Gzip(binary) })
	}
	packing.Wait()

	runtime, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	notices, err := licences(work, root)
	out := Site{runtimeFile: runtime, licencesFile: notices}
	for i, program := range programs {
		out[programFile(program)] = packed[i]
	}
	return out, err
}

func goCommand(dir string, args ...string) (string, error) {
	var complaints strings.Builder
	command := exec.Command("go", args...)
	command.Dir, command.Stderr = dir, &complaints
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off")
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("building the site needs Go: go %s: %w\n%s", args[0], err, &complaints)
	}
	return string(out), nil
}
