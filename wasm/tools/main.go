//go:build js && wasm

// Tools is package tools in a Web Worker.
package main

import (
	"runtime/debug"

	"daytwelve/core"
	"daytwelve/core/app/tools"
	"daytwelve/wasm/port"
)

func main() {
	debug.SetMemoryLimit(core.MemoryLimit)
	port.Serve(tools.New())
	select {}
}
