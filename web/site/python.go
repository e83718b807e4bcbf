package site

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
)

// The page runs Python with Pyodide, which npm fetches as the lock file in web/python pins it.
var pyodideFiles = []string{
	"web/python/pyodide.mjs", "web/python/pyodide.asm.mjs", "web/python/pyodide.asm.wasm",
	"web/python/pyodide-lock.json", "web/python/python_stdlib.zip",
}

// The package on npm carries no licence text, so the notice says where it is.
const pyodideNotice = `The files in python/, but for run.py, are the npm package pyodide, unchanged.
Pyodide is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/); its source is at https://github.com/pyodide/pyodide.
It contains CPython, copyright (c) 2001 Python Software Foundation, all rights reserved, under the PSF License (https://docs.python.org/3/license.html),
and parts of Emscripten, under the MIT licence (https://github.com/emscripten-core/emscripten/blob/main/LICENSE).
`

// addPython adds Pyodide to the site's files. If it cannot be had, log is told in
// one line, and the rest of the site is whole; unless DAYTWELVE_REQUIRE_PYTHON is set.
func addPython(assets Site, sources fs.FS, log io.Writer) error {
	pins, err := read(sources, "web/python", func(name string) bool { return path.Ext(name) == ".json" })
	if err != nil {
		return err
	}
	files, err := cached("python-"+pins.hash(), pyodideFiles, func() (Site, error) { return fetchPyodide(pins, log) })
	switch {
	case err != nil && os.Getenv("DAYTWELVE_REQUIRE_PYTHON") != "":
		return fmt.Errorf("fetching Pyodide: %w", err)
	case err != nil:
		fmt.Fprintf(log, "The page will not run Python programs, as Pyodide could not be fetched: %v.\n", err)
		return nil
	}
	maps.Copy(assets, files)
	assets["web/licences.txt"] = appendNotice(assets["web/licences.txt"], "Pyodide", []byte(pyodideNotice))
	return nil
}

func fetchPyodide(pins Site, log io.Writer) (Site, error) {
	if _, err := exec.LookPath("npm"); err != nil {
		return nil, errors.New("npm is not installed")
	}
	work, err := pins.writeScratch()
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	fmt.Fprintln(log, "Fetching Python for the page with npm; this happens once.")
	npm := exec.Command("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=0", "--fetch-timeout=60000")
	npm.Dir = filepath.Join(work, "web", "python")
	if err := npm.Run(); err != nil {
		return nil, fmt.Errorf("npm ci in web/python: %w", err)
	}
	return readAll(filepath.Join(npm.Dir, "node_modules", "pyodide"), pyodideFiles)
}
