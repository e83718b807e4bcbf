package wire

// A Link is the fragment of a URL.
type Link struct{ Fragment string }

// Opened is what a link holds. The page has a JSON parser already, so the solver
// carries none: the page parses View, and hands it back as Parsed.
type Opened struct {
	Bytes []byte `wire:"bulk"`
	View  string
}

// Parsed is any JSON value.
type Parsed struct{ Value any }

// Shared is what a link is made of. Page is the address that will come before it.
type Shared struct {
	Bytes    []byte `wire:"bulk"`
	Bookmark Bookmark
	Page     string
}

// An Address is a whole link, its embed code, and a warning if it is too long for a chat.
type Address struct{ URL, Embed, Warning string }

// A Bookmark is all that a link says of how to show its input.
type Bookmark struct {
	Mode     string // "solve", "debug" or "learn"
	Layer    string // "route", "heat", "all" or "search"
	Part     int
	Settings Settings
	Position int    // in the search
	Path     string // the number of the selected path, from 1, or empty
	ThreeD   bool
	Hide     bool
	Moved    []Moved
	Camera   Camera
	Marked   *Marked // a bug that is pointed out
}
