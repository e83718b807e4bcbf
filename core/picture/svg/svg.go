// Package svg is the pen that writes a scene as SVG. It needs no font and little
// code, so the solver can afford it for a still that stands in for the viewer.
// It is the app's own, and may change.
package svg

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"

	"daytwelve/core/picture/paint"
	"daytwelve/core/picture/scene"
)

// A Bitmap is the format in which the ground of a map is embedded.
type Bitmap struct {
	Type   string
	Encode func(*image.RGBA, image.Rectangle) ([]byte, error) // a part of an image
}

// Write draws a scene.
func Write(s *scene.Scene, sheet scene.Sheet, bitmap Bitmap) ([]byte, error) {
	p := &pen{bitmap: bitmap}
	fmt.Fprintf(p, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" `+
		`font-family="Go, system-ui, sans-serif" font-weight="500" stroke-linejoin="round">`+"\n", sheet.Width, sheet.Height)
	fmt.Fprintf(p, `<rect width="100%%" height="100%%" fill="%s"/><svg>`, s.Background().Hex())
	s.Draw(p, sheet)
	p.WriteString("</svg></svg>\n")
	return p.Bytes(), p.err
}

type pen struct {
	bytes.Buffer
	bitmap Bitmap
	err    error
}

func escaped(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;")
}

func number(n float64) string { return strconv.FormatFloat(math.Round(n*10)/10, 'f', -1, 64) }

func (p *pen) points(element string, points []paint.Point) {
	p.WriteString("<" + element + ` points="`)
	for _, point := range points {
		p.WriteString(number(point.X) + "," + number(point.Y) + " ")
	}
	p.WriteByte('"')
}

// colour writes the fill or the stroke of an element.
func (p *pen) colour(property string, c paint.Colour, blur float64) {
	fmt.Fprintf(p, ` %s="%s"`, property, c.Hex())
	if c.A < 1 {
		fmt.Fprintf(p, ` opacity="%.2f"`, c.A)
	}
	if blur > 2 {
		fmt.Fprintf(p, ` style="filter:blur(%spx)"`, number(blur/3))
	}
}

func (p *pen) end(property string, c paint.Colour, blur float64) {
	p.colour(property, c, blur)
	p.WriteString("/>\n")
}

func (p *pen) Clip(to image.Rectangle) {
	fmt.Fprintf(p, `</svg><svg x="%d" y="%d" width="%d" height="%d" viewBox="%[1]d %[2]d %[3]d %[4]d">`+"\n", to.Min.X, to.Min.Y, to.Dx(), to.Dy())
}

func (p *pen) Line(a, b paint.Point, width float64, c paint.Colour) {
	p.points("polyline", []paint.Point{a, b})
	fmt.Fprintf(p, ` stroke-linecap="round" stroke-width="%.2f"`, width)
	p.end("stroke", c, 1)
}

func (p *pen) Box(centre, half paint.Point, radius float64, c paint.Colour) {
	fmt.Fprintf(p, `<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%.1f"`, centre.X-half.X, centre.Y-half.Y, 2*half.X, 2*half.Y, radius)
	p.end("fill", c, 1)
}

func (p *pen) Fill(outline []paint.Point, blur float64, c paint.Colour) {
	p.points("polygon", outline)
	p.end("fill", c, blur)
}

func (p *pen) Border(outline []paint.Point, _, blur float64, c paint.Colour) {
	p.Fill(outline, blur, c)
}

// Stroke fills the line's outline, since a stroke in SVG has only one width.
func (p *pen) Stroke(line []paint.Knot, blur float64, c paint.Colour) {
	n := len(line)
	outline := make([]paint.Point, 2*n)
	for i, k := range line {
		side := paint.Mitre(line[max(i-1, 0)].Point, k.Point, line[min(i+1, n-1)].Point).Times(k.Width / 2)
		outline[i], outline[2*n-1-i] = k.Plus(side), k.Minus(side)
	}
	p.Fill(outline, blur, c)
}

// Facet gives a facet its mean colour, and if that is opaque a rim that covers the seams.
func (p *pen) Facet(f *paint.Facet) {
	mean := f.Colours[0].Mix(f.Colours[1], 0.5).Mix(f.Colours[2].Mix(f.Colours[3], 0.5), 0.5)
	mean.A = (f.Colours[0].A + f.Colours[2].A) / 2
	p.points("polygon", f.Corners[:])
	if mean.A == 1 {
		p.colour("stroke", mean, 1)
	}
	p.end("fill", mean, 1)
}

func (p *pen) Image(t *paint.Texture, from, to, low, high paint.Point) {
	part := image.Rect(int(from.X), int(from.Y), int(math.Ceil(to.X)), int(math.Ceil(to.Y)))
	file, err := p.bitmap.Encode(t.Image, part)
	if err != nil {
		p.err = err
	}
	fmt.Fprintf(p, `<image x="%.2f" y="%.2f" width="%.2f" height="%.2f" preserveAspectRatio="none" style="image-rendering:pixelated" href="data:%s;base64,%s"/>`+"\n",
		low.X, low.Y, high.X-low.X, high.Y-low.Y, p.bitmap.Type, base64.StdEncoding.EncodeToString(file))
}

func (p *pen) Label(centre paint.Point, text string, size, room float64, c paint.Colour) {
	p.text(centre, text, min(size, room/paint.TextWidth(text, 1)), ` text-anchor="middle"`, c)
}

func (p *pen) Text(at paint.Point, text string, size float64, c paint.Colour) {
	p.text(at, text, size, "", c)
}

func (p *pen) text(at paint.Point, text string, size float64, anchor string, c paint.Colour) {
	fmt.Fprintf(p, `<text x="%.1f" y="%.1f" font-size="%.1f"%s`, at.X, at.Y+0.35*size, size, anchor)
	p.colour("fill", c, 1)
	p.WriteString(">" + escaped(text) + "</text>\n")
}
