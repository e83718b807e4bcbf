//go:build js && wasm

// Solver is package session in a Web Worker.
package main

import (
	"runtime/debug"

	"daytwelve/core"
	"daytwelve/core/session"
	"daytwelve/wasm/port"
)

func main() {
	debug.SetMemoryLimit(core.MemoryLimit)
	port.Serve(session.New())
	select {}
}
