package core

import (
	"bytes"
	"slices"
	"strings"

	"daytwelve/core/caves"
	"daytwelve/core/input"
)

// ErrBinary rejects an input that is not text.
var ErrBinary = input.ErrBinary

var errNeither = &input.Error{Message: "this is not an input of either puzzle: expected rows of letters with an S and an E, or lines like start-A"}

// guess is right for every valid input: only a row of a map is all letters.
func guess(text []byte) Kind {
	s := input.Scanner{Text: text}
	s.NextLine()
	s.Pos += input.SmallLetters(text[s.Pos:])
	for s.Pos < len(text) && text[s.Pos]|0x20-'a' < 26 {
		s.Pos++
	}
	if s.AtLineEnd() {
		return Hill
	}
	return Caves
}

// A vote counts what the first lines of a faulty text look like.
type vote struct {
	lines    int
	dashed   int  // two names and a dash
	paired   int  // two names and anything else
	rows     int  // nearly all letters, or letters one by one
	terminal bool // start or end is named
	marked   bool // a row has an S or an E
	widths   map[int]int
}

// recognise says which puzzle a faulty text was meant to be, or returns "" if
// it cannot tell. The first line may be the odd one, so the first hundred vote.
func recognise(text []byte) Kind {
	v := vote{widths: map[int]int{}}
	for _, line := range input.Lines(text) {
		v.add(line)
		if v.lines == 100 {
			break
		}
	}
	alike := 0
	for _, rows := range v.widths {
		alike = max(alike, rows)
	}
	switch {
	case v.terminal && 2*(v.dashed+v.paired) >= v.lines, v.dashed > v.rows && 2*v.dashed > v.lines:
		return Caves
	case 2*v.rows >= v.lines && (v.marked && v.lines < 4 || alike > 1 && 2*alike > v.lines) && !v.terminal:
		return Hill
	}
	return ""
}

func (v *vote) add(line []byte) {
	sample := string(line[:min(len(line), 200)])
	names := strings.FieldsFunc(sample, func(r rune) bool { return !caves.InName(r) })
	letters, words := 0, 0 // words are names that are not numbers
	for _, name := range names {
		if strings.Trim(name, "0123456789") != "" {
			letters, words = letters+len(name), words+1
		}
	}
	terminal := slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, "start") || strings.EqualFold(name, "end") })
	dashed, spaces := strings.ContainsAny(sample, input.Dashes), strings.Count(sample, " ")

	v.lines++
	v.terminal = v.terminal || terminal && len(names) <= 3
	switch {
	case dashed && (words > 0 && len(names) <= 2 || terminal && spaces == 0):
		v.dashed++
	case terminal && len(names) == 1, words == 2 && len(names) == 2 && (terminal || len(sample) < 8):
		v.paired++
	case words > 2 && letters == words, spaces < 2 && len(names) < 4 && 4*letters >= 3*len(sample):
		v.rows++
		v.widths[len(line)]++
		v.marked = v.marked || bytes.ContainsAny(line, "SE")
	}
}
