package scene

import (
	"fmt"
	"image/color"
)

// A Colour has red, green, blue and opacity from 0 to 1, not premultiplied.
type Colour struct{ R, G, B, A float32 }

func rgb(hex uint32) Colour {
	return Colour{float32(hex>>16) / 255, float32(hex>>8&255) / 255, float32(hex&255) / 255, 1}
}

// RGBA returns the colour, made opaque, in bytes.
func (c Colour) RGBA() color.RGBA {
	return color.RGBA{byte(c.R*255 + 0.5), byte(c.G*255 + 0.5), byte(c.B*255 + 0.5), 255}
}

// Hex returns the colour, made opaque, as CSS and SVG write it.
func (c Colour) Hex() string {
	b := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", b.R, b.G, b.B)
}

func (c Colour) mix(d Colour, t float32) Colour {
	return Colour{c.R + (d.R-c.R)*t, c.G + (d.G-c.G)*t, c.B + (d.B-c.B)*t, c.A}
}

func (c Colour) faded(opacity float32) Colour { return Colour{c.R, c.G, c.B, c.A * opacity} }

func (c Colour) lit(light float32) Colour {
	return Colour{atMostOne(c.R * light), atMostOne(c.G * light), atMostOne(c.B * light), c.A}
}

// atMostOne stands in for min, which for a float32 is a call in WebAssembly.
func atMostOne(n float32) float32 {
	if n > 1 {
		return 1
	}
	return n
}

// A ramp is colours spread evenly from 0 to 1.
type ramp []Colour

func rampOf(hexes ...uint32) (r ramp) {
	for _, hex := range hexes {
		r = append(r, rgb(hex))
	}
	return r
}

func (r ramp) at(t float32) Colour {
	t = min(max(t, 0), 1) * float32(len(r)-1)
	i := min(int(t), len(r)-2)
	return r[i].mix(r[i+1], t-float32(i))
}

// A theme is every colour of the picture. Whatever must be told apart differs in
// lightness or in shape as well as in hue.
type theme struct {
	background, ink, faint Colour
	ground                 [26]Colour
	shadow                 Colour
	route, casing, wrong   Colour
	frontier               Colour
	wave, heat             ramp

	passage, small, smallEdge, big, bigEdge Colour
}

// levels spreads the three lowest heights, which are most of a real map, over a
// third of the ramp.
func levels(low, high ramp) (ground [26]Colour) {
	for level := copy(ground[:], low); level < len(ground); level++ {
		ground[level] = high.at(float32(level-len(low)) / float32(len(ground)-len(low)-1))
	}
	return ground
}

var heatRamp = rampOf(0xf7f0b2, 0x8fd6a4, 0x3aa6b0, 0x3a67a6, 0x3b2d6e)

var light = theme{
	background: rgb(0xfbfaf6), ink: rgb(0x1c2a2e), faint: rgb(0x5b6a6d), shadow: rgb(0x1b3038),
	ground: levels(rampOf(0x76a0a6, 0x8db3a7, 0xa5c2a4), rampOf(0xb3c596, 0xcdc78d, 0xdbc494, 0xe4d2ba, 0xf6f1ea)),
	route:  rgb(0xdf3312), casing: rgb(0xffffff), wrong: rgb(0x3d2bc4), frontier: rgb(0xffd21f),
	wave: rampOf(0xb8f4ff, 0x3fb4ee, 0x3a74d0, 0x4b4ba6), heat: heatRamp,
	passage: rgb(0x7f9a9c), small: rgb(0xffffff), smallEdge: rgb(0x23767a), big: rgb(0xf2d89b), bigEdge: rgb(0xa67a22),
}

var dark = theme{
	background: rgb(0x111a1e), ink: rgb(0xeef1ec), faint: rgb(0x9aabad), shadow: rgb(0x03090d),
	ground: levels(rampOf(0x1e404e, 0x2b565b, 0x3b6a63), rampOf(0x4b7563, 0x74896a, 0xa39f7c, 0xcbbd9f, 0xf1eadc)),
	route:  rgb(0xff7440), casing: rgb(0x1a0c08), wrong: rgb(0x9fdcff), frontier: rgb(0xffe14d),
	wave: rampOf(0xb8f4ff, 0x3fb4ee, 0x3468c8, 0x353a8c), heat: heatRamp,
	passage: rgb(0x5c7d82), small: rgb(0x18333a), smallEdge: rgb(0x62c3bd), big: rgb(0x4a3d1f), bigEdge: rgb(0xe6bd62),
}

func themeOf(isDark bool) *theme {
	if isDark {
		return &dark
	}
	return &light
}
