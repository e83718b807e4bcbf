package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"daytwelve/core/examples"
	"daytwelve/core/input"
	"daytwelve/core/testing/cases"
	"daytwelve/core/testing/large"
)

func solve(stdin string, args ...string) (code int, stdout, stderr string) {
	var out, errs strings.Builder
	code = run(args, strings.NewReader(stdin), &out, &errs)
	return code, out.String(), errs.String()
}

func TestCommandLine(t *testing.T) {
	huge := filepath.Join(t.TempDir(), "huge")
	if err := os.WriteFile(huge, nil, 0o600); err != nil || os.Truncate(huge, input.MaxBytes+1) != nil {
		t.Fatal("no large file", err)
	}
	for _, c := range []struct {
		stdin, args    string
		code           int
		stdout, stderr string
	}{
		{examples.Hill, "", 0, "Part 1: 31\nPart 2: 29\n", ""},
		{examples.Caves, "-part 2 -", 0, "Part 2: 36\n", ""},
		{"start-b\nb-end\nb-A\nA-B", "", 0, "Part 1: 1\nPart 2: infinite\n", "along A-B"},
		{"Sab\nc2E", "", 1, "", `<stdin>:2:2: "2" is not a height`},
		{"", "", 1, "", "<stdin>: the input is empty"},
		{"", "absent.txt", 1, "", "absent.txt: no such file"},
		{"", huge, 1, "", "64 MiB"},
		{string(large.Dense(80, 1)), "", 1, "", "part 1: the caves are too many"},
		{examples.Hill, "-part 3", 2, "", "usage"},
		{examples.Hill, "-explain 32", 2, "", "usage"},
		{examples.Hill, "-part 1 -explain what", 2, "", "not an answer"},
	} {
		code, stdout, stderr := solve(c.stdin, strings.Fields(c.args)...)
		if code != c.code || stdout != c.stdout || !strings.Contains(stderr, c.stderr) || c.stderr == "" && stderr != "" {
			t.Errorf("%q: exit %d, %q, %q", c.args, code, stdout, stderr)
		}
	}
}

func TestKnownAnswers(t *testing.T) {
	for _, c := range cases.Under(t, "edge/", "pasted/", "real/", "large/") {
		path := cases.Path(c.File)
		args, want, wantError := []string{path}, "Part 1: "+c.Part1+"\nPart 2: "+c.Part2+"\n", ""
		switch {
		case c.Part2 == "?":
			args, want = []string{"-part", "1", path}, "Part 1: "+c.Part1+"\n"
		case c.Part2 == "-":
			want, wantError = "", path+": "
		case c.Part1 == "error":
			want, wantError = "", path+":"+c.Part2+":"
		}
		code, stdout, stderr := solve("", args...)
		if stdout != want || !strings.HasPrefix(stderr, wantError) || (code == 1) != (wantError != "") {
			t.Errorf("%s: exit %d, %q, %q", c.File, code, stdout, stderr)
		}
	}
}

func TestKnownMistakes(t *testing.T) {
	for _, c := range cases.Mistakes(t) {
		if code, stdout, _ := solve("", "-part", c.Part, "-explain", c.Wrong, cases.Path(c.File)); code != 0 || !strings.Contains("\n"+stdout, "\n"+c.Name+":") {
			t.Errorf("%s, %s: exit %d, %q", c.File, c.Wrong, code, stdout)
		}
	}
}

func TestSeveralFilesAsJSON(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"hill": examples.Hill, "caves": examples.Caves, "bad": "Sab\nc<E"} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	code, stdout, _ := solve("", "-json", "hill", "bad", "caves")
	lines := strings.Split(stdout, "\n")
	if code != 1 || len(lines) != 4 || lines[0] != `{"file":"hill","puzzle":"hill","part1":"31","part2":"29"}` ||
		!strings.HasPrefix(lines[1], `{"file":"bad","error":"2:2: `) || !strings.HasSuffix(lines[2], `"part1":"10","part2":"36"}`) {
		t.Errorf("exit %d, %s", code, stdout)
	}
	if code, stdout, _ := solve("", "-part", "2", "hill", "caves"); code != 0 || stdout != "hill:\nPart 2: 29\ncaves:\nPart 2: 36\n" {
		t.Errorf("exit %d, %s", code, stdout)
	}
	if code, _, stderr := solve("", "hill", "-json"); code != 2 || !strings.Contains(stderr, "before the files") {
		t.Errorf("exit %d, %s", code, stderr)
	}
}

func TestGeneratedInputs(t *testing.T) {
	for _, puzzle := range []string{"hill", "caves"} {
		_, first, _ := solve("", "-new", puzzle, "-seed", "7")
		_, again, _ := solve("", "-seed", "7", "-new", puzzle)
		_, other, _ := solve("", "-new", puzzle)
		if code, stdout, _ := solve(first, "-json"); code != 0 || !strings.Contains(stdout, puzzle) || first != again || first == other {
			t.Errorf("%s: exit %d, %s", puzzle, code, stdout)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestAFailedWriteFails(t *testing.T) {
	var stderr strings.Builder
	if code := run(nil, strings.NewReader(examples.Hill), fullDisk{}, &stderr); code != 1 || !strings.Contains(stderr.String(), "no space left") {
		t.Errorf("exit %d, %q", code, &stderr)
	}
}
