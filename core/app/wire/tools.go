package wire

import "daytwelve/core/work"

// The Tools does what is a click away, so that the first answer need not wait
// for its code, nor any answer for its work. It is given the input with Load.
// For a PNG or a GIF: Begin, Add every snapshot of every frame, Finish.
type Tools struct {
	Load     func(Bytes, work.Watch) (None, error)
	Paths    func(PathRange, work.Watch) (PathList, error)
	Write    func(Writing, work.Watch) (Written, error)
	Explain  func(Attempt, work.Watch) (Diagnosis, error)
	Evidence func(Suspect, work.Watch) (Scene, error)
	Check    func(Attempt, work.Watch) (Report, error)
	MakeLink func(Shared, work.Watch) (Link, error)
	Begin    func(Export, work.Watch) (Plan, error)
	Add      func(Bytes, work.Watch) (None, error)
	Finish   func(None, work.Watch) (Bytes, error)
	Vector   func(Vector, work.Watch) (Bytes, error)
}

// A PathRange asks for Count paths from number From, counted from 0.
type PathRange struct {
	Part, Count int
	From        string
}

// A PathList is some paths out of Length that can be listed.
type PathList struct {
	Length, Note string
	Paths        []Scene
}

// Writing asks for text to copy. Format is "coordinates", "arrows" or "paths".
type Writing struct {
	Part   int
	Format string
}

// Written is that text, and a note on it.
type Written struct {
	Bytes []byte `wire:"bulk"`
	Note  string
}

// An Attempt is someone's own answer, route or list of paths.
type Attempt struct {
	Part int
	Text string
	Hide bool
}

// A Diagnosis is a mistakes.Diagnosis, ready to show.
type Diagnosis struct {
	Right      bool
	Verdict    string
	Matches    []Match
	NotChecked []string
}

// A Match is a mistake or a pair that gives the answer for a part.
type Match struct {
	Part      int
	Name, Fix string
	Tests     []Test
}

// A Test is a tiny input that shows a mistake.
type Test struct{ Input, Right, Wrong string }

// A Suspect is a match of the last Diagnosis, by its place.
type Suspect struct{ Match int }

// A Report is a check.Report.
type Report struct {
	Right            bool
	Reading, Verdict string
	Details          []string
	Marks            Marks
}

// An Export is a still picture, or an animation. Its shape is
// Aspect, width over height; or if that is 0, one that suits the picture.
type Export struct {
	Width               int
	Animated            bool
	Aspect              float64
	MapWidth, MapHeight int
	ThreeD              bool
}

// A Plan lists the snapshots of one frame.
type Plan struct{ Snapshots []Snapshot }

// Vector asks for a cave system as "svg" or "dot".
type Vector struct {
	Format  string
	Picture Picture
	Overlay Overlay
	View    View
}
