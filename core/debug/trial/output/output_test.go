package output

import (
	"fmt"
	"strings"
	"testing"

	"daytwelve/core"
	"daytwelve/core/words"
)

var rights = [][2]int{{339, 332}, {27, 26}, {40, 35}, {3510, 122880}, {44, 38}, {31, 29}}

// fill writes an output. {1} and {2} are the answers, {1+} and {2+} are one too
// many, {2,} has separators, {n} is some other number and {log} is many.
// {starts} is a line for each of part 2's starts, of which S is often the last.
func fill(format string, right [2]int) string {
	var log strings.Builder
	for i := range right[0] {
		fmt.Fprintln(&log, i*7%50)
	}
	starts := strings.Repeat(fmt.Sprintln("steps:", right[0]+2), right[0]%3) + fmt.Sprintln("steps:", right[0])
	if right[0]%4 == 0 {
		starts += fmt.Sprintln("steps:", right[0]+1)
	}
	return strings.NewReplacer(
		"{starts}", starts,
		"{1}", fmt.Sprint(right[0]), "{2}", fmt.Sprint(right[1]), "{1+}", fmt.Sprint(right[0]+1), "{2+}", fmt.Sprint(right[1]+1),
		"{2,}", words.Grouped(right[1]), "{n}", fmt.Sprint(right[0]*3+5), "{log}", log.String(),
	).Replace(format)
}

func answersOf(right [2]int) [2]core.Answer {
	return [2]core.Answer{core.Answer(fmt.Sprint(right[0])), core.Answer(fmt.Sprint(right[1]))}
}

// The want has a letter for each part: right, wrong, wrong by a guess, or not printed.
func TestLearn(t *testing.T) {
	for format, want := range map[string]string{
		"{1}\n{2}\n":                "rr",
		"{1},{2}":                   "rr",
		"({1}, {2})":                "rr",
		"{ part1: {1}, p2: {2} }":   "rr",
		"Part 1 and 2: {1} {2}":     "rr",
		"Part 1: {1}\nPart 1: {2}":  "rr",
		"a) {1}.0\nb) {2,} paths":   "rr",
		"np.int64({1})\nSome({2})":  "rr",
		"\x1b[32m{1}\x1b[0m\r\n{2}": "rr",
		"[2] 00{2}\n[1] 00{1}":      "rr",
		"{log}{1}\n{2}\n":           "rr",
		"Part 1 (example): 31\nPart 1: {1} ({n}ms)\nPart 2 (example): 29\nPart 2: {2}": "rr",
		"{log}Part 1: {1}\n{log}Part 2: {2}\n{log}":                                    "rr",

		"{1}\nNone\n":                   "r-",
		"Visited: {n}\nSteps: {1}":      "r-",
		"{1}\nexplored {n} nodes":       "r-",
		"{1}\nElapsed: {n}\n0.0{n}":     "r-",
		"{log}{2}\n":                    "-r",
		"{starts}answer: {1}":           "r-",
		"{starts}best: {2}":             "-r",
		"{starts}fewest steps: {2+}":    "-g",
		"(({n}, 0), {2})":               "-r",
		"start,A,end\nno digits at all": "--",

		"Part 1: {1}\nPart 2: {2+}":               "rw",
		"--- Part One ---\n{1+}\nPart Two\n{2}":   "wr",
		"Part 1: {2}\nPart 2: {1}":                "ww",
		"[2] {2+}\n[1] {1}":                       "rw",
		"[1] {2}":                                 "-r",
		"Part 1: None\nPart 2: inf":               "ww",
		"Part 1 took {n} ms\nPart 1: {1+}":        "w-",
		"{1}\n{2+}\n":                             "rg",
		"{1+}\n{2+}\n":                            "gg",
		"41 rows, {n} cells\nShortest path: {1+}": "g-",
	} {
		var lessons []Lesson
		for _, right := range rights {
			lessons = append(lessons, Lesson{Printed: Read(fill(format, right)), Right: answersOf(right)})
		}
		layout, got := Learn(lessons, 0), ""
		next := [2]int{1234, 56789}
		for i, answer := range answersOf(next) {
			switch _, right := layout.Answer(Read(fill(format, next)), i+1, answer); {
			case !layout.Prints(i + 1):
				got += "-"
			case right:
				got += "r"
			case layout[i].Guessed:
				got += "g"
			default:
				got += "w"
			}
		}
		if got != want {
			t.Errorf("%q is read as %s, want %s", format, got, want)
		}
	}
}

func FuzzLearn(f *testing.F) {
	f.Add("Part 1: 31\n29,000 -1 1e+17", "None\n\xff 3.5ms (1, 2)")
	f.Fuzz(func(t *testing.T, a, b string) {
		lessons := []Lesson{{Read(a), answersOf(rights[5]), b}, {Read(b), answersOf(rights[1]), a}, {Read(b + "\n" + a), answersOf(rights[2]), a}}
		for only := range 3 {
			layout := Learn(lessons, only)
			for part := 1; part <= 2; part++ {
				if !layout.Prints(part) {
					continue
				}
				if only == 3-part || layout.Where(lessons[0].Printed, part) == "" {
					t.Errorf("part %d of %q and %q", part, a, b)
				}
			}
		}
	})
}
