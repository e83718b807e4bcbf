package check

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"daytwelve/core/caves"
	"daytwelve/core/caves/paths"
	"daytwelve/core/input"
	"daytwelve/core/words"
	"daytwelve/core/work"
)

// mostShown bounds the details of each kind.
const mostShown = 8

// Paths checks a list of paths, one a line, for a part with total paths, or
// with infinitely many if that is nil. With discreet, it does not say how many
// are missing.
func Paths(s *caves.System, part int, total *big.Int, text []byte, discreet bool, watch work.Watch) (Report, error) {
	var r Report
	var lines, illegal, repeated, lineNumber, counted int
	note := func(count *int, detail string, walk []int32, step int) {
		if *count++; *count <= mostShown {
			r.Details = append(r.Details, detail)
		}
		if r.Walk == nil && len(walk) > 0 {
			r.Walk, r.Step, r.Number = walk, walk[max(step-1, 0):step+1], step
		}
	}

	judge, firstLine := paths.NewJudge(s, part), map[string]int{}
	for offset, line := range input.Lines(text) {
		lineNumber, counted = lineNumber+input.LineBreaks(text[counted:offset]), offset
		where := fmt.Sprintf("Line %d ", lineNumber+1)
		if lines++; lines%4096 == 0 {
			if err := watch.Report(float64(offset) / float64(len(text))); err != nil {
				return Report{}, err
			}
		}
		path, unknown := readPath(s, string(line))
		if unknown != "" {
			note(&illegal, where+"is illegal: there is no cave "+input.Quote([]byte(unknown))+".", nil, 0)
		} else if fault, at := judge.Check(path); fault != paths.NoFault {
			note(&illegal, where+"is illegal: "+describeFault(s, fault, path, at), path, at)
		} else if key := s.Format(path); firstLine[key] != 0 {
			note(&repeated, fmt.Sprintf("%srepeats line %d: %s", where, firstLine[key], key), path, 0)
		} else {
			firstLine[key] = lineNumber + 1
		}
	}
	if lines == 0 {
		return Report{}, errors.New("there are no paths here")
	}
	r.Reading = "Read as " + words.Plural(lines, "path") + ", one a line."

	missing := "infinitely many"
	if total != nil {
		count := new(big.Int).Sub(total, big.NewInt(int64(len(firstLine))))
		r.Right = illegal+repeated == 0 && count.Sign() == 0
		if missing = words.Grouped(count); discreet && count.Sign() > 0 {
			missing = "some"
		}
		shown := 0
		for path := range paths.All(s, part) {
			if shown == mostShown || count.Cmp(big.NewInt(int64(shown))) == 0 {
				break
			}
			if key := s.Format(path); firstLine[key] == 0 {
				note(&shown, "Missing: "+key, slices.Clone(path), 0)
			}
		}
	}
	if r.Verdict = fmt.Sprintf("%d illegal, %d repeated, %s missing.", illegal, repeated, missing); r.Right {
		r.Verdict = "Every path is legal, none is repeated and none is missing."
	}
	return r, nil
}

// readPath takes names with anything between them. It returns the first name
// that the system lacks, if any.
func readPath(s *caves.System, line string) (path []int32, unknown string) {
	for name := range strings.FieldsFuncSeq(line, func(r rune) bool { return !caves.InName(r) }) {
		cave, ok := s.Find(name)
		if ok {
			path = append(path, cave)
		} else if path != nil || strings.Trim(name, "0123456789") != "" { // a line may be numbered
			return nil, name
		}
	}
	return path, ""
}

func describeFault(s *caves.System, fault paths.Fault, path []int32, at int) string {
	switch fault {
	case paths.NotFromStart:
		return "it does not begin at start."
	case paths.NoPassage:
		return fmt.Sprintf("step %d needs a passage %s-%s, and there is none.", at, s.Name(path[at-1]), s.Name(path[at]))
	case paths.BackToStart:
		return fmt.Sprintf("step %d goes back to start.", at)
	case paths.PastEnd:
		return fmt.Sprintf("step %d goes on past end.", at)
	case paths.TooManyVisits:
		return fmt.Sprintf("step %d visits %s once too often.", at, s.Name(path[at]))
	}
	return "it stops before end."
}
