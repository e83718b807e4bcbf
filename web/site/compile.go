package site

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

var programs = []string{"solver", "viewer", "tools"}

// Packages in which no time is spent are built without inlining, to be smaller.
var buildFlags = []string{
	"-trimpath", "-buildvcs=false", "-ldflags=-s -w",
	"-gcflags=fmt=-l", "-gcflags=reflect=-l", "-gcflags=daytwelve/core/app/solver=-l", "-gcflags=daytwelve/wasm/port=-l",
}

// compile returns the WebAssembly programs and the script that runs them. They
// are kept in the user's cache folder, by the hash of their sources and toolchain.
func compile(sources fs.FS, log io.Writer) (Site, error) {
	module, err := goSources(sources)
	if err != nil {
		return nil, err
	}
	work, err := os.MkdirTemp("", "daytwelve")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	if err := module.writeAll(work); err != nil {
		return nil, err
	}
	toolchain, err := goCommand(work, "env", "GOROOT", "GOVERSION")
	if err != nil {
		return nil, err
	}
	root, version, _ := strings.Cut(toolchain, "\n")
	module["toolchain"] = fmt.Append(nil, version, buildFlags)

	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	cache = filepath.Join(cache, "daytwelve", module.hash())
	if _, err := os.Stat(cache); err != nil {
		fmt.Fprintln(log, "Compiling to WebAssembly; the first time takes about a minute.")
		if err := buildInto(cache, work); err != nil {
			return nil, err
		}
	}

	out := Site{}
	out["web/js/start/wasm_exec.js"], err = os.ReadFile(filepath.Join(strings.TrimSpace(root), "lib", "wasm", "wasm_exec.js"))
	for _, program := range programs {
		binary, readErr := os.ReadFile(filepath.Join(cache, program))
		out["web/"+program+".wasm"], err = binary, errors.Join(err, readErr)
	}
	return out, err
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

// buildInto makes the cache folder whole or not at all, and clears out old ones.
func buildInto(cache, work string) error {
	parent := filepath.Dir(cache)
	if err := os.MkdirAll(parent, 0o755); err != nil {
		return err
	}
	others, _ := os.ReadDir(parent)
	for _, other := range others {
		if info, err := other.Info(); err == nil && time.Since(info.ModTime()) > 7*24*time.Hour {
			_ = os.RemoveAll(filepath.Join(parent, other.Name())) // only tidying
		}
	}
	partial, err := os.MkdirTemp(parent, "partial")
	if err != nil {
		return err
	}
	defer os.RemoveAll(partial)
	if _, err := goCommand(work, slices.Concat([]string{"build", "-o", partial}, buildFlags, []string{"./wasm/..."})...); err != nil {
		return err
	}
	if err := os.Rename(partial, cache); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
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
