package scene

import "daytwelve/core/picture/paint"

// A theme is every colour of the picture. Whatever must be told apart differs in
// lightness or in shape as well as in hue.
type theme struct {
	background, ink, faint colour
	ground                 [26]colour
	shadow, soil           colour
	route, casing, wrong   colour
	frontier               colour
	wave                   paint.Ramp

	rock  [2]colour // around the caves, from the outside in
	wall  colour    // of a tunnel or a chamber
	spill float64   // how far light reaches from the middle of a tunnel, in its widths
}

// levels spreads the three lowest heights, which are most of a real map, over a
// third of the ramp.
func levels(low, high paint.Ramp) (ground [26]colour) {
	for level := copy(ground[:], low); level < len(ground); level++ {
		ground[level] = high.At(float32(level-len(low)) / float32(len(ground)-len(low)-1))
	}
	return ground
}

var (
	rgb   = paint.RGB
	white = rgb(0xffffff)
	heat  = paint.RampOf(0xf7f0b2, 0x8fd6a4, 0x3aa6b0, 0x3a67a6, 0x3b2d6e)
)

// Underground it is dark in both themes, so that what glows can.
var (
	hollow       = rgb(0x14101f)
	smallFloor   = rgb(0x173a4a)
	smallRim     = rgb(0x5cc8d0)
	bigFloor     = rgb(0x45264f)
	bigRim       = rgb(0xd9a2e8)
	daylight     = rgb(0xfff3d6)
	ember        = rgb(0xff6a1f)
	glowColour   = paint.RampOf(0x5a2be0, 0xd6248f, 0xff4a2e, 0xffa526)
	strandColour = paint.RampOf(0xb06bff, 0xff6fae, 0xffa24f, 0xffe08a, 0xfffbe8)
	walkColour   = rgb(0x7df0d0)
	wrongWalk    = rgb(0x9fb8ff)
	faultColour  = rgb(0xff4d5e)
)

var light = theme{
	background: rgb(0xfbfaf6), ink: rgb(0x1c2a2e), faint: rgb(0x5b6a6d), shadow: rgb(0x1b3038), soil: rgb(0x8a7a68),
	ground: levels(paint.RampOf(0x6fa3b0, 0x8db3a7, 0xa5c2a4), paint.RampOf(0xb3c596, 0xcdc78d, 0xdbc494, 0xe2cfb4, 0xeee4d8)),
	route:  rgb(0xdf3312), casing: white, wrong: rgb(0x3d2bc4), frontier: rgb(0xffd21f),
	wave: paint.RampOf(0xb8f4ff, 0x3fb4ee, 0x3a74d0, 0x4b4ba6),
	rock: [2]colour{rgb(0xf1eadb), rgb(0xe0d2b8)}, wall: rgb(0xa08a6c), spill: 0.55,
}

var dark = theme{
	background: rgb(0x111a1e), ink: rgb(0xeef1ec), faint: rgb(0x9aabad), shadow: rgb(0x03090d), soil: rgb(0x3d3f45),
	ground: levels(paint.RampOf(0x1c4a68, 0x2b5f66, 0x3c7368), paint.RampOf(0x528267, 0x80966c, 0xb0a97e, 0xd6c4a2, 0xf6efe2)),
	route:  rgb(0xff7440), casing: rgb(0x1a0c08), wrong: rgb(0x9fdcff), frontier: rgb(0xffe14d),
	wave: paint.RampOf(0xb8f4ff, 0x3fb4ee, 0x3468c8, 0x353a8c),
	rock: [2]colour{rgb(0x18232a), rgb(0x222f39)}, wall: rgb(0x44526a), spill: 1.0,
}

func themeOf(isDark bool) *theme {
	if isDark {
		return &dark
	}
	return &light
}
