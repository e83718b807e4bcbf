package mistakes

import (
	"errors"
	"math/big"
	"slices"
	"strings"

	"daytwelve/core"
)

// ErrUnreadable rejects a typed answer that means nothing.
var ErrUnreadable = errors.New("that is not an answer: give a whole number, or words such as \"no route\"")

// What programs print when they find nothing, or never stop.
var (
	nothing = []string{
		"no route", "no path", "no paths", "no route found", "no path found", "no solution", "not found", "none",
		"nothing", "null", "nil", "undefined", "unreachable", "impossible", "nan", "false",
	}
	endless   = []string{"inf", "+inf", "infinite", "infinity", "∞"}
	sentinels = []string{"-1", "2147483647", "4294967295", "9007199254740991", "9223372036854775807", "18446744073709551615"}
)

// readAnswer returns what a typed answer can mean, the most literal first.
func readAnswer(typed string, kind core.Kind) ([]core.Answer, error) {
	text := strings.Join(strings.Fields(strings.ToLower(typed)), " ")
	if i := strings.LastIndexAny(text, ":="); i >= 0 {
		text = text[i+1:] // after a label such as "Part 1:"
	}
	text = strings.TrimRight(strings.Trim(text, " \"'`"), ".!")
	switch {
	case kind == core.Hill && (slices.Contains(nothing, text) || slices.Contains(endless, text)):
		return []core.Answer{core.NoRoute}, nil
	case slices.Contains(nothing, text):
		return []core.Answer{"0"}, nil
	case slices.Contains(endless, text):
		return []core.Answer{core.Infinite}, nil
	}
	n, ok := readNumber(text)
	switch {
	case !ok:
		return nil, ErrUnreadable
	case kind == core.Hill && slices.Contains(sentinels, n):
		return []core.Answer{core.Answer(n), core.NoRoute}, nil
	}
	return []core.Answer{core.Answer(n)}, nil
}

// readNumber accepts 180612, 180,612, 180 612, 180612.0, Some(180612) and "180612 paths".
func readNumber(text string) (string, bool) {
	text = strings.Replace(strings.TrimPrefix(text, "some("), "−", "-", 1)
	for _, suffix := range []string{")", " steps", " paths", ".0"} {
		text = strings.TrimSuffix(text, suffix)
	}
	groups := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",._'’ ", r) })
	for i, group := range groups {
		if i > 0 && len(group) != 3 {
			return "", false
		}
	}
	n, ok := new(big.Int).SetString(strings.Join(groups, ""), 10)
	return n.String(), ok
}
