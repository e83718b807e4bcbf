package svg

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	reader "golang.org/x/image/bmp"

	"daytwelve/core/app/wire"
)

type drawing struct {
	Labels []string `xml:"svg>text"`
	Images []struct {
		Source string `xml:"href,attr"`
	} `xml:"svg>image"`
}

func stillOf(t *testing.T, p *wire.Picture, view wire.View) (d drawing) {
	t.Helper()
	file, err := Still(wire.Still{Update: wire.Update{Picture: p, View: view}, Width: 900, Height: 500})
	if err == nil {
		err = xml.Unmarshal(file, &d)
	}
	if err != nil || bytes.Contains(file, []byte("NaN")) {
		t.Fatalf("%v in %s", err, file)
	}
	return d
}

// The parser lets no such name through; the pen does not rely on that.
func TestMarkupStaysText(t *testing.T) {
	p := &wire.Picture{
		Kind: "caves", Names: []string{"start", "end", `<a b="&">`}, Big: make([]bool, 3),
		Places: [][2]float64{{0, 0}, {20, 0}, {10, 0}}, Passages: [][2]int32{{0, 2}},
	}
	if got := stillOf(t, p, wire.View{}).Labels; !slices.Equal(got, append(p.Names, "big", "small")) {
		t.Errorf("got %q", got)
	}
}

func TestAStillHoldsTheGround(t *testing.T) {
	p := &wire.Picture{Kind: "hill", Width: 3, Height: 2, Cells: []byte("aaaaaz"), Starts: []int32{0}, Ends: []int32{5}}
	_, encoded, _ := strings.Cut(stillOf(t, p, wire.View{}).Images[0].Source, "data:image/bmp;base64,")
	ground, err := reader.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
	if err != nil {
		t.Fatal(err)
	}
	low, _, blue, _ := ground.At(0, 0).RGBA()
	high, _, _, _ := ground.At(2, 1).RGBA()
	if size := ground.Bounds().Size(); size.X != 3 || size.Y != 2 || low>>8 != 0x6f || blue>>8 != 0xb0 || high>>8 < 0xe0 {
		t.Errorf("%v cells, with a %v and z %v", size, ground.At(0, 0), ground.At(2, 1))
	}
	if solid := stillOf(t, p, wire.View{ThreeD: true}); len(solid.Images) > 0 || !slices.Contains(solid.Labels, "E") {
		t.Errorf("in 3D: %+v", solid)
	}
}
