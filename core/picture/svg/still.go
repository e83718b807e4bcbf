package svg

import (
	"encoding/binary"
	"image"

	"daytwelve/core/app/wire"
	"daytwelve/core/picture/scene"
)

// Still returns what the viewer would show.
func Still(still wire.Still) ([]byte, error) {
	s := scene.Scene{Camera: still.Camera}
	s.Apply(still.Update)
	return Write(&s, scene.Sheet{Width: max(still.Width, 1), Height: max(still.Height, 1), Unit: 1}, Bitmap{"image/bmp", bmp})
}

// bmp writes an uncompressed bitmap, which every browser reads. A library's
// encoder would bring its decoder along, and delay every first answer.
func bmp(from *image.RGBA, part image.Rectangle) ([]byte, error) {
	const headers, infoHeader, onePlaneOf32Bits = 54, 40, 1 | 32<<16
	file := []byte("BM")
	for _, field := range [13]int{headers + 4*part.Dx()*part.Dy(), 0, headers, infoHeader, part.Dx(), part.Dy(), onePlaneOf32Bits} {
		file = binary.LittleEndian.AppendUint32(file, uint32(field))
	}
	for y := part.Max.Y - 1; y >= part.Min.Y; y-- {
		for x := part.Min.X; x < part.Max.X; x++ {
			c := from.RGBAAt(x, y)
			file = append(file, c.B, c.G, c.R, c.A)
		}
	}
	return file, nil
}
