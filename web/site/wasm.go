package site

import (
	"encoding/binary"
	"errors"
	"slices"
)

// Go's linker cuts a program's data at every run of zeros, into as many as 100,000
// segments. Gzip packs zeros well and the segments' addresses badly, so as one
// segment a program is 3% smaller. The format is in "Binary Format: Modules" of
// the WebAssembly specification.
const (
	wasmHeader  = 8 // bytes
	dataSection = 11
	i32Const    = 0x41
	endOfConst  = 0x0b
)

var errWasm = errors.New("the compiled program is not in the expected form")

// joinData returns a WebAssembly module with all its data in one segment.
func joinData(module []byte) ([]byte, error) {
	in := wasmReader{rest: module}
	in.bytes(wasmHeader)
	for len(in.rest) > 0 {
		before := module[:len(module)-len(in.rest)]
		id := in.number()
		section := in.bytes(in.number())
		if id != dataSection {
			continue
		}
		memory, err := readData(section)
		if err != nil {
			return nil, err
		}
		oneSegmentAtZero := []byte{1, 0, i32Const, 0, endOfConst}
		return slices.Concat(before, []byte{dataSection}, sized(append(oneSegmentAtZero, sized(memory)...)), in.rest), nil
	}
	return nil, errWasm
}

// readData returns the memory that a data section describes.
func readData(section []byte) (memory []byte, err error) {
	in := wasmReader{rest: section}
	for range in.number() {
		// The address is signed but never negative, so it reads as any other number.
		active, opcode, address, end := in.number() == 0, in.number(), in.number(), in.number()
		data := in.bytes(in.number())
		if !active || opcode != i32Const || end != endOfConst {
			return nil, errWasm
		}
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	if in.short {
		return nil, errWasm
	}
	return memory, nil
}

func sized(content []byte) []byte {
	return append(binary.AppendUvarint(nil, uint64(len(content))), content...)
}

type wasmReader struct {
	rest  []byte
	short bool // something was read past the end
}

func (r *wasmReader) number() int {
	value, n := binary.Uvarint(r.rest)
	r.bytes(max(n, 1))
	return int(value)
}

func (r *wasmReader) bytes(n int) (taken []byte) {
	if n > len(r.rest) {
		r.rest, r.short = nil, true
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}
