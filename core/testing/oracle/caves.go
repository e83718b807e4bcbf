package oracle

import (
	"slices"
	"strings"
)

func isBig(cave string) bool { return cave == strings.ToUpper(cave) }

func exits(text string) map[string][]string {
	next := map[string][]string{}
	for line := range strings.FieldsSeq(text) {
		a, b, _ := strings.Cut(line, "-")
		next[a], next[b] = append(next[a], b), append(next[b], a)
		if a == b {
			next[a] = append(next[a], a)
		}
	}
	for cave := range next {
		next[cave] = slices.Compact(slices.Sorted(slices.Values(next[cave])))
	}
	return next
}

// Paths lists the paths of a part in order, or reports that there are
// infinitely many: that one of them goes from a big cave to a big cave.
func Paths(text string, part int) (paths []string, infinite bool) {
	next := exits(text)
	var walk func(path []string, repeats int, bigToBig bool)
	walk = func(path []string, repeats int, bigToBig bool) {
		here := path[len(path)-1]
		if here == "end" {
			paths, infinite = append(paths, strings.Join(path, ",")), infinite || bigToBig
			return
		}
		for _, cave := range next[here] {
			switch again := !isBig(cave) && slices.Contains(path, cave); {
			case infinite || cave == "start" || again && repeats == 0 || goesInCircles(path, cave):
			case again:
				walk(append(path, cave), repeats-1, bigToBig)
			default:
				walk(append(path, cave), repeats, bigToBig || isBig(here) && isBig(cave))
			}
		}
	}
	walk([]string{"start"}, part-1, false)
	if infinite {
		return nil, true
	}
	return paths, false
}

// goesInCircles stops a third visit to a big cave with only big caves between.
// A second is enough to show that there could be any number.
func goesInCircles(path []string, cave string) bool {
	visits := 0
	for i := len(path) - 1; isBig(path[i]); i-- {
		if path[i] == cave {
			visits++
		}
	}
	return visits >= 2
}
