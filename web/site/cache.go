package site

import (
	"os"
	"path/filepath"
	"time"
)

// keptFor is how long a folder of the cache outlives its last use.
const keptFor = 7 * 24 * time.Hour

// cached returns the named files from the user's cache, under a key. If any is
// missing, all are made again. Each is written whole or not at all, so builds may overlap.
func cached(key string, names []string, produce func() (Site, error)) (Site, error) {
	parent, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	parent = filepath.Join(parent, "daytwelve")
	folder := filepath.Join(parent, key)
	if files, err := readAll(folder, names); err == nil {
		_ = os.Chtimes(folder, time.Now(), time.Now()) // at worst it is made again sooner
		return files, nil
	}
	files, err := produce()
	if err != nil {
		return nil, err
	}
	tidy(parent)
	return files, files.store(folder)
}

func readAll(folder string, names []string) (Site, error) {
	files := Site{}
	for _, name := range names {
		content, err := os.ReadFile(filepath.Join(folder, filepath.Base(name)))
		if err != nil {
			return nil, err
		}
		files[name] = content
	}
	return files, nil
}

func (s Site) store(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	partial, err := os.MkdirTemp(folder, "partial")
	if err != nil {
		return err
	}
	defer os.RemoveAll(partial)
	if err := s.writeAll(partial); err != nil {
		return err
	}
	for name := range s {
		if err := os.Rename(filepath.Join(partial, name), filepath.Join(folder, filepath.Base(name))); err != nil {
			return err
		}
	}
	return nil
}

// tidy clears out what has not been used for long. It is no fault if it cannot.
func tidy(parent string) {
	folders, _ := os.ReadDir(parent)
	for _, folder := range folders {
		if info, err := folder.Info(); err == nil && time.Since(info.ModTime()) > keptFor {
			_ = os.RemoveAll(filepath.Join(parent, folder.Name()))
		}
	}
}
