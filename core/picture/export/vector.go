package export

import (
	"bytes"
	"fmt"
	"html"
	"strconv"
	"unicode/utf8"

	"daytwelve/core/app/wire"
	"daytwelve/core/caves"
	"daytwelve/core/picture/scene"
)

// SVG draws a cave system as the viewer does.
func SVG(p *wire.Picture, o *wire.Overlay, v wire.View) []byte {
	const scale = 22
	pen := new(svgPen)
	scene.Sketch(p, o, v, scale, pen, func(size scene.Point, background scene.Colour) {
		fmt.Fprintf(pen, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %.0f %.0f" width="%.0[1]f" height="%.0[2]f" `+
			`font-family="Go, system-ui, sans-serif" font-weight="500" text-anchor="middle" stroke-linecap="round">`+"\n", size.X, size.Y)
		fmt.Fprintf(pen, `<title>Cave system</title><rect width="100%%" height="100%%" fill="%s"/>`+"\n", background.Hex())
	})
	pen.WriteString("</svg>\n")
	return pen.Bytes()
}

type svgPen struct{ bytes.Buffer }

func (p *svgPen) Line(a, b scene.Point, width float64, c scene.Colour) {
	fmt.Fprintf(p, `<line x1="%.1f" y1="%.1f" x2="%.1f" y2="%.1f" stroke-width="%.2f" stroke="%s"/>`+"\n", a.X, a.Y, b.X, b.Y, width, c.Hex())
}

func (p *svgPen) Box(centre, half scene.Point, radius float64, c scene.Colour) {
	fmt.Fprintf(p, `<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%.1f" fill="%s"/>`+"\n", centre.X-half.X, centre.Y-half.Y, 2*half.X, 2*half.Y, radius, c.Hex())
}

func (p *svgPen) Triangle(t [3]scene.Point, c scene.Colour) {
	fmt.Fprintf(p, `<polygon points="%.1f,%.1f %.1f,%.1f %.1f,%.1f" fill="%s"/>`+"\n", t[0].X, t[0].Y, t[1].X, t[1].Y, t[2].X, t[2].Y, c.Hex())
}

func (p *svgPen) Label(centre scene.Point, text string, size, room float64, c scene.Colour) {
	const characterWidth = 0.6 // the reader's font is not known
	size = min(size, room/characterWidth/float64(utf8.RuneCountInString(text)))
	fmt.Fprintf(p, `<text x="%.1f" y="%.1f" font-size="%.1f" fill="%s">%s</text>`+"\n", centre.X, centre.Y+0.35*size, size, c.Hex(), html.EscapeString(text))
}

// DOT writes a cave system for Graphviz.
func DOT(p *wire.Picture) []byte {
	out := bytes.NewBufferString("graph caves {\n  rankdir=LR;\n")
	for cave, name := range p.Names {
		style := "shape=circle"
		if cave <= caves.End {
			style = `shape=box, style="rounded,bold"`
		} else if p.Big[cave] {
			style = "shape=square"
		}
		fmt.Fprintf(out, "  %s [%s];\n", strconv.Quote(name), style)
	}
	for _, passage := range p.Passages {
		fmt.Fprintf(out, "  %s -- %s;\n", strconv.Quote(p.Names[passage[0]]), strconv.Quote(p.Names[passage[1]]))
	}
	out.WriteString("  { rank=min; \"start\" }\n  { rank=max; \"end\" }\n}\n")
	return out.Bytes()
}
