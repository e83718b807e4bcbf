package browser

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"daytwelve/core/examples"
	"daytwelve/core/testing/large"
)

func TestFirefox(t *testing.T) {
	needBrowser(t)
	mainFlows(newSession(t, "geckodriver", object{"moz:firefoxOptions": object{"prefs": object{"webgl.force-enabled": true}}}))
}

// WebKit's automated sessions are private ones, which cannot store a Blob.
func TestWebKit(t *testing.T) {
	needBrowser(t)
	mainFlows(newSession(t, "WebKitWebDriver", object{}))
}

func (s *session) answers(part1, part2 string) {
	s.Helper()
	s.wait(`$("part1").dataset.value === %s && $("part2").dataset.value === %s && "drawn" in $("view").dataset`, part1, part2)
}

func (s *session) open(name string, content []byte) {
	s.Helper()
	path := filepath.Join(s.TempDir(), name)
	if err := os.WriteFile(path, content, 0o600); err != nil {
		s.Fatal(err)
	}
	s.typeInto("#file", path)
}

func (s *session) showsRoute() bool {
	var file []byte
	_, view := s.element("#view")
	s.call("GET", view+"/screenshot", nil, &file)
	picture, err := png.Decode(bytes.NewReader(file))
	return err == nil && shot{Image: picture}.has(route) > 0
}

func mainFlows(s *session) {
	s.visit(address)
	s.wait(`"drawn" in $("view").dataset && getComputedStyle(document.body).backgroundColor !== "rgba(0, 0, 0, 0)"`)
	s.until("the route", s.showsRoute)
	s.drag("#view", -300, 330)
	s.wait(`getSelection().isCollapsed`)

	s.click("#clear")
	s.typeInto("#input", "start-A\ue007A-b\ue007A-end") // that is the Enter key
	s.answers("2", "3")
	s.click("#explore")
	s.says("paths", "start,A,b,A,end")
	s.click("#copy-paths")
	s.says("toast", "Copied all 2 paths")

	s.open("large.txt", large.Slope(500, 0, 1))
	s.answers("998", "960")
	s.visit(address)
	s.answers("998", "960")

	s.open("hill.txt", []byte(examples.Hill))
	s.answers("31", "29")
	s.click("#view-3d")
	s.click("#learn")
	s.click("#play")
	s.wait(`$("scrub").valueAsNumber > 2`)
	s.click("#debug")
	s.typeInto("#my-answer", "32")
	s.says("diagnosis", "ells counted")
	s.triesPrograms()

	s.click("#share")
	s.wait(`$("share-link").value`)
	s.click("#copy-link")
	s.says("toast", "Copied a link")
	link := s.text(`$("share-link").value`)
	s.visit(address)
	s.wait(`[...$("recent").querySelectorAll("[data-open]")].filter((e) => !e.textContent.startsWith("Program")).length === 3`)
	s.visit(address) // and leave while it is still loading
	s.visit(link)
	s.answers("31", "29")
	s.wait(`$("view-3d").ariaPressed === "true"`)
}
