package export

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"daytwelve/core/app/wire"
)

// The parser lets no such name through; the exports do not rely on that.
func TestMarkupStaysText(t *testing.T) {
	const name = `<a b="&">`
	p := &wire.Picture{Names: []string{"start", "end", name}, Big: make([]bool, 3), Places: [][2]float64{{0, 0}, {20, 0}, {10, 0}}, Passages: [][2]int32{{0, 2}}}
	var svg struct {
		Labels []string `xml:"text"`
	}
	if err := xml.Unmarshal(SVG(p, new(wire.Overlay), wire.View{}), &svg); err != nil || !slices.Equal(svg.Labels, p.Names) {
		t.Errorf("got %q, %v", svg.Labels, err)
	}
	if dot := string(DOT(p)); !strings.Contains(dot, `"start" -- "<a b=\"&\">";`) {
		t.Errorf("got %s", dot)
	}
}
