package paint

import (
	"fmt"
	"image/color"
)

// A Colour has red, green, blue and opacity from 0 to 1, not premultiplied.
type Colour struct{ R, G, B, A float32 }

// RGB returns the opaque colour 0xrrggbb.
func RGB(hex uint32) Colour {
	return Colour{float32(hex>>16) / 255, float32(hex>>8&255) / 255, float32(hex&255) / 255, 1}
}

// Bytes returns the colour, made opaque, in bytes.
func (c Colour) Bytes() color.RGBA {
	return color.RGBA{byte(c.R*255 + 0.5), byte(c.G*255 + 0.5), byte(c.B*255 + 0.5), 255}
}

// Hex returns the colour, made opaque, as CSS and SVG write it.
func (c Colour) Hex() string {
	b := c.Bytes()
	return fmt.Sprintf("#%02x%02x%02x", b.R, b.G, b.B)
}

// Mix returns the colour that is the share t of the way to d, as opaque as c.
func (c Colour) Mix(d Colour, t float32) Colour {
	return Colour{c.R + (d.R-c.R)*t, c.G + (d.G-c.G)*t, c.B + (d.B-c.B)*t, c.A}
}

// Faded returns the colour with a share of its opacity.
func (c Colour) Faded(opacity float32) Colour { return Colour{c.R, c.G, c.B, c.A * opacity} }

// Lit returns the colour in more or less light than 1.
func (c Colour) Lit(light float32) Colour {
	return Colour{atMostOne(c.R * light), atMostOne(c.G * light), atMostOne(c.B * light), c.A}
}

// atMostOne stands in for min, which for a float32 is a call in WebAssembly.
func atMostOne(n float32) float32 {
	if n > 1 {
		return 1
	}
	return n
}

// A Ramp is colours spread evenly from 0 to 1.
type Ramp []Colour

// RampOf returns the ramp through some colours, given as for RGB.
func RampOf(hexes ...uint32) (r Ramp) {
	for _, hex := range hexes {
		r = append(r, RGB(hex))
	}
	return r
}

// At returns the colour at t; beyond an end, that end's.
func (r Ramp) At(t float32) Colour {
	t = (1 - atMostOne(1-atMostOne(t))) * float32(len(r)-1)
	i := min(int(t), len(r)-2)
	return r[i].Mix(r[i+1], t-float32(i))
}
