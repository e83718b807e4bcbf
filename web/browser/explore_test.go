package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"daytwelve/core/examples"
	"daytwelve/core/testing/large"
	"daytwelve/core/testing/oracle"
	"daytwelve/core/words"
)

func TestExploringAHill(t *testing.T) {
	p := open(t)
	p.click("#explore")
	p.load(examples.Hill)
	p.changes("the heat map", func() { p.click("#show-heat") })
	p.changes("all routes", func() { p.click("#show-all") })
	p.says("explore-note", "Equally short routes: 7, over 36 cells")
	p.click("#copy-arrows")
	p.copied("..vv>E^^")
	p.click("#copy-coordinates")
	if lines := strings.Fields(p.copied("3,6")); len(lines) != 32 {
		t.Errorf("got %q", lines)
	}
}

func TestListingPaths(t *testing.T) {
	p := open(t)
	p.click("#explore")
	p.load(examples.Caves)
	for part, button := range []string{"#part1", "#part2"} {
		want, _ := oracle.Paths(examples.Caves, part+1)
		p.click(button)
		p.says("path-count", "of "+words.Grouped(len(want)))
		p.click("#download-paths")
		if got := string(p.downloaded("paths-part-" + button[5:] + ".txt")); got != strings.Join(want, "\n")+"\n" {
			t.Errorf("got %s", got)
		}
	}
	p.click("#copy-paths")
	p.copied("start,b,end\n")
	p.changes("a path", func() { p.click("#path-2") })
	p.says("note", "Path 2: start,A,b,A,b,A,end")
	p.keys(kb.End)
	p.says("paths", "36  start,b,end")
	for _, typed := range []string{"-3", "1.5", "999999", "0"} {
		p.set("path-number", "7")
		p.wait(`!$("path-trouble").textContent`)
		p.set("path-number", typed)
		p.says("path-trouble", "from 1 to 36")
	}

	p.load(string(large.Hub(13)))
	p.set("path-number", "1,000,000,000,000")
	p.says("note", "Path 1,000,000,000,000: start,B1,c")
	p.says("paths", "1,000,000,000,000  start")
	p.run(`$("paths").scrollTop = 1e9`)
	p.says("paths", "1,345,680,400,143  start,B1,end")

	p.load(string(large.Tunnels(200, 5, 1)))
	p.says("paths-note", "too large to index")
	p.says("paths", "1  start,")
}
