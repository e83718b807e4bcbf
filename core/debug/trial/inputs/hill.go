package inputs

import (
	"fmt"
	"slices"
	"strings"

	"daytwelve/core"
	"daytwelve/core/examples"
	"daytwelve/core/hill"
)

const (
	smallHill   = 200     // cells
	largestHill = 100_000 // some fifteen times the largest real one
)

// hills promise a full rectangle with one S, one E and a route.
type hills struct{}

func (hills) Kind() core.Kind    { return core.Hill }
func (hills) Other() Puzzle      { return systems{} }
func (hills) Example() string    { return examples.Hill }
func (h hills) Realistic() Input { return must(h, string(examples.RandomHill(1))) }
func (hills) Cuts() []Cut        { return []Cut{cutLines, cutColumns, wallIn} }
func (hills) tiniest() string    { return "SEzyxwvutsrqpo\nabcdefghijklmn\n" }

func (hills) Clean(p *core.Puzzle) (text, flaw string) {
	m := &p.Map
	switch steps, _ := p.Answer(1, false, nil); {
	case len(m.Cells) > largestHill:
		return "", "it is far larger than a real input"
	case len(m.Starts) > 1 || len(m.Ends) > 1:
		return "", "it has more than one S or E"
	case steps == core.NoRoute:
		return "", "it has no route"
	}
	var out []byte
	for cell := range m.Cells {
		out = append(out, m.Letter(int32(cell)))
		if (cell+1)%m.Width == 0 {
			out = append(out, '\n')
		}
	}
	return string(out), ""
}

func (hills) describe(in *Input, p *core.Puzzle) {
	m := &p.Map
	column := func(cell int32) int { return int(cell) % m.Width }
	in.Size = fmt.Sprintf("%d × %d cells", m.Height, m.Width)
	in.Small = len(m.Cells) <= smallHill
	in.oddIf(column(m.Starts[0]) > 0, "S is not on the left edge")
	in.oddIf(column(p.Route(2)[0]) > 0, "the best start for part 2 is not on the left edge")
	in.oddIf(in.Right[0] == in.Right[1], "S itself is a best start for part 2")
	in.oddIf(m.Height == 1, "there is only one row")
	in.oddIf(m.Height > m.Width, "there are more rows than columns")
	in.oddIf(isBesideEnd(m, hill.Highest-1), "a y lies beside E")
	in.oddIf(!isBesideEnd(m, hill.Highest), "no z lies beside E")
}

func isBesideEnd(m *hill.Map, height byte) bool {
	x, y := m.XY(m.Ends[0])
	return slices.ContainsFunc(hill.Directions[:], func(d hill.Direction) bool {
		cell, ok := m.At(x+d.DX, y+d.DY)
		return ok && m.Cells[cell] == height
	})
}

func cutColumns(text string) (int, func(from, to int) string) {
	rows := strings.Fields(text)
	return len(rows[0]), func(from, to int) string {
		var narrower []string
		for _, row := range rows {
			narrower = append(narrower, row[:from]+row[to:])
		}
		return joinLines(narrower)
	}
}

// wallIn raises to z the cells that are on neither right route, so that those
// which are left stand out as the ones that matter.
func wallIn(text string) (int, func(from, to int) string) {
	var p core.Puzzle
	if p.Load([]byte(text)) != nil {
		return 0, nil
	}
	routes := slices.Concat(p.Route(1), p.Route(2))
	var places []int
	for cell, height := range p.Map.Cells {
		if height != hill.Highest && !slices.Contains(routes, int32(cell)) {
			places = append(places, cell+cell/p.Map.Width)
		}
	}
	return len(places), func(from, to int) string {
		walled := []byte(text)
		for _, place := range places[from:to] {
			walled[place] = hill.Highest
		}
		return string(walled)
	}
}
