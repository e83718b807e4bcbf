package link

import (
	"encoding/json"
	"slices"
	"strings"

	"daytwelve/core/app/wire"
)

// The keys of the view are a stored format: see docs/links-and-hosting.md.

// oneOf returns value if it is among the choices, and otherwise the first of them.
func oneOf(value string, choices ...string) string {
	return choices[max(slices.Index(choices, value), 0)]
}

// ReadView takes from a link's parsed JSON what makes sense, and nothing else.
func ReadView(parsed any) wire.Bookmark {
	stored := Fields(as[map[string]any](parsed))
	b := wire.Bookmark{
		Mode:     oneOf(stored.Text("page"), "solve", "debug", "learn"),
		Layer:    oneOf(stored.Text("mode"), "route", "heat", "all", "search"),
		Part:     1,
		Position: int(max(stored.Number("position"), 0)),
		ThreeD:   stored.Flag("threeD"),
		Hide:     stored.Flag("hide"),
		Moved:    readMoved(stored["moved"]),
		Marked:   readBug(stored.Object("bug")),
	}
	if stored.Number("part") == 2 {
		b.Part = 2
	}
	if path := stored.Text("path"); strings.Trim(path, "0123456789") == "" {
		b.Path = strings.TrimLeft(path, "0")
	}
	for key, value := range cameraFields(&b.Camera) {
		*value = stored.Object("camera").Number(key)
	}
	readSearch(stored, &b)
	return b
}

func cameraFields(c *wire.Camera) map[string]*float64 {
	return map[string]*float64{"x": &c.X, "y": &c.Y, "z": &c.Z, "zoom": &c.Zoom, "yaw": &c.Yaw, "pitch": &c.Pitch}
}

func readMoved(list any) (moved []wire.Moved) {
	for _, item := range as[[]any](list) {
		if cave := Fields(as[map[string]any](item)); cave["cave"] == cave.Number("cave") {
			moved = append(moved, wire.Moved{Cave: int32(cave.Number("cave")), X: cave.Number("x"), Y: cave.Number("y")})
		}
	}
	return moved
}

func readBug(bug Fields) *wire.Marked {
	if bug == nil {
		return nil
	}
	marks := wire.Marks{Kind: "wrong", Walk: sums(bug["walk"]), Step: sums(bug["step"]), Position: int(bug.Number("number"))}
	return &wire.Marked{Marks: marks, Text: bug.Text("text")}
}

// writeView returns the view as one line of JSON.
func writeView(b wire.Bookmark) (string, error) {
	stored := Fields{"part": b.Part}
	stored.Set("page", strings.TrimPrefix(b.Mode, "solve"))
	stored.Set("mode", strings.TrimPrefix(b.Layer, "route"))
	stored.Set("position", b.Position)
	stored.Set("path", b.Path)
	stored.Set("threeD", b.ThreeD)
	stored.Set("hide", b.Hide)
	var moved []Fields
	for _, m := range b.Moved {
		moved = append(moved, Fields{"cave": m.Cave, "x": rounded(m.X), "y": rounded(m.Y)})
		stored["moved"] = moved
	}
	if b.Camera != (wire.Camera{}) {
		camera := Fields{}
		for key, value := range cameraFields(&b.Camera) {
			camera.Set(key, rounded(*value))
		}
		stored["camera"] = camera
	}
	if m := b.Marked; m != nil && m.Marks.Kind == "wrong" {
		stored["bug"] = Fields{"walk": differences(m.Marks.Walk), "step": differences(m.Marks.Step), "number": m.Marks.Position, "text": m.Text}
	}
	writeSearch(b, stored)
	line, err := json.Marshal(stored)
	return string(line), err
}
