package site

import (
	"cmp"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func builtSite(t *testing.T) Site {
	t.Helper()
	s, err := Build(os.DirFS("../.."), "https://example.org/twelve", io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestPageNamesOnlyFilesOfTheSite(t *testing.T) {
	s := builtSite(t)
	page := string(s["index.html"])
	for _, match := range regexp.MustCompile(`(?:src|href)="([^"#.][^"]*)"`).FindAllStringSubmatch(page, -1) {
		if s[match[1]] == nil {
			t.Errorf("no %s", match[1])
		}
	}
	if strings.Contains(page, "-size}") || !strings.Contains(page, `content="https://example.org/twelve/app-`) {
		t.Error("the page is not filled in")
	}
}

// Only the three programs may be large.
func TestWeight(t *testing.T) {
	budgets := map[string]int{"solver.wasmz": 1_300_000, "viewer.wasmz": 3_000_000, "tools.wasmz": 3_000_000}
	for name, content := range builtSite(t) {
		if strings.Contains(name, "/python/") {
			continue
		}
		size, budget := len(Gzip(content)), cmp.Or(budgets[filepath.Base(name)], 300_000)
		t.Log(name, size)
		if size > budget {
			t.Errorf("%s is over its budget of %d bytes", name, budget)
		}
	}
}

func TestHandlerServesOnlyTheSite(t *testing.T) {
	handler := Site{"index.html": []byte("page"), "app-1/solver.wasm": []byte("\x00asm")}.Handler()
	get := func(path, encodings string) *http.Response {
		request, recorder := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", encodings)
		handler.ServeHTTP(recorder, request)
		return recorder.Result()
	}
	if r := get("/app-1/solver.wasm", "br, gzip"); r.Header.Get("Content-Type") != "application/wasm" || r.Header.Get("Content-Encoding") != "gzip" {
		t.Errorf("got %v", r.Header)
	}
	if body, _ := io.ReadAll(get("/", "").Body); string(body) != "page" {
		t.Errorf("got %q", body)
	}
	for _, path := range []string{"/go.mod", "/serve.go", "/.git/config", "/app-1/", "/web/site/site.go", "/app-1/../../go.mod"} {
		if r := get(path, ""); r.StatusCode == http.StatusOK {
			t.Errorf("%s is served", path)
		}
	}
}

func TestWriteTouchesOnlyItsOwnFiles(t *testing.T) {
	dir := t.TempDir()
	content := func(name string) string { text, _ := os.ReadFile(filepath.Join(dir, name)); return string(text) }
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	must(Site{"index.html": []byte("1"), "app-1/js/a.js": []byte("a"), "app-1/css/b.css": []byte("b")}.Write(dir))
	must(Site{"CNAME": []byte("mine"), "app-1/js/mine.txt": []byte("mine")}.writeAll(dir))
	must(Site{"index.html": []byte("2"), "app-2/js/a.js": []byte("a")}.Write(dir))
	if got := content("index.html") + content("CNAME") + content("app-1/js/mine.txt") + content("app-1/js/a.js"); got != "2minemine" {
		t.Errorf("got %q", got)
	}
	if _, err := os.Stat(filepath.Join(dir, "app-1/css")); err == nil {
		t.Error("an emptied folder is left")
	}
	if err := (Site{"CNAME": []byte("theirs")}).Write(dir); err == nil || content("CNAME") != "mine" {
		t.Errorf("someone else's file was replaced: %v", err)
	}
}

func TestLicencesAreGathered(t *testing.T) {
	for name, content := range builtSite(t) {
		if filepath.Base(name) != "licences.txt" {
			continue
		}
		for _, want := range []string{"The Go Authors", "hajimehoshi/ebiten/v2 v2.8.8, LICENSE", "Apache License", "Bigelow & Holmes"} {
			if !strings.Contains(string(content), want) {
				t.Errorf("no %q", want)
			}
		}
		return
	}
	t.Error("there are none")
}

func TestCacheRecoversFromALostFile(t *testing.T) {
	for _, variable := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(variable, t.TempDir())
	}
	made := 0
	get := func() {
		files, err := cached("key", []string{"web/a", "web/b"}, func() (Site, error) { made++; return Site{"web/a": {1}, "web/b": {2}}, nil })
		if err != nil || len(files["web/a"])+len(files["web/b"]) != 2 {
			t.Fatal(files, err)
		}
	}
	get()
	get()
	parent, _ := os.UserCacheDir()
	if err := os.Remove(filepath.Join(parent, "daytwelve", "key", "b")); err != nil || made != 1 {
		t.Fatal(made, err)
	}
	get()
	get()
	if made != 2 {
		t.Errorf("made %d times", made)
	}
}
