package raster

import (
	"encoding/binary"
	"math"
)

// A colour is held in one word, so that one addition steps all of it and one
// multiplication scales it. Each lane has 8 bits of value over 8 of fraction:
//
//	63      48 47     32 31     16 15      0
//	|  green  |  blue   |  alpha  |   red   |
//
// Rounding may carry a little from lane to lane, so values keep clear of both ends.
type lanes = int64

const (
	wholes   = 0x00ff_00ff_00ff_00ff
	full     = 254.9 * 256
	headroom = 0x0080_0080_0080_0080
	// longest is the most pixels over which a rounded step stays within the headroom.
	longest = 48
)

func lanesOf(r, g, b, a float64) lanes {
	return int64(r*full) + int64(a*full)<<16 + int64(b*full)<<32 + int64(g*full)<<48
}

// spread puts each byte of a pixel in its lane, with no fraction.
func spread(pixel uint32) uint64 {
	return (uint64(pixel)|uint64(pixel>>8)<<48)&0x00ff_0000_0000_00ff | uint64(pixel&0xff0000)<<16
}

// gather makes an opaque pixel.
func gather(colour uint64) uint32 {
	return uint32(colour>>8&0xff|colour>>48&0xff00|colour>>24&0xff0000) | 0xff000000
}

func repeat(pixels []byte, pixel uint32) {
	const short = 256 // bytes, below which a copy costs more than it saves
	done := min(len(pixels), short)
	for rest := pixels[:done]; len(rest) >= 4; rest = rest[4:] {
		binary.LittleEndian.PutUint32(rest, pixel)
	}
	for done < len(pixels) {
		done += copy(pixels[done:], pixels[:done])
	}
}

func (t *triangle) at(quantity int, x, y float64) float64 {
	return t.origin[quantity] + t.across[quantity]*x + t.down[quantity]*y
}

// span fills a row of the triangle, which starts at x, y.
func (t *triangle) span(pixels []byte, x, y float64) {
	if t.texture != nil {
		t.textured(pixels, x, y)
		return
	}
	for {
		colour := lanesOf(t.at(red, x, y), t.at(green, x, y), t.at(blue, x, y), t.at(alpha, x, y)) + headroom
		if t.opaque && t.plain {
			repeat(pixels, gather(uint64(colour)))
			return
		}
		piece := pixels[:min(len(pixels), 4*longest)]
		if t.opaque {
			shade(piece, colour, t.step)
		} else {
			blend(piece, colour, t.step)
		}
		pixels, x = pixels[len(piece):], x+longest
		if len(pixels) == 0 {
			return
		}
	}
}

func shade(pixels []byte, colour, step lanes) {
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		binary.LittleEndian.PutUint32(pixels, gather(uint64(colour)))
		colour += step
	}
}

func blend(pixels []byte, colour, step lanes) {
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		through := 255 - uint64(colour)>>24&0xff
		under := spread(binary.LittleEndian.Uint32(pixels))
		binary.LittleEndian.PutUint32(pixels, gather(uint64(colour)-headroom/2+under*through+under*through>>8&wholes))
		colour += step
	}
}

// textured fills a row from the texture. A bitmap is opaque and is sampled at the
// nearest pixel; a smooth texture holds glyphs, and says only how much colour to use.
func (t *triangle) textured(pixels []byte, x, y float64) {
	source, u, v := t.texture.Image, t.at(texelX, x, y), t.at(texelY, x, y)
	du, dv := t.across[texelX], t.across[texelY]
	if !t.texture.Smooth {
		row, last := source.Pix[int(v)*source.Stride:][:source.Stride], source.Stride/4-1
		for ; len(pixels) >= 4; pixels, u = pixels[4:], u+du {
			binary.LittleEndian.PutUint32(pixels, binary.LittleEndian.Uint32(row[4*min(int(u), last):]))
		}
		return
	}
	opacity := func(x, y float64) float64 { return float64(source.RGBAAt(int(x), int(y)).A) / 255 }
	for ; len(pixels) >= 4; pixels, u, v = pixels[4:], u+du, v+dv {
		left, top := math.Floor(u-0.5), math.Floor(v-0.5)
		right, lower := u-0.5-left, v-0.5-top
		k := (opacity(left, top)*(1-right)+opacity(left+1, top)*right)*(1-lower) +
			(opacity(left, top+1)*(1-right)+opacity(left+1, top+1)*right)*lower
		if k > 0 {
			blend(pixels[:4], lanesOf(k*t.origin[red], k*t.origin[green], k*t.origin[blue], k*t.origin[alpha])+headroom, 0)
		}
	}
}
