//go:build js && wasm

// Solver is package solver in a Web Worker.
package main

import (
	"runtime/debug"

	"daytwelve/core"
	"daytwelve/core/app/solver"
	"daytwelve/wasm/port"
)

func main() {
	debug.SetMemoryLimit(core.MemoryLimit)
	port.Serve(solver.New())
	select {}
}
