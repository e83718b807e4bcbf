package wire

import "daytwelve/core/work"

// The Tools do what is a click away, so that the first answer need not wait for
// their code, nor any answer for their work. They are given the input with Load.
type Tools struct {
	Load     func(Bytes, work.Watch) (None, error)
	MakeLink func(Shared, work.Watch) (Address, error)
	Edit     func(Edit, work.Watch) (Edited, error)

	ExploreTools
	LearnTools
	DiagnosisTools
	TrialTools
	ExportTools
}
