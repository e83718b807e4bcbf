package learn

import (
	"slices"

	"daytwelve/core/caves/paths"
)

// A deed is what one line does.
type deed uint8

const (
	begins deed = iota
	takes
	goesOn  // the cave is not end, and its state is not in the memo
	arrives // it is end
	recalls // its state is in the memo
	tries
	refusesStart
	refuses
	adds
	calls
	returns
)

// A codeLine is a line of pseudocode, and the deeds that it stands for.
type codeLine struct {
	text  string
	deeds []deed
}

func line(text string, deeds ...deed) codeLine { return codeLine{text, deeds} }

func script(method paths.Method, part int) []codeLine {
	state, first, onward := "cave, seen", "start, {}", "next, seen + next if small"
	loop := []codeLine{
		line("  for each neighbour next of cave:", tries),
		line("    if next is start: skip it", refusesStart),
		line("    if next is in seen: skip it", refuses),
	}
	if part == 2 {
		state, first, onward = state+", twice", first+", false", onward+", twice or again"
		loop = append(loop[:2], line("    again = next is in seen"), line("    if again and twice: skip it", refuses))
	}
	if !method.Recurses() {
		list, age := listOf(method), "oldest"
		if method == paths.Stack {
			age = "newest"
		}
		return slices.Concat([]codeLine{
			line(list+" = [("+first+")]", begins),
			line("while " + list + " is not empty:"),
			line("  "+state+" = take the "+age, takes),
			line("  if cave is end: count it; continue", arrives, goesOn),
		}, loop, []codeLine{line("    add ("+onward+")", adds)})
	}
	tests, last := []codeLine{line("  if cave is end: return 1", arrives, goesOn)}, "  return total"
	if method == paths.Memoised {
		tests = []codeLine{line(tests[0].text, arrives), line("  if state is in memo: return that", recalls, goesOn)}
		last = "  put total in memo, and return it"
	}
	return slices.Concat([]codeLine{line("count("+state+"):", begins)}, tests, loop,
		[]codeLine{line("    total += count("+onward+")", calls), line(last, returns)})
}
