package export

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"math/bits"

	"github.com/soniakeys/quant/median"
)

// A palette sorts colours into shades of 16 bits, and gives each shade one of 255
// colours. Index 0 is transparent.
type palette struct {
	shades  [1 << 16]shade
	indices [1 << 16]uint8 // 0 until first needed
	chosen  color.Palette
}

// A shade sums the colours that were seen of it.
type shade struct{ r, g, b, pixels uint64 }

func shadeOf(pixel []byte) uint16 {
	return uint16(pixel[0]>>3)<<11 | uint16(pixel[1]>>2)<<5 | uint16(pixel[2]>>3)
}

func (s *shade) add(pixel []byte) {
	s.r, s.g, s.b, s.pixels = s.r+uint64(pixel[0]), s.g+uint64(pixel[1]), s.b+uint64(pixel[2]), s.pixels+1
}

func (s *shade) mean() color.RGBA {
	return color.RGBA{uint8(s.r / s.pixels), uint8(s.g / s.pixels), uint8(s.b / s.pixels), 255}
}

func (p *palette) see(frame *image.RGBA) {
	for pixels := frame.Pix; len(pixels) >= 4; pixels = pixels[4:] {
		p.shades[shadeOf(pixels)].add(pixels)
	}
}

// choose weighs shades by the logarithm of their use, and up where few are like
// them, so that the thin route keeps its colour beside the wide plains.
func (p *palette) choose() {
	const hueBits = 0b11000_110000_11000
	weights, alike, most := make([]int, len(p.shades)), map[int]int{}, 0
	for i := range p.shades {
		if use := bits.Len64(p.shades[i].pixels); use > 0 {
			weights[i] = 1 + use*use*use/256
			alike[i&hueBits] += weights[i]
			most = max(most, alike[i&hueBits])
		}
	}
	var sample []byte
	for i, weight := range weights {
		if weight > 0 {
			c, rarity := p.shades[i].mean(), math.Sqrt(float64(most)/float64(alike[i&hueBits]))
			sample = append(sample, bytes.Repeat([]byte{c.R, c.G, c.B, c.A}, int(float64(weight)*rarity))...)
		}
	}
	strip := &image.RGBA{Pix: sample, Stride: len(sample), Rect: image.Rect(0, 0, len(sample)/4, 1)}
	p.chosen = append(color.Palette{color.Transparent}, median.Quantizer(255).Palette(strip).ColorPalette()...)
}

func (p *palette) index(pixel []byte) uint8 {
	key := shadeOf(pixel)
	if p.indices[key] == 0 {
		p.shades[key].add(pixel)
		p.indices[key] = uint8(1 + p.chosen[1:].Index(p.shades[key].mean()))
	}
	return p.indices[key]
}
