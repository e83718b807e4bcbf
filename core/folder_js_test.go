package core_test

import (
	"syscall/js"
	"testing"
)

// folderInputs takes the texts from the page that runs the benchmarks, which has no files.
func folderInputs(*testing.B) (texts [][]byte) {
	for inputs, i := js.Global().Get("inputs"), 0; inputs.Truthy() && i < inputs.Length(); i++ {
		texts = append(texts, []byte(inputs.Index(i).String()))
	}
	return texts
}
