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

	"daytwelve/core/examples"
	"daytwelve/web/site"
)

// cached waits until the service worker holds some versions of the site.
func (p *tab) cached(versions int) {
	p.Helper()
	p.until("the service worker", func() bool {
		return eval[bool](p, `(async () => { const r = await navigator.serviceWorker.ready;
				return !r.installing && !r.waiting && r.active.state === "activated" && (await caches.keys()).length === %s })()`, versions)
	})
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
		if strings.HasSuffix(r.URL.Path, ".wasmz") {
			w.Header().Set("Content-Type", "text/plain")
		}
		files.ServeHTTP(w, r)
	}))
	url := host + "some/where/"
	p.visit(url)
	p.drawn()
	p.assert(`performance.getEntriesByType("resource").every((r) => r.name.startsWith(%s))`, url)
	p.cached(1)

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
		} else if strings.HasSuffix(name, "start/main.js") {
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
	p.cached(2)

	server.Close()
	p.send("Network.clearBrowserCache", object{})
	p.visit(url)
	p.drawn()
	p.assert(isNew, old)
	p.load(examples.Hill)
	p.click("#debug")
	p.set("my-answer", "32")
	p.says("diagnosis", "ells counted")
	if outside.Load() > 0 {
		t.Error("the site asked for something outside its folder")
	}

	p.visit("file://" + filepath.Join(folder, "index.html"))
	p.says("serve-me", "Serve this folder")
}

// This host drops .html, forbids gamepads, does not compress, and has bad days.
func TestAnAwkwardHost(t *testing.T) {
	p, handler := newTab(t), built.Handler()
	var mood atomic.Value
	mood.Store("well")
	host, _ := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Permissions-Policy", "gamepad=()")
		r.Header.Del("Accept-Encoding")
		switch short, long := strings.CutSuffix(r.URL.Path, "viewer.html"); {
		case mood.Load() == "failing":
			http.Error(w, "not today", http.StatusServiceUnavailable)
		case mood.Load() == "hanging":
			select {
			case <-r.Context().Done():
			case <-t.Context().Done():
			}
		case long:
			http.Redirect(w, r, short+"viewer", http.StatusPermanentRedirect)
		default:
			if strings.HasSuffix(r.URL.Path, "/viewer") {
				r.URL.Path += ".html"
			}
			handler.ServeHTTP(w, r)
		}
	}))
	p.visit(host)
	p.drawn()
	p.cached(1)
	for _, today := range []string{"well", "failing", "hanging"} {
		mood.Store(today)
		p.visit(host)
		p.drawn()
		p.shows("the route from a host that is "+today, func(s shot) bool { return s.has(route) > 0 })
	}
}
