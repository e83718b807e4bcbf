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
)

// The page runs Python with Pyodide, which npm fetches as web/python's lock file pins it.
var pyodideFiles = []string{"pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"}

// python returns the files of web/python. If Pyodide cannot be had it says so to log
// and returns none, unless DAYTWELVE_REQUIRE_PYTHON is set: the rest of the site is whole without.
func python(sources fs.FS, log io.Writer) (Site, error) {
	pins, err := read(sources, "web/python", func(name string) bool { return filepath.Ext(name) == ".json" })
	if err != nil {
		return nil, err
	}
	files, err := pyodide(pins, log)
	if err != nil && os.Getenv("DAYTWELVE_REQUIRE_PYTHON") == "" {
		fmt.Fprintf(log, "The page will not run Python programs, as Pyodide could not be fetched (%v).\n", err)
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("fetching Pyodide: %w", err)
	}
	own, err := read(sources, "web/python", func(name string) bool { return filepath.Ext(name) == ".py" })
	maps.Copy(files, own)
	return files, err
}

// pyodide reads Pyodide from the user's cache folder, after fetching it if any of it is missing.
func pyodide(pins Site, log io.Writer) (Site, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	cache = filepath.Join(cache, "daytwelve", "python-"+pins.hash())
	if files, err := readPyodide(cache); err == nil {
		return files, nil
	}
	if _, err := exec.LookPath("npm"); err != nil {
		return nil, errors.New("npm is not installed")
	}
	work, err := os.MkdirTemp("", "daytwelve")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	if err := pins.writeAll(work); err != nil {
		return nil, err
	}
	fmt.Fprintln(log, "Fetching Python for the page with npm; this happens once.")
	npm := exec.Command("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=0", "--fetch-timeout=60000")
	npm.Dir = filepath.Join(work, "web", "python")
	if err := npm.Run(); err != nil {
		return nil, fmt.Errorf("npm ci in web/python: %w", err)
	}
	fetched := filepath.Join(npm.Dir, "node_modules", "pyodide")
	files, err := readPyodide(fetched)
	if err != nil {
		return nil, err
	}
	return files, keepPyodide(fetched, cache)
}

func readPyodide(dir string) (Site, error) {
	files := Site{}
	for _, name := range pyodideFiles {
		content, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		files["web/python/"+name] = content
	}
	return files, nil
}

// keepPyodide makes the cache folder whole or not at all.
func keepPyodide(fetched, cache string) error {
	partial := fmt.Sprint(cache, "-partial-", os.Getpid())
	defer os.RemoveAll(partial)
	if err := errors.Join(os.CopyFS(partial, os.DirFS(fetched)), os.RemoveAll(cache)); err != nil {
		return err
	}
	if err := os.Rename(partial, cache); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil // another build was quicker
}
