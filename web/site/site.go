// Package site builds the static site from the project's sources, and serves it
// or writes it out.
//
// Everything but index.html and the service worker lies in a folder named by the
// hash of its content, so a page can never load files of two versions.
package site

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"html"
	"io"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// A Site is files by their paths.
type Site map[string][]byte

// Build returns the site. url is where it will be hosted, if that is known; log
// is told when the compiler has to run.
func Build(sources fs.FS, url string, log io.Writer) (Site, error) {
	assets, err := read(sources, "web", func(name string) bool {
		return slices.Contains([]string{".js", ".css", ".html", ".svg", ".png", ".py"}, path.Ext(name))
	})
	if err != nil {
		return nil, err
	}
	compiled, err := compile(sources, log)
	if err != nil {
		return nil, err
	}
	maps.Copy(assets, compiled)
	if err := addPython(assets, sources, log); err != nil {
		return nil, err
	}
	page, err := fs.ReadFile(sources, "index.html")
	if err != nil {
		return nil, err
	}
	example, err := opening(assets)
	if err != nil {
		return nil, err
	}
	assets["index.html"] = bytes.Replace(include(page, assets), []byte(`"{opening}"`), example, 1)
	if err := bundle(assets); err != nil {
		return nil, err
	}
	return assemble(assets, url), nil
}

var includes = regexp.MustCompile(`<!-- include (\S+) -->`)

// include moves the files of web/html out of assets and into the page.
func include(page []byte, assets Site) []byte {
	return includes.ReplaceAllFunc(page, func(comment []byte) []byte {
		name := string(includes.ReplaceAll(comment, []byte("web/html/$1")))
		defer delete(assets, name)
		return assets[name]
	})
}

// read returns the wanted files under a folder.
func read(sources fs.FS, root string, wanted func(name string) bool) (Site, error) {
	files := Site{}
	return files, fs.WalkDir(sources, root, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && wanted(name) {
			files[name], err = fs.ReadFile(sources, name)
		}
		return err
	})
}

func (s Site) names() []string { return slices.Sorted(maps.Keys(s)) }

func (s Site) hash() string {
	sum := sha256.New()
	for _, name := range s.names() {
		fmt.Fprintln(sum, name, len(s[name]))
		sum.Write(s[name])
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:6])
}

// assemble moves web/ to its versioned folder, and fills in the two files that name it.
func assemble(assets Site, url string) Site {
	folder := "app-" + assets.hash()
	site, offline := Site{}, ""
	for _, name := range assets.names() {
		rest, inWeb := strings.CutPrefix(name, "web/")
		if !inWeb || rest == "sw.js" {
			continue
		}
		site[folder+"/"+rest] = assets[name]
		if rest != "preview.png" && !strings.HasPrefix(rest, "python/") {
			offline += fmt.Sprintf("%q, ", folder+"/"+rest)
		}
	}
	if url != "" {
		url = html.EscapeString(strings.TrimSuffix(url, "/") + "/")
	}
	site["index.html"] = []byte(strings.NewReplacer(
		`content="web/`, `content="`+url+folder+"/",
		`"web/`, `"`+folder+"/",
		"{solver-size}", fmt.Sprint(len(assets[programFile("solver")])),
	).Replace(string(assets["index.html"])))
	site["sw.js"] = []byte(strings.NewReplacer("{folder}", folder, `"{files}"`, offline).Replace(string(assets["web/sw.js"])))
	return site
}
