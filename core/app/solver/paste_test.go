package solver

import (
	"testing"

	"daytwelve/core/app/wire"
	"daytwelve/core/examples"
)

func TestWholeInputsReplaceAndPiecesEdit(t *testing.T) {
	for text, whole := range map[string]bool{
		examples.Hill: true, examples.Caves: true, "START-a\na-END": true, "Day 12\n" + examples.Hill: true, examples.Caves + "A-": true,
		"start-end": false, "\nstart-end\n": false, "a-B\nB-end\n": false, "SX-a\nEE-a": false, "abcd\nabcd\n": false, "SabE": false, "c": false,
	} {
		if got, _ := judgePaste(wire.Bytes{Bytes: []byte(text)}, nil); got.Whole != whole {
			t.Errorf("%q: whole is %v", text, got.Whole)
		}
	}
}
