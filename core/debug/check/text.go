package check

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"daytwelve/core/input"
)

// contentLines returns the lines of printed work, without colours, code fences
// and blank lines. Unlike an input, it may have lines that start with #.
func contentLines(text []byte) (lines []string) {
	for line := range strings.FieldsFuncSeq(withoutColours(string(text)), func(r rune) bool { return r == '\n' || r == '\r' }) {
		if trimmed := strings.TrimSpace(line); trimmed != "" && !strings.HasPrefix(trimmed, "```") {
			lines = append(lines, line)
		}
	}
	return lines
}

func withoutColours(text string) string {
	var plain strings.Builder
	for {
		before, code, found := strings.Cut(text, "\x1b[")
		plain.WriteString(before)
		if !found {
			return plain.String()
		}
		text = strings.TrimPrefix(strings.TrimLeft(code, "0123456789;"), "m")
	}
}

// A value is a number, or a word that programs print for no number.
type value struct {
	n    int
	none bool
}

var noneWords = []string{"inf", "infinity", "none", "null", "nil", "nan", "undefined", "max", "∞"}

// A field is a run of letters and digits, with any sign or decimal part.
type field struct {
	text  string
	after string // what stands between it and the next
}

func fieldsOf(line string) (fields []field) {
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '∞' }
	for at := strings.IndexFunc(line, inWord); at >= 0; {
		if at > 0 && line[at-1] == '-' && (at == 1 && len(fields) == 0 || at > 1 && line[at-2] != '<' && line[at-2] != '-') {
			at--
		}
		length := 1 + runLength(line[at+1:], func(r rune) bool { return inWord(r) || r == unicode.ReplacementChar })
		for _, more := range []string{".0", "e+"} {
			if strings.HasPrefix(line[at+length-oneIf(more == "e+"):], more) && isDigit(line[at]) {
				length += 1 + runLength(line[at+length+1:], inWord)
			}
		}
		f := field{text: line[at : at+length]}
		line = line[at+length:]
		at = strings.IndexFunc(line, inWord)
		f.after = line[:len(line)*oneIf(at < 0)+max(at, 0)]
		fields = append(fields, f)
	}
	return fields
}

func runLength(text string, in func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, in))
}

func isDigit(c byte) bool { return c-'0' < 10 }

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// value reads a field as a whole number. One that is too large for a distance is none.
func (f field) value() (value, bool) {
	digits := strings.TrimPrefix(f.text, "-")
	if digits == "" || !isDigit(digits[0]) {
		return value{none: true}, slices.Contains(noneWords, strings.ToLower(digits))
	}
	n, err := strconv.ParseFloat(strings.TrimRight(f.text, "nLj"), 64)
	if err != nil || n > input.MaxCells || n < -input.MaxCells {
		return value{none: true}, err == nil
	}
	return value{n: int(n)}, true
}

// valuesOf returns the values on a line, and whether it has any other word.
func valuesOf(line string) (values []value, worded bool) {
	for _, f := range fieldsOf(line) {
		if v, ok := f.value(); ok {
			values = append(values, v)
		} else {
			worded = true
		}
	}
	return values, worded
}

// isRemark reports whether a line is what programs print around their work: an
// answer, a time or a heading.
func isRemark(line string) bool {
	values, worded := valuesOf(line)
	if !worded {
		return false
	}
	first := strings.ToLower(fieldsOf(line)[0].text)
	known := slices.ContainsFunc(remarks, func(word string) bool { return strings.HasPrefix(first, word) })
	return known && len(values) <= 4 && !strings.ContainsAny(line, "[{") || len(values) == 0 && strings.HasSuffix(strings.TrimSpace(line), ":")
}

var remarks = []string{
	"part", "answer", "result", "solution", "total", "time", "took", "elapsed", "runtime", "length", "steps", "found",
	"shortest", "fewest", "day", "done", "finished", "count", "number", "there",
}

// withoutLabel drops the likes of "Part 1 path:" and "dist =" from the start of a line.
func withoutLabel(line string) string {
	end := strings.IndexAny(line, ":=")
	if end < 0 || strings.ContainsAny(line[:end], "([{,\"'") || len(strings.TrimSpace(line[:end])) < 3 {
		return line
	}
	if !unicode.IsLetter(rune(strings.TrimSpace(line)[0])) || slices.Contains([]string{"row", "col"}, strings.ToLower(strings.TrimSpace(line[:end]))) {
		return line
	}
	return line[end+1:]
}
