// Package output finds a program's answers among all else that it prints: labels,
// timings, grids, the example's answers. It is the app's own, and may change.
//
// One output cannot settle that, since the answers in it may be wrong. Several
// can: [Learn] looks for the places that keep up with the right answers.
package output

import (
	"regexp"
	"strings"

	"daytwelve/core"
)

// A value is a number, or a word for "no route", and the text before it.
type value struct {
	text    string      // as printed
	answer  core.Answer // digits, or core.NoRoute
	label   string      // since the last value on its line
	part    int         // the part that its line or heading names, or 0
	timing  bool
	crowded bool // one of many on its line
}

const (
	namedPart = `(?:part|task|star|puzzle|problem|level|teil|partie|parte|deel)[ _#-]*(?:0?[12]|one|two|ii|i|a|b)\b|\bp(?:t\.? ?)?[12]\b|(?:answer|solution|result|ans|res)[ _#]*[12] ?[:=]|\b(?:first|second|silver|gold)(?: part| star| answer| ?:)|^\W*(?:12[.-]?)?[12ab][:)] `
	otherText = `\b202[12]\W+(?:day\W*)?12\b|(?:day|year|aoc|of code)[ _-]*\d+|[a-z_]+\d+\w*|^\[[12]\] |\d{4}-\d\d-\d\d[ t][\d:]{8}(?:[.,]\d+)?`
	noRoute   = `\b(?:no (?:valid |possible )?(?:route|path|solution|way)s?|not found|none|null|nil|undefined|nan|inf|infinity|unreachable|impossible)\b`
	number    = `-?\d+(?:\.\d+)?(?:e[+-]?\d+)?`
	grouped   = `\d{1,3}(?:[,_]\d{3})+\b|`
)

var (
	// Whether 339,332 is one number or two is learnt as well, so there is a scanner for each.
	scanners = [2]*regexp.Regexp{scanner(number), scanner(grouped + number)}

	colours    = regexp.MustCompile(`\x1b\[[0-9;?]*[a-zA-Z]`)
	bracketed  = regexp.MustCompile(`^\[([12])\] `)
	padding    = regexp.MustCompile(`^(-?)0+(\d)`)
	secondPart = regexp.MustCompile(`(?:2|two|ii|b)\W*$|second|gold`)
	timeUnit   = regexp.MustCompile(`^ ?(?:[mnuµμ]?s|(?:milli|micro|nano)?sec(?:ond)?s?|millis)\b|^:\d\d`)
	timeLabel  = regexp.MustCompile(`(?:\btime|runtime|elapsed|duration)\W*(?:taken|\(\w+\))?\W*$`)
)

func scanner(numbers string) *regexp.Regexp {
	return regexp.MustCompile("(" + namedPart + ")|" + otherText + "|(" + noRoute + ")|(" + numbers + ")")
}

// Plain returns a text without the codes that colour a terminal.
func Plain(text string) string { return colours.ReplaceAllString(text, "") }

// Only so much of each end of an output, and of each end of a line, is read.
const (
	endLines = 60
	endBytes = 160
)

// scan returns the values of an output in order.
func scan(text string, scanner *regexp.Regexp) (values []value) {
	lines := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
	if strings.Contains("\n"+text, "\n[2] ") { // R puts [1] before anything, so that alone names no part
		for i, line := range lines {
			lines[i] = bracketed.ReplaceAllString(line, "part $1: ")
		}
	}
	heading := 0
	for i, line := range lines {
		if i >= endLines && i < len(lines)-endLines && !mayBeAnswer(line) {
			continue
		}
		if len(line) > 2*endBytes {
			line = line[:endBytes] + " … " + line[len(line)-endBytes:]
		}
		found, part := scanLine(Plain(line), scanner, heading)
		values = append(values, found...)
		heading = part
		if found != nil {
			heading = 0
		}
	}
	return values
}

// mayBeAnswer picks, from the middle of a long output, a part 1 that lies between two floods.
func mayBeAnswer(line string) bool {
	if len(line) > endBytes {
		return false
	}
	line = strings.ToLower(line)
	return strings.Contains(line, "part") || strings.Contains(line, "answer") || strings.Trim(line, "0123456789") == ""
}

// scanLine returns the values of a line, and the part that was named last.
func scanLine(line string, scanner *regexp.Regexp, part int) ([]value, int) {
	var values []value
	lower, from := strings.Map(lowerASCII, line), 0
	if len(lower) != len(line) {
		line = lower // it was not UTF-8
	}
	for _, at := range scanner.FindAllStringSubmatchIndex(lower, -1) {
		text, named, word, digits := lower[at[0]:at[1]], at[2] >= 0, at[4] >= 0, at[6] >= 0
		if named {
			part = 1
			if secondPart.MatchString(text) {
				part = 2
			}
		}
		if !word && !digits {
			continue
		}
		v := value{text: line[at[0]:at[1]], answer: core.NoRoute, label: strings.Join(strings.Fields(line[from:at[0]]), " "), part: part}
		if digits {
			whole, fraction, _ := strings.Cut(strings.NewReplacer(",", "", "_", "").Replace(text), ".")
			v.answer = core.Answer(padding.ReplaceAllString(whole, "$1$2"))
			v.timing = timeUnit.MatchString(lower[at[1]:]) || timeLabel.MatchString(lower[from:at[0]])
			if strings.Trim(fraction, "0") != "" {
				v.answer = core.Answer(text)
				v.timing = v.timing || !strings.Contains(text, "e+")
			}
		}
		values, from = append(values, v), at[1]
	}
	for i := range values {
		values[i].crowded = len(values) > 4
	}
	return values, part
}

func lowerASCII(r rune) rune {
	if r >= 'A' && r <= 'Z' {
		return r + 'a' - 'A'
	}
	return r
}

// isBlank reports whether a value is what a search starts with, and so what it gives when it finds nothing.
func (v value) isBlank() bool {
	digits := string(v.answer)
	return v.answer == core.NoRoute || len(digits) >= 9 || digits[0] == '-' ||
		strings.Trim(digits, "9") == "" || strings.TrimRight(digits, "0") == "1" || digits == "0"
}
