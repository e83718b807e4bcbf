package core_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"daytwelve/core"
	"daytwelve/core/examples"
	"daytwelve/core/input"
	"daytwelve/core/testing/cases"
)

// wrappings gives what comes before the first row, between rows and after the last.
var wrappings = [][3]string{
	{`    "`, "\",\n    \"", "\",\n"},
	{`["`, `", "`, `"]`},
	{"rows = [\r\n  '", "',\r\n  '", "',\r\n]\r\n"},
	{`data = """`, "\n", `"""`},
	{"data = '''\\\n", "\n", "\n'''.strip().split('\\n')  # mine"},
	{"const input = `", "\n", "`;\n"},
	{"```js\nexport const input = String.raw`\n", "\n", "\n`\n  .trim()\n  .split(\"\\n\");\n```"},
	{"```", "\n", "```"},
	{`"`, `\n`, `"`},
	{`"`, `\r\n`, `\r\n"`},
	{``, `\n`, `\n`},
	{"// day 12\nconst INPUT: &'static str = \"\\\n    ", "\\n\\\n    ", `";`},
	{`let input = r#"`, "\n", `"#;`},
	{"String s =\n  \"", "\\n\" + // row\n  \"", `";`},
	{"static const char *rows[] = {\n\"", "\",\n\"", "\"\n};"},
	{`val rows = listOf("`, `", "`, `")`},
	{`“`, "”\n“", `”`},
	{``, ` `, "\n"},
	{`"`, "\u00a0 ", `"`},
}

func wrap(clean string, w [3]string) string {
	return w[0] + strings.Join(strings.Fields(clean), w[1]) + w[2]
}

func checkWrappings(t *testing.T, clean string) {
	t.Helper()
	want, _ := core.Solve([]byte(clean))
	for _, w := range wrappings {
		var p core.Puzzle
		text := []byte(wrap(clean, w))
		got, err := core.Solve(text)
		if err != nil || got != want || p.Load(text) != nil || string(p.Text) != strings.Join(strings.Fields(clean), "\n")+"\n" {
			t.Errorf("%q: got %v, %v, %.30q", w, got, err, p.Text)
		}
	}
}

func TestSourceCodeIsUnwrapped(t *testing.T) {
	for _, clean := range []string{examples.Hill, examples.Caves, string(examples.RandomHill(1)), string(examples.RandomCaves(1))} {
		checkWrappings(t, clean)
	}
	if got, err := core.Solve([]byte(`"Sbcdefghijklm" + "nopqrstuvwxyE\n"`)); err != nil || got.Part1 != "25" {
		t.Errorf("a row in two literals: got %v, %v", got, err)
	}
}

func TestFormsOfRealInputs(t *testing.T) {
	read := func(c cases.Case) string { return strings.TrimPrefix(string(cases.Read(t, c.File)), "\ufeff") }
	all := cases.Under(t, "real/")
	for i, c := range all {
		clean, next := read(c), read(all[(i+1)%len(all)])
		checkWrappings(t, clean)
		if got, err := core.Solve([]byte(strings.TrimSpace(clean) + "\n\n" + next)); err == nil {
			t.Errorf("%s and the next: got %v", c.File, got)
		}
	}
}

func TestErrorsPointIntoTheWrappedText(t *testing.T) {
	for _, clean := range []string{strings.Replace(examples.Hill, "z", "!", 1), strings.Replace(examples.Caves, "-d", "-d!", 1)} {
		for _, w := range wrappings {
			var p core.Puzzle
			text := wrap(clean, w)
			want := input.ErrorAt([]byte(text), strings.Index(text, "!"), "")
			bad, ok := errors.AsType[*input.Error](p.Load([]byte(text)))
			if !ok || bad.Line != want.Line || bad.Col != want.Col || string(p.Text) != text || !strings.Contains(bad.Excerpt(p.Text), "!") {
				t.Errorf("%q: got %v, want %v", w, bad, want)
			}
		}
	}
}

func numbered(text, format string) (out string) {
	for i, line := range strings.Fields(text) {
		out += fmt.Sprintf(format, i+1, line)
	}
	return out
}

