//go:build js && wasm

// Workshop is package workshop in a Web Worker.
package main

import (
	"runtime/debug"

	"daytwelve/core"
	"daytwelve/core/workshop"
	"daytwelve/wasm/port"
)

func main() {
	debug.SetMemoryLimit(core.MemoryLimit)
	port.Serve(workshop.New())
	select {}
}
