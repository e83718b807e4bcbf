//go:build js && wasm

// Tools is package tools in a Web Worker.
package main

import (
	"runtime/debug"

	"daytwelve/core/app/tools"
	"daytwelve/wasm/port"
)

// memoryLimit has garbage collected early, to leave the solver its share of 1 GiB.
const memoryLimit = 256 << 20

func main() {
	debug.SetMemoryLimit(memoryLimit)
	port.Serve(tools.New())
	select {}
}
