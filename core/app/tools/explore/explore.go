// Package explore serves the route or the paths as text. It is the app's own, and may change.
package explore

import (
	"daytwelve/core/app/current"
	"daytwelve/core/app/wire"
	"daytwelve/core/work"
)

type subject interface {
	paths(wire.PathRange, work.Watch) (wire.PathList, error)
	write(wire.Writing, work.Watch) (wire.Written, error)
}

// New returns the tools.
func New(in *current.Input) wire.ExploreTools {
	s := current.Follow(in, newTerrain, newSystem)
	return wire.ExploreTools{Paths: current.About(s, subject.paths), Write: current.About(s, subject.write)}
}
