package core_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"daytwelve/core"
	"daytwelve/core/examples"
	"daytwelve/core/input"
	"daytwelve/core/testing/large"
	"daytwelve/core/testing/oracle"
)

func TestFormsGiveTheCleanAnswers(t *testing.T) {
	lineEnds := func(with string) func(string) string {
		return func(s string) string { return strings.ReplaceAll(s, "\n", with) }
	}
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(s string) string { s, _ = unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(s); return s }
	}
	forms := map[string]func(string) string{
		"CRLF": lineEnds("\r\n"), "CR": lineEnds("\r"), "blank lines": lineEnds("\n\n \n"), "comments": lineEnds("\n  # a-b\n"),
		"spaces": lineEnds(" \u00a0\n\t "), "UTF-16LE": utf16(unicode.LittleEndian), "UTF-16BE": utf16(unicode.BigEndian),
		"BOM":              func(s string) string { return "\ufeff" + s },
		"no final newline": strings.TrimSpace,
		"fence":            func(s string) string { return "```text\n" + s + "```" },
		"dashes":           strings.NewReplacer("A-", "A – ", "b-", "b—", "t-", "t -").Replace,
		"capitals":         strings.NewReplacer("start-A", "Start-A", "end", "END").Replace,
		"other scripts":    strings.NewReplacer("A-", "Ж1-", "-A", "-Ж1", "-c", "-γάτα", "-d", "-e\u0301"+strings.Repeat("x", 5000)).Replace,
	}
	for clean, want := range map[string]core.Answers{examples.Hill: {"31", "29"}, examples.Caves: {"10", "36"}} {
		for name, form := range forms {
			if got, err := core.Solve([]byte(form(clean))); err != nil || got != want {
				t.Errorf("%s: got %v, %v", name, got, err)
			}
		}
	}
}

func TestErrorsNameCauseAndPlace(t *testing.T) {
	for text, want := range map[string]string{
		" \n# nothing\n":                          "the input is empty",
		"\x89PNG\r\n\x1a\n\x00\x00":               "this is a binary file",
		"Sab\r\nabcd\r\nabcE\r\n":                 "1:4: this row has 3 cells, but the map is 4 wide",
		"Sab\rabc\r  abcE\r":                      "3:6: this row has 4 cells",
		"hill\n" + examples.Hill:                  "1:5: this row has 4 cells",
		"Day-12\n" + examples.Hill:                `1:1: "D" is not a height`,
		"input\n" + examples.Caves:                `1:6: "input" is half a passage`,
		"Sab\na\u200bE\n":                         "2:2: the invisible character U+200B",
		"Sab\na\xe9E\n":                           "2:2: a byte that is not UTF-8",
		"S a b\nc d E\n":                          "1:2: a space is not a height",
		strings.ToUpper(examples.Hill):            "1:2: the map is in capitals",
		"abc\nabE\n":                              "the map has no S",
		"```Sabqponm\nabcryxxE\n":                 "1:1: this quotation mark is never closed",
		"start,A\nA,end\n":                        `1:6: expected a hyphen between two caves, like start-A, but found ","`,
		"start A\nA end\n":                        "1:6: expected a hyphen between two caves, like start-A, but found a space",
		"start->A\nA->end\n":                      `1:7: ">" does not belong here`,
		"start-a-end\n":                           `1:8: "-" does not belong here`,
		"start-a\n-end\n":                         "2:1: this passage has no cave before",
		"start-é\né-12\n":                         `2:3: "12" has no capital or lower-case letter`,
		"start-洞\n洞-end\n":                        `1:7: "洞" has no capital`,
		"start-END\nEND-end\n":                    "1:7: END beside end is ambiguous",
		"a-end\n":                                 "no passage has a cave called start",
		string(large.Hub(9998)):                   "over the limit of 10,000 caves",
		string(large.Dense(800, 1)):               "over the limit of 100,000 passages",
		string(large.Corridor(4097, 4096)):        "over the limit of 16,777,216 cells",
		strings.Repeat("\n", input.MaxBytes+1):    "over the limit of 64 MiB",
		"S" + strings.Repeat("a", input.MaxCells): "over the limit of 16,777,216 cells",
	} {
		var bad *input.Error
		if _, err := core.Solve([]byte(text)); !errors.As(err, &bad) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestGeneratedInputsAreRealistic(t *testing.T) {
	for seed := range uint64(30) {
		var p core.Puzzle
		if err := p.Load(examples.RandomHill(seed)); err != nil || p.Map.Height != 41 || len(p.Route(1)) < 250 {
			t.Errorf("hill %d: %d rows, %d steps, %v", seed, p.Map.Height, len(p.Route(1)), err)
		}
		if err := p.Load(examples.RandomCaves(seed)); err != nil || len(p.System.Big) < 11 || len(p.System.Big) > 13 {
			t.Errorf("caves %d: %d caves, %v", seed, len(p.System.Big), err)
		}
	}
}

func TestAwkwardShapes(t *testing.T) {
	column := strings.Join(strings.Split(strings.TrimSpace(string(large.Corridor(100_000, 1))), ""), "\n")
	for text, want := range map[string]core.Answers{
		string(large.Corridor(100_000, 1)): {"99999", "99999"},
		column:                             {"99999", "99999"},
		string(large.Tunnels(9998, 1, 1)):  {"1", "1"},
	} {
		if got, err := core.Solve([]byte(text)); err != nil || got != want {
			t.Errorf("%.20q: got %v, %v", text, got, err)
		}
	}
}

// fuzzSolve checks what is accepted against the oracle, on the text as it was understood.
func fuzzSolve(t *testing.T, text []byte) {
	var p core.Puzzle
	if err := p.Load(text); err != nil {
		if bad := new(input.Error); !errors.As(err, &bad) || bad.Line > 1+input.LineBreaks(p.Text) {
			t.Errorf("got %v", err)
		}
		return
	}
	var clean strings.Builder
	var want string
	if p.Kind == core.Hill {
		for _, line := range input.Lines(p.Text) {
			fmt.Fprintf(&clean, "%s\n", line)
		}
		want = strings.Replace(fmt.Sprint(oracle.FewestSteps(clean.String(), 2)), "-1", string(core.NoRoute), 1)
	} else if len(p.System.Passages) <= 10 {
		for _, passage := range p.System.Passages {
			fmt.Fprintf(&clean, "%s-%s\n", plainName(&p, passage[0]), plainName(&p, passage[1]))
		}
		paths, infinite := oracle.Paths(clean.String(), 2)
		want = map[bool]string{false: fmt.Sprint(len(paths)), true: string(core.Infinite)}[infinite]
	} else {
		return
	}
	if got, err := p.Answer(2, false, nil); err != nil || string(got) != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func plainName(p *core.Puzzle, cave int32) string {
	if cave < 2 {
		return p.System.Name(cave)
	}
	return fmt.Sprint(map[bool]string{false: "c", true: "C"}[p.System.Big[cave]], cave)
}

func FuzzHill(f *testing.F) {
	f.Add([]byte(examples.Hill))
	f.Add([]byte("\ufeff```\r\n # map\r\n SbcdefghijklmnopqrstuvwxyE \r\n```"))
	f.Fuzz(fuzzSolve)
}

func FuzzCaves(f *testing.F) {
	f.Add([]byte(examples.Caves))
	f.Add([]byte("Start – é1\r\né1-Ж\nЖ-B\né1-END\n# done"))
	f.Fuzz(fuzzSolve)
}
