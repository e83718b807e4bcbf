package svg

import (
	"golang.org/x/image/bmp"

	"daytwelve/core/app/wire"
	"daytwelve/core/picture/scene"
)

// Still returns what the viewer would show. Its bitmap is a BMP, which every
// browser reads and which, unlike PNG, takes almost no code to write.
func Still(still wire.Still) ([]byte, error) {
	s := scene.Scene{Camera: still.Camera}
	s.Apply(still.Update)
	return Write(&s, scene.Sheet{Width: max(still.Width, 1), Height: max(still.Height, 1), Unit: 1}, Bitmap{"image/bmp", bmp.Encode})
}
