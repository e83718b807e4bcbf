package scene

import (
	"image"

	"daytwelve/core/app/wire"
	"daytwelve/core/picture/paint"
)

// A closeUp is the part of a flat map that is in view, when its cells are large
// enough to be written on.
type closeUp struct {
	*wire.Picture
	overlay *wire.Overlay
	marks   *wire.Marks
	cells   image.Rectangle // columns and rows
	side    float64         // of a cell, in device pixels
	unit    float64         // device pixels to a CSS pixel

	centre func(cell int32) paint.Point  // on the screen
	ink    func(cell int32) paint.Colour // that can be read on the cell
}
