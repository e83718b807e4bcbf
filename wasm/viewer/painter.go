//go:build js && wasm

package main

import (
	"github.com/hajimehoshi/ebiten/v2"

	"daytwelve/core/picture/mesh"
	"daytwelve/core/picture/paint"
)

// plainShader reads no texture, which counts where WebGL runs in software.
const plainShader = `//kage:unit pixels
package main

func Fragment(_ vec4, _ vec2, colour vec4) vec4 { return colour }
`

// A painter hands the batches of a scene to Ebiten.
type painter struct {
	plain    *ebiten.Shader
	textures map[*paint.Texture]*texture
	vertices []ebiten.Vertex
}

type texture struct {
	image   *ebiten.Image
	version int
}

// paint draws everything but the background.
func (p *painter) paint(screen *ebiten.Image, batches []mesh.Batch) {
	if p.plain == nil {
		shader, err := ebiten.NewShader([]byte(plainShader))
		if err != nil {
			panic(err)
		}
		p.plain, p.textures = shader, map[*paint.Texture]*texture{}
	}
	for _, batch := range batches {
		dst := screen.SubImage(batch.Clip).(*ebiten.Image)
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

func (p *painter) upload(source *paint.Texture) *ebiten.Image {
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
