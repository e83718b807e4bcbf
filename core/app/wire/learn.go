package wire

import "daytwelve/core/work"

// LearnTools record a search and show any moment of it.
type LearnTools struct {
	Algorithms func(None, work.Watch) (Choices, error)
	Record     func(Search, work.Watch) (Overlay, error)
	Frame      func(Moment, work.Watch) (Frame, error)
	Compare    func(Question, work.Watch) (Comparison, error)
}

// Settings choose a search. The zero value is the plainest one.
type Settings struct{ Algorithm string }

// A Search is a search of one part.
type Search struct {
	Part     int
	Settings Settings
}

// A Moment is a step of a search.
type Moment struct {
	Search   Search
	Position int
}

// A Frame is what there is to show of a Moment.
type Frame struct {
	Marks         Marks
	Caption, Text string  // a few words for a film, and more for the page
	Rate          float64 // steps a second from here, at normal speed
}

// Choices are the items of a menu.
type Choices struct{ Choices []Choice }

// A Choice is an item of a menu.
type Choice struct{ ID, Name string }

// A Comparison is every algorithm's work on one map.
type Comparison struct {
	Rows []Effort
	Note string
}

// An Effort is one algorithm's work, in words ready to show.
type Effort struct{ ID, Name, Expanded, Queue, Steps string }
