// Package edit serves changes that are made to an input on its picture. An edit
// brings its own text, since each change of a drag is made to the text as it was
// when the drag began. It is the app's own, and may change.
package edit

import (
	"bytes"

	"daytwelve/core"
	"daytwelve/core/app/wire"
	"daytwelve/core/work"
)

var editors = map[core.Kind]func(*core.Puzzle, wire.Edit) (wire.Edited, error){core.Hill: editMap, core.Caves: editSystem}

// Apply makes an edit, or says why it cannot be made.
func Apply(e wire.Edit, _ work.Watch) (wire.Edited, error) {
	p := new(core.Puzzle)
	if err := p.Load(e.Bytes); err != nil {
		return wire.Edited{}, err
	}
	edited, err := editors[p.Kind](p, e)
	edited.Changed = !bytes.Equal(edited.Bytes, p.Text)
	return edited, err
}

// indices returns those of the targets of one kind that are among the first n.
func indices(targets []wire.Target, kind string, n int) (found []int32) {
	for _, t := range targets {
		if t.Kind == kind && uint(t.Index) < uint(n) {
			found = append(found, t.Index)
		}
	}
	return found
}
