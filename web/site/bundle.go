package site

import (
	"errors"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// entries are the scripts and styles that a page or a worker names. Each is
// bundled in place, so that a visit waits for no chain of imports. A module that
// finds a file by its own address must therefore lie as deep as js/start does.
var entries = []string{"web/js/start/main.js", "web/js/start/worker.js", "web/js/start/frame.js", "web/css/page.css"}

// bundled reports whether a file is part of a bundle, and not served by itself.
func bundled(name string) bool {
	standsAlone := name == "web/js/start/early.js" || strings.HasPrefix(name, "web/js/sandbox/")
	return !standsAlone && (strings.HasPrefix(name, "web/js/") || path.Dir(name) == "web/css")
}

// bundle replaces the modules and styles among the assets with their bundles.
func bundle(assets Site) error {
	sources := maps.Clone(assets)
	maps.DeleteFunc(sources, func(name string, _ []byte) bool { return !bundled(name) })
	work, err := sources.writeScratch()
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	result := api.Build(api.BuildOptions{
		AbsWorkingDir: work, EntryPoints: entries, Outbase: ".", Outdir: "out",
		Bundle: true, Format: api.FormatESModule, MinifyWhitespace: true, MinifySyntax: true,
		Engines: []api.Engine{{Name: api.EngineChrome, Version: "111"}, {Name: api.EngineFirefox, Version: "127"}, {Name: api.EngineSafari, Version: "16.4"}},
	})
	if len(result.Errors) > 0 {
		return errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage}), ""))
	}
	maps.DeleteFunc(assets, func(name string, _ []byte) bool { return bundled(name) })
	for _, file := range result.OutputFiles {
		for _, entry := range entries {
			if strings.HasSuffix(filepath.ToSlash(file.Path), entry) {
				assets[entry] = file.Contents
			}
		}
	}
	return nil
}
