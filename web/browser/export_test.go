package browser

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"slices"
	"strings"
	"testing"

	"daytwelve/core/examples"
)

func TestExportPNG(t *testing.T) {
	p, puzzle := open(t), solved(t, hillText)
	p.load(hillText)
	save := func(width string) shot {
		p.set("png-size", width)
		p.click("#export-png")
		picture, err := png.Decode(bytes.NewReader(p.downloaded("day-twelve.png")))
		p.must(err)
		return shot{Image: picture}
	}
	if s := save("3840"); s.Bounds().Dx() != 3840 || !showsRoute(s, puzzle, puzzle.Route(1)) {
		t.Errorf("a picture of %v without the route", s.Bounds())
	}
	p.click("#view-3d")
	if s := save("1200"); s.Bounds().Dx() != 1200 || s.has(route) == 0 || showsRoute(s, puzzle, puzzle.Route(1)) {
		t.Errorf("a picture of %v that is not the 3D view", s.Bounds())
	}
}

func TestExportGIF(t *testing.T) {
	p := open(t)
	p.load(hillText)
	before := p.shot()
	p.click("#export-gif")
	p.wait(`$("export-progress").value > 0.05`)
	p.click("#export-cancel")
	p.shows("the picture as it was", func(s shot) bool { return s.difference(before) < 0.001 })

	for _, view := range []string{"flat", "3D", "caves"} {
		switch view {
		case "3D":
			p.click("#view-3d")
		case "caves":
			p.load(string(examples.RandomCaves(1)))
		}
		p.click("#export-gif")
		file := p.downloaded("day-twelve.gif")
		film, err := gif.DecodeAll(bytes.NewReader(file))
		p.must(err)
		screen, length := image.NewRGBA(image.Rect(0, 0, film.Config.Width, film.Config.Height)), 0
		var fronts, routes []float64
		for i, frame := range film.Image {
			draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
			if length += film.Delay[i]; i == 0 || i == 30 || i == len(film.Image)-1 {
				fronts, routes = append(fronts, shot{Image: screen}.has(frontier)), append(routes, shot{Image: screen}.has(route))
			}
		}
		t.Logf("%s: %d frames, %d bytes", view, len(film.Image), len(file))
		if film.LoopCount != 0 || length < 1000 || length > 1500 || len(file) > 8e6 {
			t.Errorf("%s: loop count %d, %d hundredths, %d bytes", view, film.LoopCount, length, len(file))
		}
		if fronts[1] == 0 || slices.Max(routes[1:]) <= routes[0] {
			t.Errorf("%s: the frontier covers %v and the route %v", view, fronts, routes)
		}
	}
}

func TestExportGraph(t *testing.T) {
	p := open(t)
	p.load(examples.Caves + "d-γάτα\n")
	p.click("#export-svg")
	var svg struct {
		Labels []string   `xml:"text"`
		Lines  []struct{} `xml:"line"`
	}
	p.must(xml.Unmarshal(p.downloaded("day-twelve.svg"), &svg))
	if got := strings.Join(svg.Labels, " "); got != "start end A b c d γάτα" || len(svg.Lines) != 8 {
		t.Errorf("labels %q, %d lines", got, len(svg.Lines))
	}
	p.click("#export-dot")
	if dot := string(p.downloaded("day-twelve.dot")); strings.Count(dot, " -- ") != 8 || !strings.Contains(dot, `"d" -- "γάτα";`) {
		t.Errorf("got %s", dot)
	}
}
