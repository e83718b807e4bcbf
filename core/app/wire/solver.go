package wire

import (
	"daytwelve/core/work"
)

// The Solver holds the current input, and gives its answers and what to draw.
type Solver struct {
	Example    func(Example, work.Watch) (Bytes, error)
	Load       func(Input, work.Watch) (Loaded, error)
	Answer     func(Question, work.Watch) (Answer, error)
	Picture    func(None, work.Watch) (Picture, error)
	Overlay    func(Showing, work.Watch) (Overlay, error)
	Still      func(Still, work.Watch) (Bytes, error)
	Inspect    func(Inspection, work.Watch) (Lines, error)
	JudgePaste func(Bytes, work.Watch) (Pasted, error)
	OpenLink   func(Link, work.Watch) (Opened, error)
	ReadView   func(Parsed, work.Watch) (Bookmark, error)
}

// Example names an input of package examples.
type Example struct {
	Name string
	Seed int
}

// Input is a file, or the editor's text. Its decoded text is sent back if it
// has at most Echo bytes.
type Input struct {
	Bytes []byte `wire:"bulk"`
	Echo  int

	Patient bool // a count may take any time
}

// Loaded says what an input is, or what is wrong with it.
type Loaded struct {
	Kind    string // "hill", "caves", or empty if there is a Problem
	Summary string
	Problem *Problem
	Binary  bool
	Text    *string
}

// A Problem is an input.Error, with the part of the line that it blames.
type Problem struct {
	Line, Col        int
	Message, Excerpt string
}

// An Answer is a core.Answer, and what there is to say about it.
type Answer struct {
	Value, Note string
	Refused     bool // the part is too large to count, and Note says why
	Slow        bool // and would not be, were the Input Patient
}

// Showing asks for an Overlay. Layer is "route", "heat" or "all".
type Showing struct {
	Part   int
	Layer  string
	Answer string // to the part, if it is known: a restarted solver need not count it again
}

// An Inspection asks about a cell, a cave or a passage.
type Inspection struct {
	Target Target
	Part   int
	Answer string // as in Showing
	Hide   bool
}

// Lines are a heading and what follows it.
type Lines struct{ Lines []string }

// Pasted says whether pasted text is a whole input, and not a piece of one.
type Pasted struct{ Whole bool }
