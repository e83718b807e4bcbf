// Package trial serves the page's trials of someone's program. It is the app's own, and may change.
package trial

import (
	"daytwelve/core/app/current"
	"daytwelve/core/app/wire"
)

// New returns the tools.
func New(*current.Input) wire.TrialTools { return wire.TrialTools{} }
