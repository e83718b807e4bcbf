package browser

import (
	"errors"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"daytwelve/core/app/link"
	"daytwelve/core/examples"
	"daytwelve/core/testing/large"
	"daytwelve/web/site"
)

func (p *tab) share() string {
	p.Helper()
	p.click("#share")
	p.wait(`$("share-link").value`)
	return p.copied(p.value("share-link"))
}

func TestLinkOpensTheSameView(t *testing.T) {
	p := open(t)
	p.load(hillText)
	p.click("#part2")
	p.click("#view-3d")
	p.set("algorithm", "astar")
	p.wait(`$("scrub").max !== "1000"`)
	p.set("scrub", "2500")
	p.says("note", "2,500 expanded")
	url := p.share()
	p.assert(`location.hash === ""`)
	if len(url) > 2000 {
		t.Errorf("the link has %d characters", len(url))
	}

	q := open(t)
	q.load(examples.Caves)
	q.visit(url)
	q.says("note", p.text("note"))
	q.assert(`$("input").value === %s && $("algorithm").value === "astar"`, hillText)
	q.shows("the same picture", func(s shot) bool { return s.difference(p.shot()) < 0.002 })
	q.visit(address)
	q.answers("10", "36") // the visitor's own draft

	q.drawn()
	s, to := q.shot(), point{90, 70}
	q.drag(s.onPage(s.caves(examples.Caves)["A"]), s.onPage(to))
	q.shows("the dragged cave", func(s shot) bool { return s.around(to, 20, bigCave) })
	p.run(`location.href = %s`, q.share())
	p.shows("the dragged cave", func(s shot) bool { return s.around(to, 20, bigCave) })

	blog := "<!DOCTYPE html><div id=view>" + q.value("embed-code") + "</div>"
	host, _ := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		_, _ = w.Write([]byte(blog))
	}))
	p.visit(host)
	p.shows("the embedded picture", func(s shot) bool { return s.has(bigCave) > 0 })
	p.visit(strings.Replace(url, "#", "?embed#", 1))
	p.drawn()
	p.assert(`$("play").checkVisibility() && $("part1").checkVisibility() && !$("input").checkVisibility() && !$("share").checkVisibility()`)
}

// These links must open in every later version.
func TestGoldenLinks(t *testing.T) {
	p := newTab(t)
	p.visit(address + "#v1.eNoEwDEOwjAMQNGdY_zZCyxInrmIBRaJ1NSR405V7953Mi0LfQkjfo6y3PLbEGz7R_ZqA8VWWSJUS_cPWnm4MGP16rGjz_f1uAEAAP__Ck5MKizIz8vlSkxKLqqsqMjhSkxOLq5yrcgGMUpKy8qzuBKTUlLT0jMyuQABAAD__3q9KT0")
	p.answers("31", "29")
	p.says("note", "17 expanded")
	p.assert(`$("algorithm").value === "astar" && $("view-3d").ariaPressed === "true" && $("my-part").value === "2"`)
	p.visit(address + "#v1.eNqqVipILCpRsjLUUcrNT0lVslIqSCzJUNKBUFZK5kogibLUFCWr6Gql5MSyVCUrIx2lCiUrXUM9Ux2lSiUrEz0j09rYWi4AAAAA__8qLkksKtF15ILQSVyOuslcjrpJXEm6KVyOuql5KVxJYBIQAAD__43qIKw")
	p.says("note", "Path 7: start,A,end")
}

func TestBadLinks(t *testing.T) {
	p := open(t)
	p.load(examples.Hill)
	good, _ := link.Encode([]byte(examples.Caves), "{}")
	notJSON, _ := link.Encode([]byte(examples.Caves), "{")
	for fragment, want := range map[string]string{good[:30]: "cut short", "v9" + good[2:]: "newer version", notJSON: "damaged", "<img src=x>": "damaged"} {
		p.visit(address + "#" + fragment)
		p.says("error", want)
		p.answers("", "")
		p.click("#fix")
		p.answers("31", "29")
	}
	odd, _ := link.Encode([]byte(examples.Caves), `{"part":7,"mode":"search","position":1e15,"path":"x","moved":[null,{"cave":99,"x":1,"y":1},{"cave":2,"x":1e300,"y":0}]}`)
	p.visit(address + "#" + odd)
	p.says("note", "10 paths found")
	p.drawn()

	large := large.Slope(700, 0.3, 1)
	p.pick(p.file("large.txt", large))
	p.wait(`$("part1").dataset.value === "1398"`)
	p.click("#share")
	p.says("share-error", "too long for a link")
	p.click("#download-input")
	if string(p.downloaded("input.txt")) != string(large) {
		t.Error("the download is not the input")
	}
}

func TestHosting(t *testing.T) {
	p, root := newTab(t), t.TempDir()
	folder := filepath.Join(root, "some", "where")
	p.must(built.Write(folder))
	files := http.FileServer(http.Dir(root))
	var outside atomic.Int32
	host, server := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.URL.Path, "/some/where/") {
			outside.Add(1)
		}
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			w.Header().Set("Content-Type", "text/plain")
		}
		files.ServeHTTP(w, r)
	}))
	url := host + "some/where/"
	cached := func(versions int) {
		p.until("the service worker", func() bool {
			return eval[bool](p, `(async () => { const r = await navigator.serviceWorker.ready;
				return !r.installing && !r.waiting && r.active.state === "activated" && (await caches.keys()).length === %s })()`, versions)
		})
	}
	p.visit(url)
	p.drawn()
	p.assert(`performance.getEntriesByType("resource").every((r) => r.name.startsWith(%s))`, url)
	cached(1)

	// A new version has a new folder, in which a script is changed.
	old := ""
	for name := range maps.Keys(built) {
		if folder, _, nested := strings.Cut(name, "/"); nested {
			old = folder
		}
	}
	next := site.Site{}
	for name, content := range built {
		if !strings.Contains(name, "/") {
			content = []byte(strings.ReplaceAll(string(content), old, "app-next"))
		} else if strings.HasSuffix(name, "js/main.js") {
			content = append([]byte("window.version = 2;"), content...)
		}
		next[strings.Replace(name, old, "app-next", 1)] = content
	}
	p.must(next.Write(folder))
	later := time.Now().Add(time.Minute) // the server's dates are in whole seconds
	p.must(errors.Join(os.Chtimes(filepath.Join(folder, "index.html"), later, later), os.Chtimes(filepath.Join(folder, "sw.js"), later, later)))
	isNew := `window.version === 2 && !performance.getEntriesByType("resource").some((r) => r.name.includes(%s))`
	p.visit(url)
	p.drawn()
	p.assert(isNew, old)
	cached(2)

	server.Close()
	p.send("Network.clearBrowserCache", object{})
	p.visit(url)
	p.drawn()
	p.assert(isNew, old)
	p.load(examples.Hill)
	p.set("my-answer", "32")
	p.says("diagnosis", "cells counted")
	if outside.Load() > 0 {
		t.Error("the site asked for something outside its folder")
	}

	p.visit("file://" + filepath.Join(folder, "index.html"))
	p.says("serve-me", "Serve this folder")
}
