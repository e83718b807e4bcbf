package site

import (
	"os"
	"strings"
	"testing"
)

func TestWithoutNpmTheSiteSaysSoInOneLine(t *testing.T) {
	for _, name := range []string{"PATH", "HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
	t.Setenv("DAYTWELVE_REQUIRE_PYTHON", "")
	var log strings.Builder
	assets := Site{}
	err := addPython(assets, os.DirFS("../.."), &log)
	if err != nil || len(assets) > 0 || strings.Count(log.String(), "\n") != 1 || !strings.Contains(log.String(), "npm is not installed") {
		t.Errorf("%v, %d files, %q", err, len(assets), log.String())
	}
	t.Setenv("DAYTWELVE_REQUIRE_PYTHON", "1")
	if addPython(assets, os.DirFS("../.."), &log) == nil {
		t.Error("Python was required, and its lack is no error")
	}
}
