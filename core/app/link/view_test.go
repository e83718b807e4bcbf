package link_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"daytwelve/core/app/link"
	"daytwelve/core/app/wire"
	"daytwelve/core/examples"
	"daytwelve/core/testing/large"
)

func bookmarkOf(t testing.TB, view string) wire.Bookmark {
	t.Helper()
	var parsed any
	if err := json.Unmarshal([]byte(view), &parsed); err != nil {
		t.Fatal(err)
	}
	return link.ReadView(parsed)
}

func TestTheWholeViewComesBack(t *testing.T) {
	want := wire.Bookmark{
		Mode: "debug", Layer: "heat", Part: 2, Position: 5, Path: "12", ThreeD: true, Hide: true,
		Moved:  []wire.Moved{{Cave: 0, X: 1.5}, {Cave: 3, Y: -2}},
		Camera: wire.Camera{X: 1, Y: 2, Z: 3, Zoom: 1.25, Yaw: -0.5, Pitch: 0.125},
		Marked: &wire.Marked{Marks: wire.Marks{Kind: "wrong", Walk: []int32{9, 8, 16}, Step: []int32{8, 16}, Position: 2}, Text: "<here>"},
	}
	address, err := link.Make(wire.Shared{Bytes: []byte(examples.Hill), Bookmark: want, Page: `https://example.org/"a/`})
	if err != nil || address.Warning != "" || strings.Contains(address.Embed, `"a/`) {
		t.Fatal(address, err)
	}
	_, view, _ := link.Decode(strings.TrimPrefix(address.URL, `https://example.org/"a/#`))
	if got := bookmarkOf(t, view); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v from %s", got, view)
	}
}

func TestGoldenViews(t *testing.T) {
	if b := bookmarkOf(t, golden[0].view); b.Part != 2 || b.Layer != "search" || b.Settings.Algorithm != "astar" || !b.ThreeD || b.Position != 17 {
		t.Errorf("got %+v", b)
	}
	if b := bookmarkOf(t, golden[1].view); b.Path != "7" || b.Layer != "route" || !reflect.DeepEqual(b.Moved, []wire.Moved{{Cave: 2, X: -1.5, Y: 4.25}}) {
		t.Errorf("got %+v", b)
	}
}

func TestNonsenseIsLeftOut(t *testing.T) {
	for _, view := range []string{`null`, `[1]`, `"x"`, `{"part":7,"page":1,"mode":"x","position":-3,"path":"1x2","threeD":1,"moved":[null,{"cave":[]}],"camera":{"x":1e300},"bug":3}`} {
		if got := bookmarkOf(t, view); !reflect.DeepEqual(got, wire.Bookmark{Mode: "solve", Layer: "route", Part: 1}) {
			t.Errorf("%s: got %+v", view, got)
		}
	}
}

func TestALongLinkIsWarnedOf(t *testing.T) {
	if address, _ := link.Make(wire.Shared{Bytes: large.Slope(150, 0.3, 1)}); !strings.Contains(address.Warning, "2,000") {
		t.Errorf("no warning of %d characters", len(address.URL))
	}
}

func FuzzView(f *testing.F) {
	for _, g := range golden {
		f.Add(g.view)
	}
	f.Add(`{"page":"learn","camera":{"zoom":1},"bug":{"walk":[1,1],"step":[2],"text":"x"}}`)
	f.Fuzz(func(t *testing.T, view string) {
		var parsed any
		if json.Unmarshal([]byte(view), &parsed) != nil {
			return
		}
		if _, err := link.Make(wire.Shared{Bookmark: link.ReadView(parsed)}); err != nil && len(view) < 1000 {
			t.Errorf("%s opens, but cannot be shared again: %v", view, err)
		}
	})
}
