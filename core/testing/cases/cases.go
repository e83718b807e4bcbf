// Package cases reads the tables of inputs with known answers. They hold other
// people's puzzle inputs, so they are kept outside the project, in the folder
// shared/cases beside it. Without that folder, tests that want them are skipped.
package cases

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// A Case is a file and its answers. Part1 may be "error", and Part2 is then the
// line to blame, or "-". An answer that is not known is "?".
type Case struct{ File, Part1, Part2 string }

// A Mistake is the wrong answer that a known mistake gives on a file.
type Mistake struct{ File, Part, Wrong, Right, Name string }

// Path returns where a case's file is.
func Path(file string) string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(here), "../../../../shared/cases", file)
}

// Read returns the content of a case's file.
func Read(t testing.TB, file string) []byte {
	t.Helper()
	text, err := os.ReadFile(Path(file))
	if os.IsNotExist(err) {
		t.Skipf("no %s in ../shared/cases", file)
	} else if err != nil {
		t.Fatal(err)
	}
	return text
}

func rows(t testing.TB, table string) (rows [][]string) {
	t.Helper()
	for line := range strings.Lines(string(Read(t, table))) {
		rows = append(rows, strings.Split(strings.TrimSpace(line), "\t"))
	}
	return rows[1:]
}

// Under returns the cases whose files start with any of the prefixes.
func Under(t testing.TB, prefixes ...string) (found []Case) {
	t.Helper()
	for _, row := range append(rows(t, "expected.tsv"), rows(t, "pasted.tsv")...) {
		for _, prefix := range prefixes {
			if strings.HasPrefix(row[0], prefix) {
				found = append(found, Case{row[0], row[1], row[2]})
			}
		}
	}
	return found
}

// Folder returns every file under the folder that the variable DAYTWELVE_INPUTS
// names, for benchmarks.
func Folder(t testing.TB) (texts [][]byte) {
	t.Helper()
	folder := os.Getenv("DAYTWELVE_INPUTS")
	if folder == "" {
		return nil
	}
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(path)
		texts = append(texts, text)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return texts
}

// Mistakes returns every known wrong answer, with the name of its mistake.
func Mistakes(t testing.TB) []Mistake {
	t.Helper()
	return wrongAnswers(t, "mistakes.tsv")
}

// Reported returns wrong answers of public programs. Name is a description of the cause.
func Reported(t testing.TB) []Mistake {
	t.Helper()
	return wrongAnswers(t, "reported.tsv")
}

func wrongAnswers(t testing.TB, table string) (found []Mistake) {
	t.Helper()
	for _, row := range rows(t, table) {
		found = append(found, Mistake{row[0], row[1], row[2], row[3], row[4]})
	}
	return found
}
