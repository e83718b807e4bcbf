package export

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"strings"
	"testing"

	"github.com/bluenviron/mediacommon/v2/pkg/formats/pmp4"

	"daytwelve/core"
	"daytwelve/core/app/current"
	"daytwelve/core/app/solver"
	"daytwelve/core/app/tools/learn"
	"daytwelve/core/app/wire"
	"daytwelve/core/examples"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// loaded returns the tools for an input, and a request for its first part as the page would make it.
func loaded(text string) (wire.ExportTools, wire.LearnTools, wire.Export) {
	in, p, answers := new(current.Input), new(core.Puzzle), solver.New()
	tools, recorder := New(in), learn.New(in)
	must(0, p.Load([]byte(text)))
	in.Set(p)
	must(answers.Load(wire.Input{Bytes: []byte(text)}, nil))
	return tools, recorder, wire.Export{
		Format: "png", Title: true, Legend: true, Search: wire.Search{Part: 1},
		Answer:  must(answers.Answer(wire.Question{Part: 1}, nil)).Value,
		Overlay: must(answers.Overlay(wire.Showing{Part: 1, Layer: "route"}, nil)),
	}
}

func TestPlans(t *testing.T) {
	tools, _, _ := loaded(examples.Hill)
	phone, threeD := wire.Pointer{X: 365, Y: 501}, wire.View{ThreeD: true}
	for want, e := range map[string]wire.Export{
		"hill-climbing-part-2.png 1920x1080 1":          {Format: "png"},
		"hill-climbing-part-2-3d.png 3840x3840 1":       {Format: "png", Shape: "square", Size: 3840, View: threeD},
		"hill-climbing-part-2.png 5968x8192 1":          {Format: "png", Shape: "screen", Screen: phone, Size: 1e9},
		"hill-climbing-part-2-flight.mp4 1920x1080 540": {Format: "mp4", View: threeD},
		"hill-climbing-part-2-search.mp4 1080x1080 540": {Format: "mp4", Shape: "square"},
		"hill-climbing-part-2-search.mp4 1080x1482 540": {Format: "mp4", Shape: "screen", Screen: phone},
		"hill-climbing-part-2-search.gif 960x540 300":   {Format: "gif", Shape: "screen"},
	} {
		e.Search.Part = 2
		if p := must(tools.Plan(e, nil)); fmt.Sprintf("%s %dx%d %d", p.Name, p.Width, p.Height, p.Frames) != want {
			t.Errorf("got %+v, want %s", p, want)
		}
	}
}

func lettering(tools wire.ExportTools, e wire.Export) string {
	e.Format = "svg"
	var texts []string
	for _, rest := range strings.Split(string(must(tools.Save(e, nil)).Bytes), "</text>") {
		texts = append(texts, rest[strings.LastIndex(rest, ">")+1:])
	}
	return strings.Join(texts, "|")
}

func TestACaptionIsTrueOfThePicture(t *testing.T) {
	tools, recorder, e := loaded(string(examples.RandomHill(1)))
	check := func(want string) {
		t.Helper()
		if got := lettering(tools, e); !strings.Contains(got, "|"+want+"|") {
			t.Errorf("no %q in %q", want, got)
		}
	}
	check("Part 1: " + e.Answer + " steps")
	for _, algorithm := range []string{"Greedy", "Depth-first"} {
		e.Search.Settings.Algorithm = map[string]string{"Greedy": "greedy", "Depth-first": "dfs"}[algorithm]
		e.Overlay = must(recorder.Record(e.Search, nil))
		e.View.Marks = wire.Marks{Kind: "search", Position: e.Overlay.Steps}
		check(fmt.Sprintf("%s: %d steps", algorithm, len(e.Overlay.Route)-1))
	}
	e.View.Marks.Position = 100
	check("100 expanded")

	for text, want := range map[string]string{
		"Sa\nzE": "Part 1: no route", "start-end": "Part 1: 1 path", examples.Caves: "Part 1: 10 paths", "start-A\nA-B\nB-end": "Part 1: infinitely many paths",
	} {
		tools, _, e = loaded(text)
		check(want)
	}
}

