package wire

import "daytwelve/core/work"

// ExploreTools give the route or the paths as text.
type ExploreTools struct {
	Paths func(PathRange, work.Watch) (PathList, error)
	Write func(Writing, work.Watch) (Written, error)
}

// A PathRange asks for Count paths from number From, counted from 0.
type PathRange struct {
	Part, Count int
	From        string
}

// A PathList is some paths out of Length that can be listed.
type PathList struct {
	Length, Note string
	Paths        []Marked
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
