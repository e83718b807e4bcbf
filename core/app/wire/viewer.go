package wire

import (
	"daytwelve/core/work"
)

// The Viewer draws.
type Viewer struct {
	// Show returns once a new Overlay or Picture is on the screen; with only a View, at once.
	Show func(Update, work.Watch) (None, error)
	Move func(Gesture, work.Watch) (Camera, error)
	Pick func(Pointer, work.Watch) (Picked, error)
	Step func(Stepping, work.Watch) (Picked, error)
}

// An Update is a View, and a Picture and an Overlay if they have changed. The
// reply comes once it is drawn.
type Update struct {
	Picture *Picture
	Overlay *Overlay
	Beside  *Overlay // a second search, to be shown beside the first; it lasts as long as Overlay does
	View    View
}

// A Picture is a map, or a cave system with its layout.
type Picture struct {
	Kind string // a core.Kind

	Width, Height int
	Cells         []byte  `wire:"bulk"`
	Starts        []int32 `wire:"bulk"`
	Ends          []int32 `wire:"bulk"`

	Names    []string
	Big      []bool       `wire:"bulk"`
	Passages [][2]int32   `wire:"bulk"`
	Places   [][2]float64 `wire:"bulk"`
}

// An Overlay is what is known of one part, for drawing over a Picture.
type Overlay struct {
	Route   []int32 `wire:"bulk"` // only its first cell, if it is Painted
	Painted []byte  `wire:"bulk"` // a route too long to draw as a line: a bit for each cell
	Area    []byte  `wire:"bulk"` // 1 on cells that are reachable, or on a shortest route
	Heat    []int32 `wire:"bulk"` // steps to E
	Opened  []int32 `wire:"bulk"` // of a hill.Trace; -1 if never
	Closed  []int32 `wire:"bulk"`

	Usage []float32 `wire:"bulk"` // the share of all paths that use each passage
	Paths float64   // how many there are in all, roughly if they are very many
	Loop  []int32   // the ends of the passage that makes the count infinite

	Expanded int // cells; after that many steps, playback walks the route
	Steps    int // of playback
	Note     string
	Title    string // the name of the search, if it is one
	Workings Workings
}

// Marks point something out. Kind is "search" for playback, "path" for a legal
// walk, "wrong" for a faulty one, or empty.
type Marks struct {
	Kind     string
	Walk     []int32
	Step     []int32 // from and to, or one cell: the fault, the head of the queue, or the step backed out of
	Position int     // of playback; of a wrong path, the number of the step in question

	UsedUp   []int32 // the caves that the walk may not enter again
	Through  []int32 `wire:"bulk"` // how many of the paths found so far use each passage
	Workings StepWorkings
}

// A View is everything about the picture that the user has chosen, except the camera.
type View struct {
	Dark, ThreeD bool
	Marks        Marks
	Beside       Marks   // of the second search
	Flight       float64 // how much of a film has been played, from 0, which is none, to 1
	Cursor       Target
	Moved        []Moved

	Lettering float64 // how many times larger than usual text and markers are, if not 0
	Corner    float64 // CSS pixels at the right of the legend that the page covers
}

// Moved is a cave that was dragged, and where it was put.
type Moved struct {
	Cave int32
	X, Y float64
}

// A Target is a thing on the picture. Kind is "cell", "cave", "passage" or empty.
type Target struct {
	Kind  string
	Index int32
}

// A Camera says how the picture departs from fitting the view, whatever its size.
// X, Y and Z are in cells or in units of the layout, Zoom is a power of two, and
// Yaw and Pitch are in radians.
type Camera struct{ X, Y, Z, Zoom, Yaw, Pitch float64 }

// A Gesture moves the camera: to From if that is given, then by a zoom around a
// pointer, then by a pan and an orbit in CSS pixels.
type Gesture struct {
	From                       *Camera
	Zoom                       float64
	Around                     *Pointer
	PanX, PanY, OrbitX, OrbitY float64
}

// A Pointer is a place in the view, in CSS pixels.
type Pointer struct{ X, Y float64 }

// Picked is what is at a place. Movable is true of S, E and caves.
type Picked struct {
	Target  Target
	Movable bool
	At      Pointer
	Offset  Pointer // of At from the target's own place: a drag subtracts it from later pointers
	X, Y    float64 // in the layout, and within its bounds
	Camera  Camera
}

// Stepping asks for the thing next to a target, and brings it into view.
type Stepping struct {
	From   Target
	DX, DY int
}

// A Still asks for what the viewer would show in a view of some CSS pixels, as SVG.
type Still struct {
	Update        Update
	Camera        Camera
	Width, Height int
}
