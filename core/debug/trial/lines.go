package trial

import (
	"bytes"
	"slices"
	"strings"
)

// Lines says how the lines of an input end. Many programs can read only one kind.
type Lines struct{ CRLF, NoLast bool }

// LinesOf returns the Lines of a text.
func LinesOf(text []byte) Lines {
	return Lines{CRLF: bytes.Contains(text, []byte("\r\n")), NoLast: !bytes.HasSuffix(text, []byte("\n"))}
}

func (l Lines) write(text string) string {
	if l.NoLast {
		text = strings.TrimSuffix(text, "\n")
	}
	if l.CRLF {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text
}

func (l Lines) String() string {
	ends, last := `\n`, "including"
	if l.CRLF {
		ends = `\r\n`
	}
	if l.NoLast {
		last = "but not"
	}
	return "lines that end in " + ends + ", " + last + " the last"
}

// cureByLines looks for other line ends with which a failing input is passed.
func (t *trial) cureByLines(failing *result) (Lines, bool) {
	if failing.Ending == Hung || failing.Took > t.Patience/2 {
		return Lines{}, false
	}
	was := t.Lines
	defer func() { t.Lines = was }()
	others := []Lines{{was.CRLF, !was.NoLast}, {!was.CRLF, was.NoLast}, {!was.CRLF, !was.NoLast}}
	if !was.CRLF && slices.ContainsFunc(t.tried, t.isSolved) {
		others = others[:1] // it can read these; a \r at the end of each row would only wall in a bug
	}
	for _, lines := range others {
		t.Lines = lines
		// One input may pass by luck, as when its last line is lost and another mistake makes up for that.
		if t.isSolved(t.execute(failing.Input, t.Patience)) && t.isSolved(t.execute(t.surveyed[len(t.surveyed)-1].Input, t.Patience)) {
			return lines, true
		}
	}
	return Lines{}, false
}

// isSolved needs no layout, which a program that fails on every input has not shown.
func (t *trial) isSolved(r *result) bool {
	if t.layout.Prints(1) || t.layout.Prints(2) {
		return t.judge(r) == fault{} && (t.isRight(r, 1) || t.isRight(r, 2))
	}
	return r.Ending == Finished && !r.printed.FoundNothing()
}
