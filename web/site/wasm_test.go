package site

import (
	"bytes"
	"slices"
	"testing"
)

func TestJoinData(t *testing.T) {
	header, other := []byte("\x00asm\x01\x00\x00\x00"), []byte{0, 2, 1, 'x'}
	data := func(segments ...byte) []byte {
		return slices.Concat(header, other, []byte{dataSection}, sized(segments), other)
	}
	// Address 64 takes two bytes, as a signed number.
	module := data(2, 0, i32Const, 0xc0, 0, endOfConst, 1, 'b', 0, i32Const, 2, endOfConst, 1, 'a')
	memory := make([]byte, 65)
	memory[2], memory[64] = 'a', 'b'
	want := data(append([]byte{1, 0, i32Const, 0, endOfConst, 65}, memory...)...)
	if got, err := joinData(module); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	for n := range len(module) - len(other) {
		if _, err := joinData(module[:n]); err == nil {
			t.Errorf("the first %d bytes were accepted", n)
		}
	}
}
