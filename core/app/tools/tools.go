// Package tools serves what is a click away on the page. Each folder in it serves
// one group of requests. These packages are the app's own, and may change.
package tools

import (
	"daytwelve/core"
	"daytwelve/core/app/current"
	"daytwelve/core/app/link"
	"daytwelve/core/app/tools/diagnosis"
	"daytwelve/core/app/tools/edit"
	"daytwelve/core/app/tools/explore"
	"daytwelve/core/app/tools/export"
	"daytwelve/core/app/tools/learn"
	"daytwelve/core/app/tools/trial"
	"daytwelve/core/app/wire"
	"daytwelve/core/work"
)

// New returns the tools, with no input.
func New() *wire.Tools {
	in := new(current.Input)
	return &wire.Tools{
		Load:           func(text wire.Bytes, _ work.Watch) (wire.None, error) { return wire.None{}, load(in, text.Bytes) },
		MakeLink:       func(s wire.Shared, _ work.Watch) (wire.Address, error) { return link.Make(s) },
		Edit:           edit.Apply,
		ExploreTools:   explore.New(in),
		LearnTools:     learn.New(in),
		DiagnosisTools: diagnosis.New(in),
		TrialTools:     trial.New(in),
		ExportTools:    export.New(in),
	}
}

func load(in *current.Input, text []byte) error {
	in.Set(nil)
	p := new(core.Puzzle)
	if err := p.Load(text); err != nil {
		return err
	}
	in.Set(p)
	return nil
}
