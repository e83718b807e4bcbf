package mistakes

import (
	"errors"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"daytwelve/core"
)

// ErrUnreadable rejects a typed answer that means nothing.
var ErrUnreadable = errors.New(`that is not an answer: give a whole number, or words such as "no route" or "never finishes"`)

// What a program may do instead of answering.
const (
	Hung       = "never finishes"
	Overflowed = "stack overflow"
	Crashed    = "crashes"
)

// What programs print when they find nothing, or infinitely much.
var (
	nothing = []string{
		"no route", "no path", "no paths", "no route found", "no path found", "no solution", "not found", "none",
		"nothing", "null", "nil", "<nil>", "undefined", "unreachable", "impossible", "nan", "false",
	}
	endless = []string{"inf", "+inf", "infinite", "infinity", "∞"}
)

// symptoms holds words that occur in how people, and runtimes, report each.
var symptoms = []struct {
	symptom core.Answer
	words   []string
}{
	{Overflowed, []string{"recursion", "stack", "segmentation fault", "segfault"}},
	{Hung, []string{"never", "forever", "for ever", "hang", "hung", "loop", "timeout", "time out", "timed out", "times out", "slow", "stuck", "freez", "finish", "memory", "killed"}},
	{Crashed, []string{"crash", "error", "exception", "panic", "out of range", "out of bounds"}},
}

// A typed is an answer as someone gave it. Just one of its fields is set.
type typed struct {
	numbers          []*big.Int // two, if a point may be decimal or may set off thousands
	nothing, endless bool
	symptom          core.Answer
}

// A reading is what a typed answer can mean on one input, the most literal first.
type reading struct {
	meanings []core.Answer
	fallback core.Answer // if not empty, what it means if no mistake gives the others
	note     string      // says so, if it is not taken literally
}

func (t typed) literally() (r reading) {
	for _, n := range t.numbers {
		r.meanings = append(r.meanings, core.Answer(n.String()))
	}
	if t.symptom != "" {
		r.meanings = append(r.meanings, t.symptom)
	}
	return r
}

// means reports whether the answer could stand for a result.
func (r reading) means(result core.Answer) bool {
	return slices.Contains(r.meanings, result) || r.fallback != "" && result == r.fallback
}

func readAnswer(answer string) (typed, error) {
	whole := strings.Join(strings.Fields(strings.ToLower(answer)), " ")
	text := whole[strings.LastIndexAny(whole, ":=")+1:] // after a label such as "Part 1:"
	text = unwrapValue(strings.TrimRight(text, ".!"))
	t := typed{numbers: readNumber(text), nothing: slices.Contains(nothing, text), endless: slices.Contains(endless, text)}
	failed := strings.Contains(whole, "error") || strings.Contains(whole, "exception")
	if !failed && (t.numbers != nil || t.nothing || t.endless) {
		return t, nil
	}
	for _, s := range symptoms {
		if slices.ContainsFunc(s.words, func(word string) bool { return strings.Contains(whole, word) }) {
			return typed{symptom: s.symptom}, nil
		}
	}
	if numbers := numberInSentence(whole); numbers != nil {
		return typed{numbers: numbers}, nil
	}
	return typed{}, ErrUnreadable
}

var (
	heading = regexp.MustCompile(`\b(?:part|day) ?\d+`)
	numeral = regexp.MustCompile(`\S*\d\S*`)
)

// numberInSentence reads the likes of "There are 29,446 paths", which have only one number.
func numberInSentence(text string) []*big.Int {
	found := numeral.FindAllString(heading.ReplaceAllString(text, ""), 2)
	if len(found) != 1 {
		return nil
	}
	return readNumber(strings.TrimRight(found[0], ".,!"))
}

// unwrapValue takes off quotes and the likes of Ok(...), np.int64(...), [...] and Just.
func unwrapValue(text string) string {
	text = strings.Trim(text, " \"'`")
	if open := strings.LastIndexAny(text, "(["); open >= 0 && !strings.Contains(text[:open], " ") && strings.ContainsAny(text[len(text)-1:], ")]") {
		text = strings.Trim(text[open+1:], " \"'`)],")
	}
	for _, word := range []string{"just ", "some ", "right "} {
		text = strings.TrimPrefix(text, word)
	}
	return text
}

// readNumber accepts 180612, 180,612, 180 612, 180612.0, 180612n, 1e17 and "180612 paths".
func readNumber(text string) (numbers []*big.Int) {
	text = strings.Replace(text, "−", "-", 1)
	for _, suffix := range []string{" steps", " paths", "usize", "u64", "i64", "u32", "i32", "n", "l"} {
		text = strings.TrimSuffix(text, suffix)
	}
	if whole, fraction, ok := strings.Cut(text, "."); ok && strings.Trim(fraction, "0") == "" {
		numbers = appendGrouped(numbers, whole)
	}
	if digits, power, ok := strings.Cut(strings.Replace(text, "10^", "1e", 1), "e"); ok && len(power) <= 4 && !strings.ContainsAny(digits, "x/") {
		if r, ok := new(big.Rat).SetString(digits + "e" + power); ok && r.IsInt() {
			return append(numbers, r.Num())
		}
	}
	return appendGrouped(numbers, text)
}

func appendGrouped(numbers []*big.Int, text string) []*big.Int {
	groups := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",._'’ ", r) })
	for i, group := range groups {
		if i > 0 && len(group) != 3 {
			return numbers
		}
	}
	if n, ok := number(core.Answer(strings.Join(groups, ""))); ok {
		return append(numbers, n)
	}
	return numbers
}
