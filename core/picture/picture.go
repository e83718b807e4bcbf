// Package picture says what there is to draw of a puzzle. Its folders do the drawing:
//
//	layout   where caves go
//	scene    what is drawn, with a pen of package paint
//	mesh     the pen that makes triangles, for Ebiten or for raster
//	svg      the pen that writes SVG
//	export   PNG, GIF, MP4 and DOT
//
// These packages are the app's own, and may change.
package picture

import (
	"daytwelve/core"
	"daytwelve/core/app/wire"
	"daytwelve/core/caves"
	"daytwelve/core/hill"
	"daytwelve/core/picture/layout"
	"daytwelve/core/work"
)

// OfHill returns the picture of a map, which shares its memory.
func OfHill(m *hill.Map) wire.Picture {
	return wire.Picture{Kind: string(core.Hill), Width: m.Width, Height: m.Height, Cells: m.Cells, Starts: m.Starts, Ends: m.Ends}
}

// OfCaves lays out a cave system.
func OfCaves(s *caves.System, watch work.Watch) (wire.Picture, error) {
	points, err := layout.Place(s, watch)
	p := wire.Picture{Kind: string(core.Caves), Names: s.Names(), Big: s.Big, Passages: s.Passages}
	for _, point := range points {
		p.Places = append(p.Places, [2]float64{point.X, point.Y})
	}
	return p, err
}
