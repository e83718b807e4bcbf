// Package paint is what a scene is drawn with: points, colours, and a [Pen], of
// which there is one for triangles and one for SVG. It is the app's own, and may change.
package paint

import "image"

// A Pen draws shapes over one another. Lengths are in device pixels. Edges are
// smooth unless a method says otherwise.
type Pen interface {
	// Clip confines what follows to a rectangle.
	Clip(to image.Rectangle)
	// Line draws a line with round ends.
	Line(a, b Point, width float64, colour Colour)
	// Box draws a rectangle with round corners, around its centre.
	Box(centre, half Point, radius float64, colour Colour)
	// Fill fills an outline, all of which can be seen from its middle. Its edge
	// fades over blur pixels, which is 1 for a sharp one and 0 for a jagged one.
	Fill(outline []Point, blur float64, colour Colour)
	// Border is a Fill of which all but some depth is going to be covered,
	// and need not be drawn.
	Border(outline []Point, depth, blur float64, colour Colour)
	// Stroke draws a line of varying width with square ends, blurred as Fill is.
	Stroke(line []Knot, blur float64, colour Colour)
	Facet(f *Facet)
	// Image stretches the part of a texture between two corners over a rectangle.
	Image(t *Texture, from, to, low, high Point)
	// Label centres text on a point, smaller than size if it would be wider than room.
	Label(centre Point, text string, size, room float64, colour Colour)
	// Text draws from the left of a line whose middle is at.
	Text(at Point, text string, size float64, colour Colour)
}

// A Knot is a point of a stroke, and the stroke's width there.
type Knot struct {
	Point
	Width  float64
	Hollow float64 // so much of its middle is going to be covered, and need not be drawn
}

// A Facet is a convex quadrilateral with a colour at each corner. Its edges are
// hard, so that facets meet without a seam, except that the edge from corner i
// to the next is smooth if bit i of Smooth is set.
type Facet struct {
	Corners [4]Point
	Colours [4]Colour
	Smooth  uint8
}

// A Texture is a bitmap. Version changes when its pixels do; its size never does.
type Texture struct {
	Image   *image.RGBA
	Version int
	Smooth  bool // sample between pixels
}
