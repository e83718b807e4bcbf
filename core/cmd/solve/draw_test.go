package main

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"daytwelve/core/examples"
)

func TestDraw(t *testing.T) {
	for _, c := range []struct {
		text, out, flags string
		code             int
		want             string // in the file, or else in the complaint
	}{
		{examples.Hill, "a.svg", "-3d -part 2", 0, "Part 2: 29 steps"},
		{examples.Hill, "a.SVG", "-dark", 0, `fill="#111a1e"`},
		{examples.Caves, "a.svg", "", 0, "Passage Pathing"},
		{examples.Caves + "d-γάτα\n", "a.dot", "", 0, `"d" -- "γάτα";`},
		{"SE", "a.gif", "-3d", 0, "GIF89a"},
		{examples.Hill, "a.dot", "", 1, "DOT is for caves"},
		{examples.Hill, "absent/a.png", "-size 64", 1, "a.png: no such file"},
		{"Sab\nc2E", "a.png", "", 1, "is not a height"},
		{examples.Hill, "a.mp4", "", 2, "only the page"},
		{examples.Hill, "input.txt", "", 2, "must end in"},
		{examples.Hill, "a.png", "-size 9000", 2, "-size"},
		{examples.Hill, "a.png", "-without route", 2, "-without"},
	} {
		out := filepath.Join(t.TempDir(), c.out)
		code, _, got := solve(c.text, append(strings.Fields(c.flags), "-draw", out)...)
		file, err := os.ReadFile(out)
		if code != c.code || (err == nil) != (code == 0) || !strings.Contains(got+string(file), c.want) {
			t.Errorf("%s %s: exit code %d, %q, %v", c.out, c.flags, code, got, err)
		}
	}
}

func TestDrawASquareWithoutWords(t *testing.T) {
	out := filepath.Join(t.TempDir(), "a")
	solve(examples.Caves, "-square", "-size", "300", "-draw", out+".png")
	solve(examples.Caves, "-without", "title,legend,answer", "-draw", out+".svg")
	file, _ := os.ReadFile(out + ".png")
	if size, err := png.DecodeConfig(bytes.NewReader(file)); err != nil || size.Width != 300 || size.Height != 300 {
		t.Errorf("got %+v, %v", size, err)
	}
	file, _ = os.ReadFile(out + ".svg")
	if labels := bytes.Count(file, []byte("</text>")); labels != 6 {
		t.Errorf("%d labels for 6 caves", labels)
	}
}

func BenchmarkDraw(b *testing.B) {
	hill, caves, out := string(examples.RandomHill(1)), string(examples.RandomCaves(1)), filepath.Join(b.TempDir(), "a.png")
	for name, text := range map[string]string{"flat": hill, "3d": hill, "caves": caves} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if code, _, complaint := solve(text, "-draw", out, "-3d="+map[bool]string{true: "1", false: "0"}[name == "3d"]); code != 0 {
					b.Fatal(complaint)
				}
			}
		})
	}
}
