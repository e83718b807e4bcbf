package browser

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"testing"

	"github.com/chromedp/chromedp"

	"daytwelve/web/site"
)

var (
	required = os.Getenv("DAYTWELVE_REQUIRE_BROWSER") != ""
	built    site.Site
	address  string          // of the site, served as `go run .` serves it
	chrome   context.Context // nil if there is no browser
)

func findBrowser() string {
	for _, name := range []string{
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

func launch(flags ...chromedp.ExecAllocatorOption) (context.Context, func(), error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findBrowser()),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("enable-unsafe-swiftshader", true))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(options, flags...)...)
	browser, _ := chromedp.NewContext(allocator)
	return browser, stop, chromedp.Do(browser)
}

func TestMain(m *testing.M) {
	code, err := runTests(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}

func runTests(m *testing.M) (code int, err error) {
	if findBrowser() == "" {
		fmt.Println("SKIPPED: every browser test (the page, pictures, links, exports), because no Chrome or Chromium is on PATH.")
		if required {
			return 1, nil
		}
		return m.Run(), nil
	}
	if built, err = site.Build(os.DirFS("../.."), "", os.Stderr); err != nil {
		return 0, err
	}
	server := httptest.NewServer(built.Handler())
	defer server.Close()
	address = server.URL + "/"
	browser, stop, err := launch()
	defer stop()
	if err != nil {
		return 0, err
	}
	chrome = browser
	return m.Run(), nil
}

func needBrowser(t testing.TB) {
	t.Helper()
	if chrome == nil {
		t.Skip("no browser")
	}
}

// serve starts a server of the test's own, and returns its address.
func serve(t testing.TB, handler http.Handler) (string, *httptest.Server) {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL + "/", server
}
