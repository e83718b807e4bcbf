package shell

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A scratch is a partial copy of the user's disk under a temporary root. Every
// file keeps its whole path, so ../inputs/day12.txt and a path beside the program
// both lead into the copy. Files are copied, not linked, so that what the program
// writes goes nowhere else.
type scratch struct {
	root, dir string
	disk      *os.Root // all writing goes through this, which follows no link out of the copy
	inputs    []string // where each input is written
	input     []byte   // the user's own, to know other copies of it by

	visited              map[string]bool
	filesLeft, bytesLeft int64
}

// Folders of installed packages are large and only read, so they alone are linked.
var linked = []string{"node_modules", ".venv", "venv"}

const (
	mostFiles   = 2000
	mostBytes   = 64 << 20
	mostOffered = 6
)

func newScratch(dir, file string, words []string) (*scratch, error) {
	root, err := os.MkdirTemp("", "daytwelve-try")
	if err != nil {
		return nil, err
	}
	if resolved, err := filepath.EvalSymlinks(root); err == nil {
		root = resolved // as the program will print it
	}
	s := &scratch{root: root, visited: map[string]bool{root: true}, filesLeft: mostFiles, bytesLeft: mostBytes}
	s.dir = s.twin(dir)
	s.disk, err = os.OpenRoot(root)
	if err != nil {
		return nil, errors.Join(err, os.Remove(root))
	}
	s.inputs = []string{filepath.Join(root, "input.txt")}
	folders := []string{dir}
	if file != "" {
		file = within(dir, file)
		s.input, _ = os.ReadFile(file) // a pipe has nothing left, and no copies
		s.inputs = []string{s.twin(file)}
	}
	for _, word := range words {
		path := within(dir, word)
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && !filepath.IsAbs(word) && !isLinked(word) {
			s.copyFile(path, info)
			folders = append(folders, filepath.Dir(path))
		}
	}
	if err := s.disk.MkdirAll(s.onDisk(s.dir), 0o700); err != nil {
		return nil, errors.Join(err, s.close())
	}
	for _, folder := range append(folders, projectOf(dir)) {
		s.copyTree(folder)
	}
	s.offerAt("input.txt")
	return s, nil
}

func (s *scratch) close() error { return errors.Join(s.disk.Close(), os.RemoveAll(s.root)) }

func isLinked(path string) bool {
	return slices.ContainsFunc(strings.Split(filepath.ToSlash(path), "/"), func(name string) bool { return slices.Contains(linked, name) })
}

func within(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// projectOf returns the folder that may hold the helpers and examples of a program
// in dir: the top of its repository, or else the folder above, unless everything is in that.
func projectOf(dir string) string {
	home, _ := os.UserHomeDir()
	project := dir
	for up, at := 0, dir; up < 4 && at != home && at != filepath.Clean(os.TempDir()) && at != filepath.Dir(at); up, at = up+1, filepath.Dir(at) {
		if _, err := os.Stat(filepath.Join(at, ".git")); err == nil {
			return at
		}
		if up == 1 {
			project = at
		}
	}
	return project
}

// twin returns where a path of the user's lies in the copy.
func (s *scratch) twin(path string) string {
	return filepath.Join(s.root, strings.TrimPrefix(path, filepath.VolumeName(path)))
}

// onDisk returns a path in the copy as s.disk names it.
func (s *scratch) onDisk(twin string) string { return "." + strings.TrimPrefix(twin, s.root) }

func (s *scratch) write(twin string, content []byte, mode fs.FileMode) error {
	name := s.onDisk(twin)
	return errors.Join(s.disk.MkdirAll(filepath.Dir(name), 0o700), s.disk.WriteFile(name, content, mode))
}

// copyTree copies the nearest files first, up to the limits. What cannot be
// copied is left out: if the program needs it, its own error will say so.
func (s *scratch) copyTree(top string) {
	for queue := []string{top}; len(queue) > 0 && s.filesLeft > 0; queue = queue[1:] {
		if s.visited[queue[0]] {
			continue
		}
		s.visited[queue[0]] = true
		entries, _ := os.ReadDir(queue[0])
		_ = s.disk.MkdirAll(s.onDisk(s.twin(queue[0])), 0o700)
		for _, entry := range entries {
			path := filepath.Join(queue[0], entry.Name())
			s.filesLeft--
			switch info, err := os.Stat(path); {
			case err != nil || s.filesLeft < 0:
			case info.IsDir() && isLinked(entry.Name()):
				_ = s.disk.Symlink(path, s.onDisk(s.twin(path)))
			case info.IsDir() && !strings.HasPrefix(entry.Name(), "."):
				queue = append(queue, path)
			case info.Mode().IsRegular() && info.Size() < s.bytesLeft:
				s.bytesLeft -= info.Size()
				s.copyFile(path, info)
			}
		}
	}
}

func (s *scratch) copyFile(path string, info fs.FileInfo) {
	content, err := os.ReadFile(path)
	if err != nil || s.visited[path] {
		return
	}
	s.visited[path] = true
	twin := s.twin(path)
	if len(content) > 0 && bytes.Equal(content, s.input) && !slices.Contains(s.inputs, twin) {
		s.inputs = append(s.inputs, twin)
	}
	_ = s.write(twin, content, info.Mode().Perm()|0o600)
	_ = s.disk.Chtimes(s.onDisk(twin), info.ModTime(), info.ModTime()) // or make would build everything again
}

// offerAt adds a path at which the input is written, if it is free and in the copy.
func (s *scratch) offerAt(name string) bool {
	path := within(s.dir, name)
	if !strings.HasPrefix(path, s.root) && filepath.IsAbs(name) {
		path = s.twin(path) // as a traceback is shown
	}
	_, err := os.Lstat(path)
	free := errors.Is(err, fs.ErrNotExist) && strings.HasPrefix(path, s.root+string(filepath.Separator))
	if !free || len(s.inputs) >= mostOffered || slices.Contains(s.inputs, path) {
		return false
	}
	s.inputs = append(s.inputs, path)
	return true
}

func (s *scratch) setInput(text string) error {
	for _, path := range s.inputs {
		if err := s.write(path, []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}