func TestTitleLegendAndAnswerAreEachOptional(t *testing.T) {
	tools, _, e := loaded(examples.Caves)
	for choice := range 8 {
		e.Title, e.Legend, e.Answer = choice&1 != 0, choice&2 != 0, []string{"", "10"}[choice>>2]
		got := lettering(tools, e)
		if strings.Contains(got, "Passage Pathing") != e.Title || strings.Contains(got, "small") != e.Legend || strings.Contains(got, "10") != (e.Answer != "") {
			t.Errorf("choice %03b gives %q", choice, got)
		}
	}
}

// unlike returns the share of bytes in which two pictures clearly differ.
func unlike(a, b []byte) (share float64) {
	for i := range a {
		if max(a[i], b[i])-min(a[i], b[i]) > 40 {
			share += 1 / float64(len(a))
		}
	}
	return share
}

func TestAFilmOpensAndClosesOnTheFinishedPicture(t *testing.T) {
	for _, text := range []string{examples.Hill, examples.Caves} {
		tools, recorder, e := loaded(text)
		e.Overlay.Route = must(recorder.Record(e.Search, nil)).Route // of equally short ones, the search's own
		e.Shape, e.Screen, e.Size = "screen", wire.Pointer{X: 960, Y: 200}, 960
		still := must(png.Decode(bytes.NewReader(must(tools.Save(e, nil)).Bytes))).(*image.RGBA)
		e.Format = "gif"
		film := must(gif.DecodeAll(bytes.NewReader(must(tools.Save(e, nil)).Bytes)))
		screen, length, most := image.NewRGBA(still.Rect), 0, 0.0
		for i, frame := range film.Image {
			draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
			share := unlike(screen.Pix, still.Pix)
			length, most = length+film.Delay[i], max(most, share)
			if (i == 0 || i == len(film.Image)-1) && share > 0.0005 {
				t.Errorf("frame %d is unlike the finished picture in %.4f", i, share)
			}
		}
		if length != 1500 || film.LoopCount != 0 || most < 0.01 {
			t.Errorf("%d hundredths, loop count %d, and a change of %.4f at most", length, film.LoopCount, most)
		}
	}
}

func TestRefusals(t *testing.T) {
	errStop := errors.New("stopped")
	for _, c := range []struct{ text, format, want string }{
		{examples.Hill, "dot", "for caves"}, {examples.Hill, "jpg", "no format"}, {examples.Hill, "mp4", "only a browser"},
		{"start-A\nA-B\nB-end", "gif", "never ends"}, {examples.Hill, "gif", "stopped"},
	} {
		tools, _, e := loaded(c.text)
		e.Format = c.format
		_, err := tools.Save(e, func(done float64) error {
			if done > 0.02 {
				return errStop
			}
			return nil
		})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.format, err, c.want)
		}
	}
}

func TestAClipIsWrappedFrameForFrame(t *testing.T) {
	// Two frames of a red square, from x264.
	key := must(hex.DecodeString("000000016742c00ad91ec044000003000400000300f03c4899200000000168cb83cb200000016588840af118a00024031c00043ae3800097c6"))
	next := must(hex.DecodeString("00000001419a3813ea"))
	file := must(wrap(wire.Clip{Rate: 30, Frames: []wire.Bytes{{Bytes: key}, {Bytes: next}}}, nil)).Bytes
	var film pmp4.Presentation
	must(0, film.Unmarshal(bytes.NewReader(file)))
	track := film.Tracks[0]
	if s := track.Samples; len(s) != 2 || s[0].IsNonSyncSample || !s[1].IsNonSyncSample || 30*s[1].Duration != track.TimeScale {
		t.Errorf("got %+v", track)
	}
	if bytes.Index(file, []byte("moov")) > bytes.Index(file, []byte("mdat")) {
		t.Error("the index comes last")
	}
	for _, frames := range [][]wire.Bytes{nil, {{Bytes: next}}, {{Bytes: []byte("text")}}} {
		if _, err := wrap(wire.Clip{Rate: 30, Frames: frames}, nil); err == nil {
			t.Errorf("%v was wrapped", frames)
		}
	}
}
