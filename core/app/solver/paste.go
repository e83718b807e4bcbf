package solver

import (
	"bytes"

	"daytwelve/core"
	"daytwelve/core/app/wire"
	"daytwelve/core/input"
	"daytwelve/core/work"
)

// judgePaste says whether text that is pasted into an input is meant to replace
// it: whether it has several lines and both ends, faulty or not. A piece of an
// input lacks one of those, and is an edit.
func judgePaste(paste wire.Bytes, _ work.Watch) (wire.Pasted, error) {
	text, p := paste.Bytes, new(core.Puzzle)
	valid := p.Load(text) == nil
	if valid {
		text = p.Text // which is in lines, however it was copied
	}
	lines := 0
	for range input.Lines(text) {
		lines++
	}
	has := func(word string) bool { return bytes.Contains(text, []byte(word)) }
	return wire.Pasted{Whole: lines > 1 && (valid || has("start") && has("end") || has("S") && has("E") && !has("-"))}, nil
}
