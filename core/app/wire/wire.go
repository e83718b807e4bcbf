// Package wire describes, once, every message between the page and its three
// programs: the [Solver], the [Viewer] and the [Tools]. web/js/wire.d.ts is
// generated from it. It is the app's own, and may change.
//
// A program is a struct of functions, each from a request to a reply. These
// cross as plain JavaScript objects. A field tagged bulk, a slice of plain
// numbers, crosses as its bytes, which the page hands on without reading them.
package wire

// None is a request or a reply with nothing in it.
type None struct{}

// Bytes is a request or a reply that is only bytes.
type Bytes struct {
	Bytes []byte `wire:"bulk"`
}

// A Question is about a part.
type Question struct{ Part int }

// Marked is marks on the picture, and words to go with them.
type Marked struct {
	Marks Marks
	Text  string
}
