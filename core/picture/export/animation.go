package export

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"io"
	"math"
	"math/bits"

	"github.com/soniakeys/quant/median"
)

// An animation plays for 10 seconds and holds its last frame for 2.
const (
	playTime = 1000 // hundredths of a second
	holdTime = 200
)

// An animation keeps its frames in 16 bits a pixel until it has seen them all,
// and can choose one palette for them. What does not change then stays
// identical, and is stored only once.
type animation struct {
	bounds image.Rectangle
	frames [][]uint16
	shades [1 << 16]shade
}

// A shade sums the colours that share a 16-bit value.
type shade struct{ r, g, b, pixels uint64 }

func (s *shade) mean() color.RGBA {
	return color.RGBA{uint8(s.r / s.pixels), uint8(s.g / s.pixels), uint8(s.b / s.pixels), 255}
}

func newAnimation(bounds image.Rectangle) *animation { return &animation{bounds: bounds} }

func (a *animation) add(frame *image.RGBA) {
	packed := make([]uint16, len(frame.Pix)/4)
	for i := range packed {
		p := frame.Pix[4*i : 4*i+3]
		packed[i] = uint16(p[0]>>3)<<11 | uint16(p[1]>>2)<<5 | uint16(p[2]>>3)
		s := &a.shades[packed[i]]
		s.r, s.g, s.b, s.pixels = s.r+uint64(p[0]), s.g+uint64(p[1]), s.b+uint64(p[2]), s.pixels+1
	}
	a.frames = append(a.frames, packed)
}

// palette weighs shades by the logarithm of their use, and up where few are like
// them, so that the thin route keeps its colour beside the wide plains.
func (a *animation) palette() color.Palette {
	const hueBits = 0b11000_110000_11000
	weights, alike, most := make([]int, len(a.shades)), map[int]int{}, 0
	for i := range a.shades {
		if use := bits.Len64(a.shades[i].pixels); use > 0 {
			weights[i] = 1 + use*use*use/256
			alike[i&hueBits] += weights[i]
			most = max(most, alike[i&hueBits])
		}
	}
	var sample []byte
	for i, weight := range weights {
		if weight > 0 {
			c, rarity := a.shades[i].mean(), math.Sqrt(float64(most)/float64(alike[i&hueBits]))
			sample = append(sample, bytes.Repeat([]byte{c.R, c.G, c.B, c.A}, int(float64(weight)*rarity))...)
		}
	}
	strip := &image.RGBA{Pix: sample, Stride: len(sample), Rect: image.Rect(0, 0, len(sample)/4, 1)}
	return append(color.Palette{color.Transparent}, median.Quantizer(255).Palette(strip).ColorPalette()...)
}

func (a *animation) encode(w io.Writer) error {
	palette := a.palette()
	var index [1 << 16]uint8
	for i := range a.shades {
		if s := &a.shades[i]; s.pixels > 0 {
			index[i] = uint8(1 + palette[1:].Index(s.mean()))
		}
	}

	out := &gif.GIF{Config: image.Config{ColorModel: palette, Width: a.bounds.Dx(), Height: a.bounds.Dy()}}
	shown, width := make([]uint8, len(a.frames[0])), a.bounds.Dx()
	for n, packed := range a.frames {
		frame := image.NewPaletted(a.bounds, palette)
		left, right, first, last := width, 0, len(packed), 0
		for i, value := range packed {
			if index[value] != shown[i] {
				frame.Pix[i], shown[i] = index[value], index[value]
				left, right, first, last = min(left, i%width), max(right, i%width), min(first, i), i
			}
		}
		changed := image.Rect(0, 0, 1, 1)
		if first <= last {
			changed = image.Rect(left, first/width, right+1, last/width+1)
		}
		out.Image = append(out.Image, frame.SubImage(changed).(*image.Paletted))
		out.Delay = append(out.Delay, playTime*(n+1)/len(a.frames)-playTime*n/len(a.frames))
		out.Disposal = append(out.Disposal, gif.DisposalNone)
	}
	out.Delay[len(out.Delay)-1] += holdTime
	return gif.EncodeAll(w, out)
}
