package wire

import "daytwelve/core/work"

// LearnTools record a search and show any moment of it. Every request names its search.
type LearnTools struct {
	Lessons      func(None, work.Watch) (Lessons, error)
	Outline      func(Search, work.Watch) (Outline, error)
	Record       func(Search, work.Watch) (Overlay, error)
	RecordBeside func(Search, work.Watch) (Overlay, error) // empty if the search is alone
	Frame        func(Moment, work.Watch) (Frame, error)
	Recount      func(Moment, work.Watch) (Moment, error) // the same step, with Settings.ByLine turned over
	Hover        func(Hovering, work.Watch) (Lines, error)
	Compare      func(Search, work.Watch) (Comparison, error)
}

// Settings choose a search, and how it is shown. The zero value is the plainest
// one. What does not apply to the puzzle or the algorithm is ignored.
type Settings struct {
	Algorithm string
	Versus    string  // a second algorithm, run beside the first on the same clock
	Climb     int     // what a step upward costs on top of 1
	Estimate  string  // for A* and greedy
	Weight    float64 // of A*'s estimate; 0 stands for 1
	ByLine    bool    // a step is one of the pseudocode, not a whole cell or call
	From      int     // if not 0, the part that Dijkstra searches whichever is asked, as a link can say
	Shown     Shown
}

// Shown is the settings that make no difference to the search.
type Shown struct {
	Speed              int // steps a second; 0 leaves the pace to Frame.Rate
	Comparison, NoTree bool
}

// A Search is a search of one part. With Hide it stops half way, short of the answer.
type Search struct {
	Hide     bool
	Part     int
	Settings Settings
}

// Lessons are small inputs that each make one point.
type Lessons struct{ Lessons []Lesson }

// A Lesson is an example, by its ID, and the search that makes its point.
type Lesson struct {
	ID, Name, Puzzle string
	Search           Search
}

// An Outline is what can be said of a search without running it.
type Outline struct {
	Lesson, Point string // if the input is a lesson's: its ID and its sentence

	Algorithm, Versus, Climb, Estimate, Weight Menu

	Unit    string   // what a whole step is
	Code    []string // indented with spaces
	List    string   // what holds the waiting work
	Columns []string // of its rows
	HasTree bool
}

// A Menu is a setting. It has no Choices if it does not apply.
type Menu struct {
	Chosen  string
	Choices []Choice
}

// A Choice is an item of a menu.
type Choice struct{ ID, Name string }

// A Moment is a step of a search. The rest says how much of it there is room to show.
type Moment struct {
	Search   Search
	Position int

	FirstRow, Rows        int
	TreeWidth, TreeHeight float64 // in CSS pixels
}

// A Frame is what there is to show of a Moment.
type Frame struct {
	Marks   Marks
	Beside  *Marks
	Caption string   // a few words, for a film
	Facts   []string // where the search stands
	Rate    float64  // steps a second that suit it here

	// These are filled in only if there is room for Rows.
	Sentence string
	Line     int // of Outline.Code
	Length   int // of the list
	FirstRow int // as asked, unless the list is too short
	Rows     []Row
	Race     *Table // of two searches side by side

	Tree *Tree
}

// A Row is one of a list or a table.
type Row struct {
	Cells  []string
	ID     string // the algorithm that it is about
	Target Target // or the thing on the picture
	Fresh  bool   // the last step put it there
}

// A Table is in words ready to show.
type Table struct {
	Columns []string
	Rows    []Row
}

// A Comparison is every algorithm's work on one input.
type Comparison struct {
	Table Table
	Note  string
}

// Hovering asks what a search knows of a cell, a cave or a passage.
type Hovering struct {
	Moment Moment
	Target Target
}

// A Tree is the tree of calls so far, as SVG path data and the calls large enough to name.
type Tree struct {
	Counts []string

	Branches string // lines between calls
	Crowns   string // areas of calls too many to tell apart
	Spared   string // areas in which the memo made calls needless
	Shares   string // lines from a recalled state to the call that worked it out
	Trail    string // the line down to the call at work
	Knots    []Knot
	Radius   float64 // of each
}

// A Knot is a call in a Tree. Kind is "end", "recalled", "current" or empty.
type Knot struct {
	X, Y       float64
	Name, Kind string
}
