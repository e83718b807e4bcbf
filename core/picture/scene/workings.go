package scene

import "daytwelve/core/picture/paint"

// drawWorkings writes a search's own numbers on the cells, and reports whether
// it did. If not, they get their letters.
func drawWorkings(paint.Pen, closeUp) bool { return false }
