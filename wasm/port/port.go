//go:build js && wasm

// Package port serves a program of package wire to the page, over the message
// port that web/js/start/boot.js leaves in the global "port".
package port

import (
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"syscall/js"
	"time"

	"daytwelve/core/work"
)

var errAborted = errors.New("aborted")

var (
	page    = js.Global().Get("port")
	aborted = map[int]bool{} // of each request in progress
)

// ballast is never touched. A heap of a few megabytes would be collected all the time.
var ballast = make([]byte, 24<<20)

// Serve starts to answer requests, each on a goroutine of its own. program is a
// pointer to a wire.Solver, wire.Viewer or wire.Tools.
func Serve(program any) {
	page.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		message := args[0].Get("data")
		id := message.Get("id").Int()
		if op := message.Get("op"); op.Truthy() {
			aborted[id] = false
			go answer(id, reflect.ValueOf(program).Elem().FieldByName(op.String()), message)
		} else if _, running := aborted[id]; running {
			aborted[id] = true
		}
		return nil
	}))
	runtime.KeepAlive(ballast)
	page.Call("postMessage", map[string]any{"ready": true})
}

func answer(id int, function reflect.Value, message js.Value) {
	defer delete(aborted, id)
	defer func() {
		if fault := recover(); fault != nil {
			page.Call("postMessage", map[string]any{"id": id, "error": fmt.Sprint("internal error: ", fault)})
		}
	}()
	request := reflect.New(function.Type().In(0)).Elem()
	decode(request, message.Get("request"))

	out := function.Call([]reflect.Value{request, reflect.ValueOf(watch(id))})
	if err, failed := out[1].Interface().(error); failed {
		page.Call("postMessage", map[string]any{"id": id, "error": err.Error()})
		return
	}
	var buffers []any
	reply := encode(out[0], &buffers)
	page.Call("postMessage", map[string]any{"id": id, "reply": reply}, buffers)
}

// watch reports progress, and lets other messages in. Nothing preempts Go in
// WebAssembly, so without it not even an abort would be heard.
func watch(id int) work.Watch {
	const slice, reportEvery = 8 * time.Millisecond, 60 * time.Millisecond
	resumed := time.Now()
	reported := resumed
	return func(done float64) error {
		if time.Since(resumed) < slice {
			return nil
		}
		if time.Since(reported) > reportEvery {
			page.Call("postMessage", map[string]any{"id": id, "progress": done})
			reported = time.Now()
		}
		yield()
		resumed = time.Now()
		if aborted[id] {
			return errAborted
		}
		return nil
	}
}

// yield waits for a turn of the event loop. A timer would take 4 ms.
var yield = func() func() {
	channel := js.Global().Get("MessageChannel").New()
	var waiting []chan struct{}
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(waiting[0])
		waiting = waiting[1:]
		return nil
	}))
	return func() {
		turn := make(chan struct{})
		waiting = append(waiting, turn)
		channel.Get("port2").Call("postMessage", nil)
		<-turn
	}
}()
