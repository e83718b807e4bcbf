// Package input turns saved or pasted bytes into lines of puzzle text, and
// holds the limits and the positioned error that both puzzles share.
package input

import (
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The largest input that is accepted.
const (
	MaxBytes    = 64 << 20
	MaxCells    = 1 << 24
	MaxCaves    = 10_000
	MaxPassages = 100_000
)

// ErrTooLarge refuses an input of more than MaxBytes.
var ErrTooLarge = &Error{Message: "the input is over the limit of 64 MiB"}

// Decode appends raw to dst as UTF-8, honouring a byte order mark.
func Decode(dst, raw []byte) ([]byte, error) {
	if len(raw) > MaxBytes {
		return dst, ErrTooLarge
	}
	text, _, err := transform.Append(unicode.BOMOverride(transform.Nop), dst, raw)
	if err != nil {
		return dst, fmt.Errorf("decoding the input: %w", err)
	}
	return text, nil
}
