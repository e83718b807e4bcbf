package edit

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"daytwelve/core"
	"daytwelve/core/app/wire"
	"daytwelve/core/caves"
	"daytwelve/core/input"
)

// A plan is a cave system being changed. It is written out afresh, a passage a line.
type plan struct {
	system   *caves.System // as it was
	names    []string
	places   [][2]float64
	passages [][2]int32
}

func editSystem(p *core.Puzzle, e wire.Edit) (wire.Edited, error) {
	s := &p.System
	if len(e.Places) != len(s.Big) {
		return wire.Edited{}, errors.New("the picture is not ready")
	}
	d := plan{s, s.Names(), e.Places, slices.Clone(s.Passages)}
	for _, m := range e.Moved {
		if uint(m.Cave) < uint(len(d.places)) {
			d.places[m.Cave] = [2]float64{m.X, m.Y}
		}
	}
	if err := d.change(e); err != nil {
		return wire.Edited{}, err
	}
	if slices.Equal(d.passages, s.Passages) && slices.Equal(d.names, s.Names()) {
		return wire.Edited{Bytes: p.Text}, nil
	}
	return d.write()
}

func (d *plan) change(e wire.Edit) error {
	chosen := indices(e.Targets, "cave", len(d.names))
	passages := indices(e.Targets, "passage", len(d.passages))
	switch {
	case e.Tool == "add":
		d.add([2]float64{e.X, e.Y})
	case e.Tool == "join" && len(chosen) == 2 && !d.system.Joined(chosen[0], chosen[1]):
		d.passages = append(d.passages, [2]int32(chosen))
	case e.Tool == "rename" && len(chosen) == 1:
		return d.rename(chosen[0], strings.TrimSpace(e.Text))
	case e.Tool == "remove" && len(chosen) == 1:
		d.passages = slices.DeleteFunc(d.passages, func(p [2]int32) bool { return slices.Contains(p[:], chosen[0]) })
	case e.Tool == "remove" && len(passages) == 1:
		d.passages = slices.Delete(d.passages, int(passages[0]), int(passages[0])+1)
	}
	return nil
}

// add makes a small cave. Only a passage can name one, so it is joined to the nearest.
func (d *plan) add(at [2]float64) {
	distance := func(cave int) float64 { return math.Hypot(d.places[cave][0]-at[0], d.places[cave][1]-at[1]) }
	nearest := 0
	for cave := range d.places {
		if distance(cave) < distance(nearest) {
			nearest = cave
		}
	}
	d.passages = append(d.passages, [2]int32{int32(nearest), int32(len(d.names))})
	d.names, d.places = append(d.names, d.freeName()), append(d.places, at)
}

// freeName returns the first of a to z, a1 to z1 and so on that no cave has in either case.
func (d *plan) freeName() string {
	for n := 0; ; n++ {
		name := string(rune('a' + n%26))
		if n >= 26 {
			name += strconv.Itoa(n / 26)
		}
		_, small := d.system.Find(name)
		_, big := d.system.Find(strings.ToUpper(name))
		if !small && !big {
			return name
		}
	}
}

func (d *plan) rename(cave int32, name string) error {
	other, taken := d.system.Find(name)
	switch {
	case cave <= caves.End:
		return errors.New("start and end keep their names")
	case name == "" || strings.ContainsFunc(name, func(r rune) bool { return !caves.InName(r) }):
		return errors.New("a name has only letters and digits")
	case taken && other != cave:
		return fmt.Errorf("there is a cave called %s already", d.names[other])
	}
	d.names[cave] = name
	return nil
}

// write gives the text, unless that would not be a cave system. Caves are
// numbered by their first mention, so their places are matched by name.
func (d *plan) write() (out wire.Edited, err error) {
	for _, p := range d.passages {
		out.Bytes = fmt.Appendf(out.Bytes, "%s-%s\n", d.names[p[0]], d.names[p[1]])
	}
	var after caves.System
	if bad, ok := errors.AsType[*input.Error](after.Parse(out.Bytes)); ok {
		return wire.Edited{}, errors.New("that cannot be done, since then " + bad.Message)
	}
	for before, name := range d.names {
		if cave, ok := after.Find(name); ok {
			out.Moved = append(out.Moved, wire.Moved{Cave: cave, X: d.places[before][0], Y: d.places[before][1]})
		}
	}
	return out, nil
}
