package input_test

import (
	"bytes"
	"testing"

	"daytwelve/core/input"
)

func TestSmallLettersStopsAtEveryOtherByte(t *testing.T) {
	for b := range 256 {
		for at := range 40 {
			text := bytes.Repeat([]byte("az"), 20)
			text[at] = byte(b)
			want := at
			if 'a' <= b && b <= 'z' {
				want = len(text)
			}
			if got := input.SmallLetters(text); got != want {
				t.Fatalf("SmallLetters(%q) = %d, want %d", text, got, want)
			}
		}
	}
}
