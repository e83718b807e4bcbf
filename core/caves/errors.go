package caves

import (
	"bytes"
	"fmt"

	"daytwelve/core/input"
)

// oddLine says why the line at text[offset] is not a passage.
func oddLine(text []byte, offset int) error {
	in := input.Scanner{Text: text, Pos: offset}
	line := in.Rest()
	blame := func(format string, args ...any) error { return input.ErrorAt(text, in.Pos, format, args...) }
	here := func() string { return input.Character(text[in.Pos:]) }

	if name, _ := readName(&in); len(name) == 0 {
		if readDash(&in) {
			return input.ErrorAt(text, offset, "this passage has no cave before its hyphen")
		}
		return blame("%s cannot start a passage; write one a line, like start-A", here())
	}
	afterName := in.Pos
	if !readDash(&in) {
		switch words := len(bytes.Fields(line)); {
		case in.AtLineEnd():
			return blame("%s is half a passage; write two caves and a hyphen, like start-A", input.Quote(line))
		case words > 2 && InName(rune(text[in.Pos])) && !bytes.ContainsAny(line, input.Dashes):
			return input.ErrorAt(text, offset, "%s is not a passage; remove it, or start it with # if it is a title", input.Quote(line))
		}
		if InName(rune(text[in.Pos])) {
			in.Pos = afterName
		}
		return blame("expected a hyphen between two caves, like start-A, but found %s", here())
	}
	name, _ := readName(&in)
	if in.AtLineEnd() && len(name) == 0 {
		return blame("this passage has no cave after its hyphen")
	}
	return blame("%s does not belong here; a line is one passage, like start-A", here())
}

// checkTerminals wants start and end present, and not also a big cave's name.
func (s *System) checkTerminals(text []byte) error {
	for cave, name := range terminals {
		spelled, shouted := s.spelled[cave], s.shouted[cave]
		if spelled == nowhere && shouted == nowhere {
			return &input.Error{Message: fmt.Sprintf("no passage has a cave called %s", name)}
		}
		if spelled != nowhere && shouted != nowhere {
			return input.ErrorAt(text, shouted, "%s beside %s is ambiguous: it could be the same cave or a big one; rename one of them",
				text[shouted:][:len(name)], text[spelled:][:len(name)])
		}
	}
	return nil
}
