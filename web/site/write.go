package site

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// manifest lists the files that Write wrote, which alone it may replace or delete.
const manifest = ".daytwelve-files"

// Write puts the site in a folder, in place of any earlier one. It touches no
// other file, and refuses to start if one is in the way.
func (s Site) Write(dir string) error {
	listed, err := os.ReadFile(filepath.Join(dir, manifest))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	ours := strings.Fields(string(listed))
	for _, name := range s.names() {
		if there, err := os.ReadFile(filepath.Join(dir, name)); err == nil && !slices.Contains(ours, name) && !bytes.Equal(there, s[name]) {
			return fmt.Errorf("%s is not from an earlier export; move it, or choose another folder", filepath.Join(dir, name))
		}
	}
	if err := s.writeAll(dir); err != nil {
		return err
	}

	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, name := range ours {
		if _, kept := s[name]; kept {
			continue
		}
		// Its folders go too, as far up as they are empty.
		for name != "." && root.Remove(name) == nil {
			name = path.Dir(name)
		}
	}
	return root.WriteFile(manifest, []byte(strings.Join(s.names(), "\n")+"\n"), 0o644)
}

// writeAll goes by name, so the versioned folder is whole before index.html names it.
func (s Site) writeAll(dir string) error {
	for _, name := range s.names() {
		file := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, s[name], 0o644); err != nil {
			return err
		}
	}
	return nil
}

// writeScratch puts the files in a new temporary folder, for a tool to work in. The caller removes it.
func (s Site) writeScratch() (string, error) {
	dir, err := os.MkdirTemp("", "daytwelve")
	if err != nil {
		return "", err
	}
	if err := s.writeAll(dir); err != nil {
		return "", errors.Join(err, os.RemoveAll(dir))
	}
	return dir, nil
}