func TestPastesAreNamed(t *testing.T) {
	const neither = "not an input of either puzzle"
	for _, c := range [][2]string{
		{examples.Hill + examples.Hill, "6:1: this is a second S"},
		{examples.Hill + "\naS" + strings.Repeat("b", 30) + "E\n", "7:2: this is a second S"},
		{examples.Caves + "\nstart-p\np-end\n", "9:1: a second cave system"},
		{examples.Caves + examples.LargerCaves, "8:1: a second cave system"},
		{examples.Caves + "\n" + strings.ReplaceAll(examples.LargerCaves, "sa", "d"), "9:1: a second cave system"},
		{numbered(examples.Hill, "%d %s\n"), "1:1: the lines are numbered"},
		{numbered(examples.Caves, "%4d.\t%s\n"), "1:4: the lines are numbered"},
		{"<!DOCTYPE html>\n<pre>" + examples.Caves, "1:1: this is a saved web page"},
		{`{\rtf1\ansi ` + examples.Hill, "1:1: this is rich text"},
		{"Puzzle inputs differ by user.  Please log in to get your puzzle input.\n", "a message from the site"},
		{"start-a\na\ufe0f-end\n", "2:2: expected a hyphen between two caves, like start-A, but found the invisible character U+FE0F"},
		{"start-a\u3164\na-end\n", "1:8: the invisible character U+3164"},
		{"start-caf\u00e9\ncafe\u0301-end\n", "2:1: \"cafe\u0301\" and \"caf\u00e9\" may be one name"},
		{"start-a\u0323\u0302\nend-a\u0302\u0323\n", "2:5: "},
		{"a = \"\"\"" + examples.Caves + "\"\"\"\nb = \"\"\"" + examples.LargerCaves + `"""`, "9:1: this is source code with more in it"},
		{"\"start-A\",\nA-b\n\"A-end\"", "2:1: this is source code with more in it"},
		{"start-A\"\nA-end", "1:8: a quotation mark does not belong"},
		{"['S', 'b', 'c', 'E']", "is not a height"},
		{"S b c E", "1:2: a space is not a height"},
		{"start", "is half a passage"},
		{"start A", "expected a hyphen"},
		{"339", neither}, {"hello", neither}, {"https://example.com/2022/day/12/input", neither},
		{"199\n200\n208\n", neither}, {"forward 5\ndown 5\nup 3\n", neither}, {"2-4,6-8\n2-3,4-5\n", neither},
		{"import sys\nprint(open('input.txt').read())\n", neither}, {"Solve this for me please", neither},
	} {
		_, err := core.Solve([]byte(c[0]))
		if bad, ok := errors.AsType[*input.Error](err); !ok || !strings.Contains(bad.Error(), c[1]) {
			t.Errorf("%q: got %v, want %s", c[0], err, c[1])
		}
	}
}

func TestOneSystemIsNotTakenForTwo(t *testing.T) {
	const branches = "start-a\na-end\nstart-b\nb-end\n"
	for _, text := range []string{
		branches, strings.ReplaceAll(branches, "\n", "\n\n"), strings.ReplaceAll(branches, "start", "# a branch\nstart"),
		"start-a\nstart-b\n\na-end\nb-end\n", "start-end\n\nstart-a\na-end\n", "start-a\u0301\nstart-e\u0301\na\u0301-end\ne\u0301-end",
	} {
		if got, err := core.Solve([]byte(text)); err != nil || got.Part1 != "2" {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestPuzzleAnswersOnlyWhatItHolds(t *testing.T) {
	var p core.Puzzle
	check := func(when string, part int, want error) {
		t.Helper()
		answer, err := p.Answer(part, true, nil)
		paths, pathsErr := p.Paths(part, nil)
		_, loops := p.Loop(part)
		if answer != "" || paths != nil || loops || p.Route(part) != nil || !errors.Is(err, want) || !errors.Is(pathsErr, want) {
			t.Errorf("%s: got %q, %v, %v, %v", when, answer, err, paths, pathsErr)
		}
	}
	check("fresh", 1, core.ErrNotLoaded)
	for _, text := range []string{examples.Hill, "start-A\nA-B\nB-end"} {
		if err := p.Load([]byte(text)); err != nil || (p.Route(1) != nil) != (text == examples.Hill) {
			t.Errorf("%q: route %v, %v", text, p.Route(1), err)
		}
		check("part 3", 3, core.ErrNoPart)
		check("part 0", 0, core.ErrNoPart)
		if p.Load([]byte(text+"?")) == nil {
			t.Error("no error")
		}
		check("after a failed Load", 1, core.ErrNotLoaded)
	}
}

func FuzzWrapped(f *testing.F) {
	for _, w := range wrappings {
		f.Add([]byte(wrap("start-A A-end", w)))
		f.Add([]byte(wrap("Sab cdE", w)))
	}
	f.Fuzz(fuzzSolve)
}
