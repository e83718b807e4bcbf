//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"daytwelve/core/examples"
	"daytwelve/core/testing/oracle"
)

func TestTry(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	if err := os.WriteFile("input.txt", []byte(examples.Caves), 0o600); err != nil {
		t.Fatal(err)
	}
	const countsLines = `echo "Part 1: $(grep -c . input.txt)"`
	for _, c := range []struct {
		command string
		code    int
		says    string
	}{
		{countsLines, exitFault, "See it drawn: http://127.0.0.1:8080/#v"},
		{"grep -c . " + filepath.Join(dir, "input.txt"), exitFailed, "a full path still leads to your real input"},
		{"./absent", exitFailed, "same error whatever the input"},
		{" ", exitUsage, ""},
	} {
		if code, stdout, stderr := solve("", "-try", c.command, "input.txt"); code != c.code || !strings.Contains(stdout, c.says) {
			t.Errorf("%s: exit %d\n%s%s", c.command, code, stdout, stderr)
		}
	}

	_, stdout, _ := solve("", "-json", "-try", countsLines, "input.txt")
	var found tried
	if err := json.Unmarshal([]byte(stdout), &found); err != nil {
		t.Fatal(err)
	}
	paths, _ := oracle.Paths(found.Input, 1)
	if found.Part != 1 || found.Right != fmt.Sprint(len(paths)) || found.Got != fmt.Sprint(strings.Count(found.Input, "\n")) || found.Got == found.Right {
		t.Errorf("%+v", found)
	}
}

func TestShortTests(t *testing.T) {
	for _, puzzle := range []string{"hill", "caves"} {
		_, stdout, _ := solve("", "-json", "-tests", puzzle)
		if n := strings.Count(stdout, "\n"); n != 8 {
			t.Errorf("%s has %d tests", puzzle, n)
		}
		for line := range strings.Lines(stdout) {
			var test struct{ Input, Part1, Part2 string }
			if err := json.Unmarshal([]byte(line), &test); err != nil {
				t.Fatal(err)
			}
			if _, answers, _ := solve(test.Input); answers != "Part 1: "+test.Part1+"\nPart 2: "+test.Part2+"\n" {
				t.Errorf("%+v gives %s", test, answers)
			}
		}
	}
	if code, _, _ := solve("", "-tests", "sea"); code != exitUsage {
		t.Errorf("an unknown puzzle exits with %d", code)
	}
}
