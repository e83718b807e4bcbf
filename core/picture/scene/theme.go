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

	underground
}

// underground is the colours of the caves.
type underground struct {
	rock         [2]colour // around them, from the outside in
	wall, hollow colour    // of a tunnel or a chamber

	small, big, terminal chamberColours
	glow, strand         paint.Ramp // from quiet tunnels to busy ones
	spill                float64    // how far a glow reaches from the middle of a tunnel, in its widths

	walk, wrongWalk, fault colour
}

type chamberColours struct{ floor, rim, ink colour }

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

var light = theme{
	background: rgb(0xfbfaf6), ink: rgb(0x1c2a2e), faint: rgb(0x5b6a6d), shadow: rgb(0x1b3038), soil: rgb(0x8a7a68),
	ground: levels(paint.RampOf(0x6fa3b0, 0x8db3a7, 0xa5c2a4), paint.RampOf(0xb3c596, 0xcdc78d, 0xdbc494, 0xe2cfb4, 0xeee4d8)),
	route:  rgb(0xdf3312), casing: white, wrong: rgb(0x3d2bc4), frontier: rgb(0xffd21f),
	wave: paint.RampOf(0xb8f4ff, 0x3fb4ee, 0x3a74d0, 0x4b4ba6),
	underground: underground{
		rock: [2]colour{rgb(0xf3eee1), rgb(0xe7dcc5)}, wall: rgb(0xb7a381), hollow: rgb(0xfffdf6),
		small:    chamberColours{rgb(0xd9f1f0), rgb(0x1b7f8a), rgb(0x12363b)},
		big:      chamberColours{rgb(0xead9f5), rgb(0x8446a6), rgb(0x351a45)},
		terminal: chamberColours{rgb(0x27333f), rgb(0x27333f), white},
		glow:     paint.RampOf(0xc3b0ff, 0xff9ccb, 0xffb061, 0xffd53d), spill: 0.9,
		strand: paint.RampOf(0x7a4de0, 0xc93aa6, 0xee3d58, 0xf2591a, 0xf07800),
		walk:   rgb(0x067a64), wrongWalk: rgb(0x3d2bc4), fault: rgb(0xdf3312),
	},
}

var dark = theme{
	background: rgb(0x111a1e), ink: rgb(0xeef1ec), faint: rgb(0x9aabad), shadow: rgb(0x03090d), soil: rgb(0x3d3f45),
	ground: levels(paint.RampOf(0x1c4a68, 0x2b5f66, 0x3c7368), paint.RampOf(0x528267, 0x80966c, 0xb0a97e, 0xd6c4a2, 0xf6efe2)),
	route:  rgb(0xff7440), casing: rgb(0x1a0c08), wrong: rgb(0x9fdcff), frontier: rgb(0xffe14d),
	wave: paint.RampOf(0xb8f4ff, 0x3fb4ee, 0x3468c8, 0x353a8c),
	underground: underground{
		rock: [2]colour{rgb(0x18232a), rgb(0x222f39)}, wall: rgb(0x4a5972), hollow: rgb(0x14101f),
		small:    chamberColours{rgb(0x173a4a), rgb(0x5cc8d0), white},
		big:      chamberColours{rgb(0x45264f), rgb(0xd9a2e8), white},
		terminal: chamberColours{rgb(0xfff3d6), white, rgb(0x14101f)},
		glow:     paint.RampOf(0x5a2be0, 0xd6248f, 0xff4a2e, 0xffa526), spill: 1,
		strand: paint.RampOf(0xb06bff, 0xff6fae, 0xffa24f, 0xffe08a, 0xfffbe8),
		walk:   rgb(0x7df0d0), wrongWalk: rgb(0x9fb8ff), fault: rgb(0xff4d5e),
	},
}

func themeOf(isDark bool) *theme {
	if isDark {
		return &dark
	}
	return &light
}
