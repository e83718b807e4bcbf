//go:build unix

package shell

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"daytwelve/core/debug/trial"
)

var files = map[string]string{
	"inputs/day12.txt": "real\n", "day12/copy.txt": "real\n", "day12/notes.txt": "notes\n", "helper.txt": "helper\n",
	"day12/beside.sh": `cat "$(dirname "$0")/copy.txt"`, "day12/node_modules/x/index.txt": "package\n",
}

func runIn(t *testing.T, line string, limit time.Duration) (top string, run trial.Run) {
	t.Helper()
	top = t.TempDir()
	for name, content := range files {
		path := filepath.Join(top, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	c, err := New(t.Context(), strings.ReplaceAll(line, "TOP", top), filepath.Join(top, "day12"), "../inputs/day12.txt")
	if err != nil {
		t.Fatal(err)
	}
	run, err = c.Run(trial.Job{Input: "small\n", Limit: limit})
	if err != nil || c.Close() != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(c.copy.root); err == nil {
		t.Error("the copy is left behind")
	}
	return top, run
}

func TestTheInputIsOfferedEveryWay(t *testing.T) {
	for _, line := range []string{
		"cat", "cat {}", `cat "{}"`, "cat ../inputs/day12.txt", "cat input.txt", "sh beside.sh",
		`cat data/12.in 2>/dev/null || { echo "No such file or directory: 'data/12.in'" >&2; exit 1; }`,
	} {
		if _, run := runIn(t, line, time.Minute); run.Ending != trial.Finished || run.Output != "small\n" {
			t.Errorf("%s: %+v", line, run)
		}
	}
}

func TestTheUsersFilesAreReadButNotWritten(t *testing.T) {
	top, run := runIn(t, "cat notes.txt ../helper.txt node_modules/x/index.txt; echo x > notes.txt; rm ../helper.txt; touch new", time.Minute)
	if run.Output != "notes\nhelper\npackage\n" {
		t.Errorf("%+v", run)
	}
	for name, want := range files {
		if got, _ := os.ReadFile(filepath.Join(top, name)); string(got) != want {
			t.Errorf("%s is now %q", name, got)
		}
	}
	if _, err := os.Stat(filepath.Join(top, "day12", "new")); err == nil {
		t.Error("a file was made")
	}
}

func TestEndings(t *testing.T) {
	for line, want := range map[string]trial.Ending{
		"echo 31; exit 3": trial.Finished, "echo no >&2; exit 1": trial.Crashed, "echo 31; kill -SEGV $$": trial.Crashed,
	} {
		if _, run := runIn(t, line, time.Minute); run.Ending != want {
			t.Errorf("%s: %+v", line, run)
		}
	}
	if _, run := runIn(t, "yes", time.Second/2); run.Ending != trial.Hung || len(run.Output) > 4*kept {
		t.Errorf("yes is %s after %d bytes", run.Ending, len(run.Output))
	}
}

func TestChildrenAreEnded(t *testing.T) {
	const child = "(while :; do echo >> TOP/alive; sleep 0.02; done) & "
	for _, line := range []string{child + "wait", child + "sleep 0.1"} {
		top, _ := runIn(t, line, time.Second/2)
		before, _ := os.ReadFile(filepath.Join(top, "alive"))
		time.Sleep(time.Second / 5)
		if after, _ := os.ReadFile(filepath.Join(top, "alive")); len(after) > len(before)+1 {
			t.Errorf("%s: the child lives", line)
		}
	}
}
