package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"daytwelve/core/examples"
)

func TestExplainAndCheck(t *testing.T) {
	file := filepath.Join(t.TempDir(), "hill.txt")
	if err := os.WriteFile(file, []byte(examples.Hill), 0o600); err != nil {
		t.Fatal(err)
	}
	const route = "v>v>vv>>>>>^^^^<<<<vvv>>>^^<<v>"
	for _, c := range []struct {
		stdin, args    string
		code           int
		stdout, stderr string
	}{
		{"", "-explain 32", 0, "cells counted rather than steps: would give this number. A route of n cells has n - 1 steps: the start is at distance 0.\n  If your program prints 32", ""},
		{"", "-explain 32 -json", 0, `{"mistake":"cells counted rather than steps","fix":`, ""},
		{"", "-explain Ok(31)", 3, "That is the right answer", ""},
		{"", "-explain 38", 3, "That is too high, and no known mistake gives it.\n", "-try"},
		{"", "-explain RecursionError", 0, "every route tried: is a usual cause.", ""},
		{route, "-check -", 0, "Read as arrows, starting on S.\nThis route of 31 steps", ""},
		{"><" + route, "-check - -json", 4, `{"right":false,"reading":"Read as arrows, starting on S.","fault":"Every step is legal, but`, ""},
		{"hello", "-check -", 1, "", "not understood"},
		{"", "-check absent.txt", 1, "", "absent.txt: no such file"},
	} {
		code, stdout, stderr := solve(c.stdin, append(strings.Fields("-part 1 "+c.args), file)...)
		if code != c.code || !strings.HasPrefix(stdout, c.stdout) || !strings.Contains(stderr, c.stderr) {
			t.Errorf("%q: exit %d, %q, %q", c.args, code, stdout, stderr)
		}
	}
}
