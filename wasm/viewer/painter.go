//go:build js && wasm

package main

import (
	"github.com/hajimehoshi/ebiten/v2"

	"daytwelve/core/picture/mesh"
	"daytwelve/core/picture/paint"
)

// These shaders do less than Ebiten's own, which counts where WebGL runs in software.
const (
	plainShader = `//kage:unit pixels
package main

func Fragment(_ vec4, _ vec2, colour vec4) vec4 { return colour }
`
	bitmapShader = `//kage:unit pixels
package main

func Fragment(_ vec4, texel vec2, _ vec4) vec4 { return imageSrc0UnsafeAt(texel) }
`
)

// A painter hands the batches of a scene to Ebiten.
type painter struct {
	plain, bitmap *ebiten.Shader
	textures      map[*paint.Texture]*texture
	vertices      []ebiten.Vertex
}

type texture struct {
	image   *ebiten.Image
	version int
}

func newPainter() *painter {
	return &painter{plain: compile(plainShader), bitmap: compile(bitmapShader), textures: map[*paint.Texture]*texture{}}
}

func compile(source string) *ebiten.Shader {
	shader, err := ebiten.NewShader([]byte(source))
	if err != nil {
		panic(err)
	}
	return shader
}

// paint draws everything but the background.
func (p *painter) paint(screen *ebiten.Image, batches []mesh.Batch) {
	for _, batch := range batches {
		// Ebiten turns the screen's triangles over for OpenGL, but not the region that confines them.
		clip, height := batch.Clip, screen.Bounds().Dy()
		clip.Min.Y, clip.Max.Y = height-clip.Max.Y, height-clip.Min.Y
		dst := screen.SubImage(clip).(*ebiten.Image)
		p.vertices = p.vertices[:0]
		for _, v := range batch.Vertices {
			p.vertices = append(p.vertices, ebiten.Vertex{DstX: v.X, DstY: v.Y, SrcX: v.U, SrcY: v.V, ColorR: v.R, ColorG: v.G, ColorB: v.B, ColorA: v.A})
		}
		switch {
		case batch.Texture == nil:
			dst.DrawTrianglesShader(p.vertices, batch.Indices, p.plain, nil)
		case batch.Texture.Smooth:
			options := &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Filter: ebiten.FilterLinear}
			dst.DrawTriangles(p.vertices, batch.Indices, p.upload(batch.Texture), options)
		default:
			dst.DrawTrianglesShader(p.vertices, batch.Indices, p.bitmap, &ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{p.upload(batch.Texture)}})
		}
	}
}

// upload returns the image of a texture.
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

// forget frees every texture. Those that are still in use are uploaded again.
func (p *painter) forget() {
	for _, t := range p.textures {
		t.image.Deallocate()
	}
	clear(p.textures)
}
