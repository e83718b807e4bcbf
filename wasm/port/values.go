//go:build js && wasm

package port

import (
	"reflect"
	"syscall/js"
	"unsafe"
)

// Messages go straight between Go and JavaScript values: encoding/json would add
// an eighth to what must be downloaded before the first answer.

var uint8Array = js.Global().Get("Uint8Array")

func isBulk(field reflect.StructField) bool { return field.Tag == `wire:"bulk"` }

func bytesOf(slice reflect.Value) []byte {
	return unsafe.Slice((*byte)(slice.UnsafePointer()), slice.Len()*int(slice.Type().Elem().Size()))
}

// decode fills v from a JavaScript value. What is missing stays zero.
func decode(v reflect.Value, from js.Value) {
	if from.IsUndefined() || from.IsNull() {
		return
	}
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(from.Bool())
	case reflect.String:
		v.SetString(from.String())
	case reflect.Float64, reflect.Float32:
		v.SetFloat(from.Float())
	case reflect.Interface:
		v.Set(reflect.ValueOf(tree(from, mostNested)))
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		decode(v.Elem(), from)
	case reflect.Slice:
		decodeSlice(v, from)
	case reflect.Struct:
		for i := range v.NumField() {
			field := v.Type().Field(i)
			decode(v.Field(i), from.Get(field.Name))
			if isBulk(field) {
				from.Delete(field.Name) // or it would live until Go next collects
			}
		}
	default:
		v.SetInt(int64(from.Float()))
	}
}

// mostNested bounds the recursion of tree, whose input comes from a link.
const mostNested = 8

// tree returns a JavaScript value as encoding/json would give it. Null, and what
// lies too deep, become false.
func tree(from js.Value, depth int) any {
	switch kind := from.Type(); {
	case kind == js.TypeString:
		return from.String()
	case kind == js.TypeNumber:
		return from.Float()
	case kind != js.TypeObject || depth == 0:
		return from.Equal(js.ValueOf(true))
	case from.InstanceOf(js.Global().Get("Array")):
		items := make([]any, from.Length())
		for i := range items {
			items[i] = tree(from.Index(i), depth-1)
		}
		return items
	}
	fields, keys := map[string]any{}, js.Global().Get("Object").Call("keys", from)
	for i := range keys.Length() {
		key := keys.Index(i).String()
		fields[key] = tree(from.Get(key), depth-1)
	}
	return fields
}

func decodeSlice(v reflect.Value, from js.Value) {
	n := from.Length()
	switch {
	case n == 0:
	case from.InstanceOf(uint8Array):
		n /= int(v.Type().Elem().Size())
		v.Set(reflect.MakeSlice(v.Type(), n, n))
		js.CopyBytesToGo(bytesOf(v), from)
	default:
		v.Set(reflect.MakeSlice(v.Type(), n, n))
		for i := range n {
			decode(v.Index(i), from.Index(i))
		}
	}
}

// encode returns v as js.ValueOf takes it, and adds the memory of its bulk
// fields to buffers, to be handed over and not copied again.
func encode(v reflect.Value, buffers *[]any) any {
	switch v.Kind() {
	case reflect.Pointer:
		if v.IsNil() {
			return nil
		}
		return encode(v.Elem(), buffers)
	case reflect.Slice:
		items := make([]any, v.Len())
		for i := range items {
			items[i] = encode(v.Index(i), buffers)
		}
		return items
	case reflect.Struct:
		fields := map[string]any{}
		for i := range v.NumField() {
			field := v.Type().Field(i)
			if !isBulk(field) {
				fields[field.Name] = encode(v.Field(i), buffers)
				continue
			}
			data := bytesOf(v.Field(i))
			array := uint8Array.New(len(data))
			js.CopyBytesToJS(array, data)
			fields[field.Name], *buffers = array, append(*buffers, array.Get("buffer"))
		}
		return fields
	}
	return v.Interface()
}
