package solver

import (
	"daytwelve/core/app/wire"
	"daytwelve/core/picture"
	"daytwelve/core/picture/svg"
	"daytwelve/core/work"
)

func (t *terrain) picture(wire.None, work.Watch) (wire.Picture, error) {
	return picture.OfHill(&t.Map), nil
}

func (l *system) picture(_ wire.None, watch work.Watch) (wire.Picture, error) {
	return picture.OfCaves(&l.System, watch)
}

func still(s wire.Still, _ work.Watch) (wire.Bytes, error) {
	file, err := svg.Still(s)
	return wire.Bytes{Bytes: file}, err
}
