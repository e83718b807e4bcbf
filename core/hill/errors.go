package hill

import (
	"bytes"
	"unicode/utf8"

	"daytwelve/core/input"
	"daytwelve/core/words"
)

var errTooManyCells = &input.Error{Message: "the map is over the limit of 16,777,216 cells"}

func (m *Map) missingMark() error {
	switch noStart, noEnd := len(m.Starts) == 0, len(m.Ends) == 0; {
	case noStart && noEnd:
		return &input.Error{Message: "the map has no S to start from and no E to reach"}
	case noStart:
		return &input.Error{Message: "the map has no S to start from"}
	case noEnd:
		return &input.Error{Message: "the map has no E to reach"}
	}
	return nil
}

func isStray(r rune) bool { return (r < Lowest || r > Highest) && r != 'S' && r != 'E' }

// twoMaps blames the second S of a text whose rows have several S and several E.
func twoMaps(text []byte) error {
	var starts []int
	ends := 0
	for offset, line := range input.Lines(text) {
		if !bytes.ContainsAny(line, "SE") || bytes.ContainsFunc(line, isStray) {
			continue
		}
		ends += bytes.Count(line, []byte("E"))
		for x, letter := range line {
			if letter == 'S' && len(starts) < 2 {
				starts = append(starts, offset+x)
			}
		}
	}
	if len(starts) < 2 || ends < 2 {
		return nil
	}
	return input.ErrorAt(text, starts[1], "this is a second S, and there is a second E: these look like two maps; keep one, or leave only one S or only one E")
}

// oddLine finds the line that keeps text from being a map. The width that most
// rows have is taken as right, so that a short first row is itself blamed.
func oddLine(text []byte) error {
	if err := twoMaps(text); err != nil {
		return err
	}
	width := commonestWidth(text)
	first := true
	for offset, line := range input.Lines(text) {
		stray := bytes.IndexFunc(line, isStray)
		switch {
		case stray >= 0 && len(line) == width && inCapitals(line):
			return input.ErrorAt(text, offset+stray, "the map is in capitals; heights are a to z, and only S and E are capitals")
		case stray >= 0 && first && bytes.IndexByte(line, ' ') > 1 && len(line) != width:
			return input.ErrorAt(text, offset, "%s is not a row of the map; remove it, or start it with # if it is a title", input.Quote(line))
		case stray >= 0:
			return input.ErrorAt(text, offset+stray, "%s is not a height; a map has only a to z, S and E", input.Character(line[stray:]))
		case len(line) != width:
			return input.ErrorAt(text, offset+min(len(line), width), "this row has %s, but the map is %d wide", words.Plural(len(line), "cell"), width)
		}
		first = false
	}
	return &input.Error{Message: "the map is not a rectangle of letters"}
}

func commonestWidth(text []byte) int {
	rows, best := map[int]int{}, 0
	for _, line := range input.Lines(text) {
		if utf8.RuneCount(line) != len(line) {
			continue // its length in bytes is not its width
		}
		rows[len(line)]++
		if n := rows[len(line)]; n > rows[best] || n == rows[best] && len(line) > best {
			best = len(line)
		}
	}
	return best
}

func inCapitals(line []byte) bool {
	return len(line) > 1 && !bytes.ContainsFunc(line, func(r rune) bool { return r < 'A' || r > 'Z' })
}
