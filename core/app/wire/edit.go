package wire

// An Edit changes an input on the picture. Targets are the cells, caves or
// passage that the pointer has passed over.
//
//	Tool            Targets                 Text
//	raise, lower    cells
//	paint           cells                   the height
//	move            an S or E, ..., where
//	add             none; it goes at X, Y
//	join            two caves
//	rename          a cave                  its new name
//	remove          a cave or a passage
type Edit struct {
	Bytes   []byte `wire:"bulk"`
	Tool    string
	Targets []Target
	Text    string
	X, Y    float64
	Places  [][2]float64 `wire:"bulk"` // of the Picture
	Moved   []Moved
}

// Edited is the input after an Edit. Moved keeps each cave where it was.
type Edited struct {
	Changed bool
	Bytes   []byte `wire:"bulk"`
	Moved   []Moved
}
