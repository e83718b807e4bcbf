package solver

import (
	"daytwelve/core/app/wire"
	"daytwelve/core/picture/layout"
	"daytwelve/core/work"
)

func (t *terrain) picture(wire.None, work.Watch) (wire.Picture, error) {
	m := &t.Map
	return wire.Picture{Kind: string(t.Kind), Width: m.Width, Height: m.Height, Cells: m.Cells, Starts: m.Starts, Ends: m.Ends}, nil
}

func (l *system) picture(_ wire.None, watch work.Watch) (wire.Picture, error) {
	s := &l.System
	points, err := layout.Place(s, watch)
	if err != nil {
		return wire.Picture{}, err
	}
	p := wire.Picture{Kind: string(l.Kind), Names: s.Names(), Big: s.Big, Passages: s.Passages}
	for _, point := range points {
		p.Places = append(p.Places, [2]float64{point.X, point.Y})
	}
	return p, nil
}
