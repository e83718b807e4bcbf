package site

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// noticeFiles is where a module states its terms. The last is for the Go fonts.
var noticeFiles = []string{"LICENSE*", "COPYING*", "NOTICE*", "PATENTS", "font/gofont/ttfs/README"}

// licences gathers the notices of Go, in root, and of every module that the programs in work are made of.
func licences(work, root string) ([]byte, error) {
	listed, err := goCommand(work, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", "./wasm/...")
	if err != nil {
		return nil, err
	}
	modules := slices.Compact(slices.Sorted(strings.SplitSeq(strings.TrimSpace(listed), "\n")))
	out := []byte("Day Twelve includes the following software, under these terms.\n")
	for _, module := range slices.Insert(modules, 0, "Go\t"+root) {
		title, folder, ok := strings.Cut(strings.TrimSpace(module), "\t")
		if !ok {
			continue
		}
		for _, pattern := range noticeFiles {
			files, _ := filepath.Glob(filepath.Join(folder, pattern)) // the patterns are sound
			for _, file := range files {
				text, err := os.ReadFile(file)
				if err != nil {
					return nil, err
				}
				out = appendNotice(out, title+", "+filepath.ToSlash(file[len(folder)+1:]), text)
			}
		}
	}
	return out, nil
}

func appendNotice(notices []byte, title string, text []byte) []byte {
	return fmt.Appendf(notices, "\n\n%s\n%s\n\n%s", title, strings.Repeat("=", len(title)), text)
}
