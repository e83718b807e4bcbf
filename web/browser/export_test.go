package browser

import (
	"bytes"
	"encoding/xml"
	"image/gif"
	"image/png"
	"slices"
	"strings"
	"testing"

	"daytwelve/core/examples"
)

func (p *tab) openExports() {
	p.Helper()
	if !eval[bool](p, `$("sharing").open`) {
		p.click("#share")
	}
	p.wait(`!$("export-choices").disabled`)
}

// save saves the format in which a name ends, and wants the file to have that name.
func (p *tab) save(name string) []byte {
	p.Helper()
	p.openExports()
	p.click("#export-" + name[len(name)-3:])
	p.says("export-status", "Saved "+name)
	return p.downloaded(name)
}

func (p *tab) savePNG(name string) shot {
	p.Helper()
	picture, err := png.Decode(bytes.NewReader(p.save(name)))
	p.must(err)
	return shot{Image: picture}
}

func (p *tab) saveLabels(name string) []string {
	p.Helper()
	var svg struct {
		Labels []string `xml:"svg>text"`
	}
	p.must(xml.Unmarshal(p.save(name), &svg))
	return svg.Labels
}

func TestExportPictures(t *testing.T) {
	p, puzzle := open(t), solved(t, hillText)
	p.load(hillText)
	p.openExports()
	p.click("#export-title")
	p.click("#export-answer")
	p.set("png-size", "3840")
	if s := p.savePNG("hill-climbing-part-1.png"); s.Bounds().Dx() != 3840 || s.Bounds().Dy() != 2160 || !showsRoute(s, puzzle, puzzle.Route(1)) {
		t.Errorf("a picture of %v without the route", s.Bounds())
	}
	p.set("export-shape", "square")
	p.wait(`$("export-preview").height === $("export-preview").width`)
	p.assert(`$("export-preview").getContext("2d").getImageData(99, 99, 1, 1).data[3] === 255`)

	p.click("#export-answer")
	p.run(`$("sharing").close()`)
	p.load(examples.Caves + "d-γάτα\n")
	p.answers("10", "36")
	if got := p.saveLabels("passage-pathing-part-1.svg"); !slices.Contains(got, "γάτα") || !slices.Contains(got, "Part 1: 10 paths") {
		t.Errorf("labels %q", got)
	}
	if dot := string(p.save("passage-pathing.dot")); strings.Count(dot, " -- ") != 8 {
		t.Errorf("got %s", dot)
	}
	p.run(`$("sharing").close(); $("hide").click()`)
	if got := p.saveLabels("passage-pathing-part-1.svg"); len(got) < 7 || strings.Contains(strings.Join(got, " "), "10") {
		t.Errorf("with answers hidden, labels %q", got)
	}
}

func TestExportGIFAfterCancelling(t *testing.T) {
	p := open(t)
	p.load(hillText)
	p.openExports()
	p.click("#export-gif")
	p.wait(`$("export-progress").value > 0.02`)
	p.click("#export-cancel")
	p.wait(`$("exporting").hidden && $("export-status").textContent === ""`)

	p.run(`$("sharing").close()`)
	p.load(examples.Caves)
	film, err := gif.DecodeAll(bytes.NewReader(p.save("passage-pathing-part-1-search.gif")))
	p.must(err)
	if first := (shot{Image: film.Image[0]}); len(film.Image) < 30 || first.has(bigCave) == 0 || first.has(caveWalk) > 0 {
		t.Errorf("%d frames, of which the first is not the finished picture", len(film.Image))
	}
}

func TestExportMP4(t *testing.T) {
	p := open(t)
	if !eval[bool](p, `VideoEncoder.isConfigSupported({ codec: "avc1.42E028", width: 640, height: 360 }).then((c) => c.supported)`) {
		t.Skip("this browser has no H.264 encoder")
	}
	p.load(examples.Hill)
	p.click("#view-3d")
	p.openExports()
	// A thin film is quick to make.
	p.run(`$("view").style.height = "90px"`)
	p.set("export-shape", "screen")
	file := p.save("hill-climbing-part-1-flight.mp4")

	// The page's own policy plays no video, so another page does.
	p.visit("about:blank")
	played := eval[struct{ Duration, Width float64 }](p, `new Promise((done, fail) => {
		const video = Object.assign(document.createElement("video"), { src: "data:video/mp4;base64," + %s, onerror: () => fail(video.error.message) });
		video.onloadeddata = () => { video.currentTime = 17.9 };
		video.onseeked = () => done({ Duration: video.duration, Width: video.videoWidth }) })`, file)
	if played.Duration != 18 || played.Width != 1920 {
		t.Errorf("got %+v", played)
	}
}

func TestAFailedExportSaysWhyAndSavesNothing(t *testing.T) {
	p := open(t)
	p.load(examples.Hill)
	p.run(`HTMLAnchorElement.prototype.click = () => { throw new Error("a file was saved") }`)
	p.openExports()
	for broken, want := range map[string]string{
		`window.VideoEncoder = undefined`: "cannot encode an MP4; the GIF",
		`window.VideoEncoder = class { static isConfigSupported = async () => ({ supported: true }); state = "closed";
			constructor({ error }) { this.encode = () => error(new Error("worn out")) } configure() {} }`: "worn out",
	} {
		p.run(broken)
		p.click("#export-mp4")
		p.says("export-status", want)
		p.assert(`$("exporting").hidden && !$("export-gif").matches(":disabled")`)
	}
}
