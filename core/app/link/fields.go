package link

import "math"

// Fields is a JSON object. Anyone can write a link, so each getter gives the
// zero value for a key that is absent or of another type.
type Fields map[string]any

// Text returns a string.
func (f Fields) Text(key string) string { return as[string](f[key]) }

// Flag returns a boolean.
func (f Fields) Flag(key string) bool { return as[bool](f[key]) }

// Number returns a number. One too large to be exact counts as absent.
func (f Fields) Number(key string) float64 { return number(f[key]) }

// Object returns a nested object.
func (f Fields) Object(key string) Fields { return as[map[string]any](f[key]) }

// Set stores a value, unless it is a zero, which need not be written.
func (f Fields) Set(key string, value any) {
	switch value {
	case "", false, 0, 0.0:
	default:
		f[key] = value
	}
}

func as[T any](value any) T {
	typed, _ := value.(T)
	return typed
}

func number(value any) float64 {
	if n := as[float64](value); math.Abs(n) < 1<<53 {
		return n
	}
	return 0
}

// Neighbouring cells differ by one of four numbers, so a walk is stored as differences, which pack well.

func differences(walk []int32) []int32 {
	steps, previous := make([]int32, len(walk)), int32(0)
	for i, at := range walk {
		steps[i], previous = at-previous, at
	}
	return steps
}

func sums(steps any) (walk []int32) {
	at := int32(0)
	for _, step := range as[[]any](steps) {
		at += int32(number(step))
		walk = append(walk, at)
	}
	return walk
}

// rounded keeps a link short: nothing on the picture needs more than thousandths.
func rounded(n float64) float64 { return math.Round(n*1000) / 1000 }
