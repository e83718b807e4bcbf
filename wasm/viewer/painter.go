//go:build js && wasm

package main

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"daytwelve/core/app/wire"
	"daytwelve/core/picture/scene"
)

// plainShader reads no texture, which counts where WebGL runs in software.
const plainShader = `//kage:unit pixels
package main

func Fragment(_ vec4, _ vec2, colour vec4) vec4 { return colour }
`

// A painter hands the batches of a scene to Ebiten.
type painter struct {
	scratch  scene.Canvas
	plain    *ebiten.Shader
	textures map[*scene.Texture]*texture
	vertices []ebiten.Vertex
}

type texture struct {
	image   *ebiten.Image
	version int
}

// render draws a scene on a new image.
func (p *painter) render(s *scene.Scene, shot wire.Snapshot) *ebiten.Image {
	dst := ebiten.NewImageWithOptions(image.Rect(0, 0, shot.Tile.Width, shot.Tile.Height), &ebiten.NewImageOptions{Unmanaged: true})
	s.Draw(&p.scratch, shot)
	dst.Fill(p.scratch.Background.RGBA())
	p.paint(dst, &p.scratch)
	return dst
}

// A surface is an image or the screen.
type surface interface {
	DrawTriangles([]ebiten.Vertex, []uint16, *ebiten.Image, *ebiten.DrawTrianglesOptions)
	DrawTrianglesShader([]ebiten.Vertex, []uint16, *ebiten.Shader, *ebiten.DrawTrianglesShaderOptions)
}

// paint draws everything but the background.
func (p *painter) paint(dst surface, canvas *scene.Canvas) {
	if p.plain == nil {
		shader, err := ebiten.NewShader([]byte(plainShader))
		if err != nil {
			panic(err)
		}
		p.plain, p.textures = shader, map[*scene.Texture]*texture{}
	}
	for _, batch := range canvas.Batches {
		p.vertices = p.vertices[:0]
		for _, v := range batch.Vertices {
			p.vertices = append(p.vertices, ebiten.Vertex{DstX: v.X, DstY: v.Y, SrcX: v.U, SrcY: v.V, ColorR: v.R, ColorG: v.G, ColorB: v.B, ColorA: v.A})
		}
		if batch.Texture == nil {
			dst.DrawTrianglesShader(p.vertices, batch.Indices, p.plain, nil)
			continue
		}
		options := &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha}
		if batch.Texture.Smooth {
			options.Filter = ebiten.FilterLinear
		}
		dst.DrawTriangles(p.vertices, batch.Indices, p.upload(batch.Texture), options)
	}
}

func (p *painter) upload(source *scene.Texture) *ebiten.Image {
	t := p.textures[source]
	if t == nil {
		t = &texture{image: ebiten.NewImageWithOptions(source.Image.Rect, &ebiten.NewImageOptions{Unmanaged: true})}
		p.textures[source] = t
	}
	if t.version != source.Version {
		t.image.WritePixels(source.Image.Pix)
		t.version = source.Version
	}
	return t.image
}
