package edit

import (
	"slices"
	"strings"
	"testing"

	"daytwelve/core/app/wire"
)

func targets(kind string, indices ...int32) (all []wire.Target) {
	for _, i := range indices {
		all = append(all, wire.Target{Kind: kind, Index: i})
	}
	return all
}

func TestEditsOfAMap(t *testing.T) {
	const text = "# mine\r\n Sbz\r\n acE\r\n"
	for _, c := range []struct {
		tool, height string
		cells        []int32
		want         string
	}{
		{"raise", "", []int32{0, 1, 1, 2, 3, 99}, "# mine\r\n Scz\r\n bcE\r\n"},
		{"lower", "", []int32{3, 4, 5}, "# mine\r\n Sbz\r\n abE\r\n"},
		{"paint", "q", []int32{0, 1, 4}, "# mine\r\n Sqz\r\n aqE\r\n"},
		{"move", "", []int32{0, 1, 4}, "# mine\r\n abz\r\n aSE\r\n"},
		{"move", "", []int32{5, 3}, "# mine\r\n Sbz\r\n Ecz\r\n"},
		{"move", "", []int32{0, 5}, text},
		{"raise", "", []int32{2}, text},
		{"move", "", nil, text},
	} {
		got, err := Apply(wire.Edit{Bytes: []byte(text), Tool: c.tool, Text: c.height, Targets: targets("cell", c.cells...)}, nil)
		if string(got.Bytes) != c.want || got.Changed != (c.want != text) || err != nil {
			t.Errorf("%s %v: got %q, changed %v, %v", c.tool, c.cells, got.Bytes, got.Changed, err)
		}
	}
}

func editCaves(e wire.Edit) (wire.Edited, error) {
	e.Bytes, e.Places = []byte("start-A\nA - b\nb-end\nstart-b\n"), [][2]float64{{0, 0}, {9, 0}, {3, 3}, {6, 0}}
	return Apply(e, nil)
}

func TestEditsOfCaves(t *testing.T) {
	for want, e := range map[string]wire.Edit{
		"start-A A-b b-end start-b end-c": {Tool: "add", X: 9, Y: 2},
		"start-A A-b b-end start-b A-end": {Tool: "join", Targets: targets("cave", 2, 1)},
		"start-A A - b b-end start-b":     {Tool: "join", Targets: targets("cave", 3, 2)},
		"start-x x-b b-end start-b":       {Tool: "rename", Targets: targets("cave", 2), Text: " x "},
		"b-end start-b":                   {Tool: "remove", Targets: targets("cave", 2)},
		"start-A b-end start-b":           {Tool: "remove", Targets: targets("passage", 1)},
	} {
		got, err := editCaves(e)
		if strings.Join(strings.Fields(string(got.Bytes)), " ") != want || got.Changed == strings.Contains(want, " - ") || err != nil {
			t.Errorf("%s: got %q, changed %v, %v", want, got.Bytes, got.Changed, err)
		}
	}
	for want, e := range map[string]wire.Edit{
		"called b already":   {Tool: "rename", Targets: targets("cave", 2), Text: "b"},
		"called end already": {Tool: "rename", Targets: targets("cave", 2), Text: "END"},
		"only letters":       {Tool: "rename", Targets: targets("cave", 2), Text: "x\ny"},
		"mixes capitals":     {Tool: "rename", Targets: targets("cave", 2), Text: "Xy"},
		"keep their names":   {Tool: "rename", Targets: targets("cave", 0), Text: "x"},
		"called end":         {Tool: "remove", Targets: targets("cave", 3)},
	} {
		if _, err := editCaves(e); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCavesStayWhereTheyWere(t *testing.T) {
	got, _ := editCaves(wire.Edit{Tool: "remove", Targets: targets("cave", 2), Moved: []wire.Moved{{Cave: 1, X: 8, Y: 1}}})
	if want := []wire.Moved{{Cave: 0}, {Cave: 1, X: 8, Y: 1}, {Cave: 2, X: 6}}; !slices.Equal(got.Moved, want) {
		t.Errorf("got %v", got.Moved)
	}
}
