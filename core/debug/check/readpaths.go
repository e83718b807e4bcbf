package check

import (
	"regexp"
	"slices"
	"strings"

	"daytwelve/core/caves"
	"daytwelve/core/input"
)

// A printed is a path as it was printed.
type printed struct {
	caves     []int32
	line      int
	completed bool // start or end was added to it
}

// readPaths finds lists of caves, with anything between the names. A path ends with
// its line, or where start follows end. Labels and remarks are passed over, but
// a word in the middle of a path must be a cave.
func readPaths(s *caves.System, text []byte) (paths []printed, err error) {
	plain := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(withoutColours(string(text)))
	lines := strings.Split(plain, "\n")
	joinBrackets(lines)
	for i, line := range lines {
		found, stranger := readLine(s, line)
		if stranger != "" {
			return nil, notUnderstood("line %d has %s in a path, and this system has no such cave", i+1, input.Quote([]byte(stranger)))
		}
		for _, path := range found {
			paths = append(paths, printed{caves: path, line: i + 1})
		}
	}
	if len(paths) == 0 {
		return nil, notUnderstood("there is no path here; print each as the names of its caves, like start,A,b,end")
	}
	return paths, nil
}

// joinBrackets moves a list that is printed over several lines onto its first.
func joinBrackets(lines []string) {
	first := -1 // the line that opens the innermost list
	for i, line := range lines {
		opens, closes := strings.LastIndexByte(line, '['), strings.LastIndexByte(line, ']')
		if closes >= 0 && opens < closes && first >= 0 && i-first < 1000 {
			whole := strings.Join(lines[first:i+1], " ")
			if opens < 0 {
				clear(lines[first : i+1])
				lines[first] = whole
			}
			first = -1
		}
		if opens > closes {
			first = i
		}
	}
}

func readLine(s *caves.System, line string) (paths [][]int32, stranger string) {
	if isNeighbours(s, line) {
		return nil, ""
	}
	if label, rest, ok := strings.Cut(line, ":"); ok && !hasTerminal(s, label) && hasTerminal(s, rest) {
		line = rest
	}
	if strings.HasPrefix(strings.TrimSpace(line), "#") || isProse(s, line) {
		return nil, ""
	}
	var path []int32
	pending := "" // a word that is not a cave, since the last that is
	for name := range strings.FieldsFuncSeq(line, notInName) {
		cave, ok := s.Find(name)
		closed := len(path) > 1 && isTerminal(path[len(path)-1]) && path[len(path)-1] != path[0]
		switch {
		case !ok && path != nil && pending == "" && !closed:
			pending = name
		case !ok:
		case closed && cave == path[0]:
			paths, path = append(paths, path), []int32{cave}
		case pending != "":
			return nil, pending
		default:
			path = append(path, cave)
		}
	}
	if path != nil {
		paths = append(paths, path)
	}
	return paths, ""
}

var entry = regexp.MustCompile(`(?:^|[{\[,])\s*['"]?(\pL+)['"]?\s*(?::|=>)\s*(?:Set\(\d+\) )?[\[{]\s*['"]?(\pL*)`)

// isNeighbours reports whether a line is from a printed dict or map of each cave's neighbours.
func isNeighbours(s *caves.System, line string) bool {
	if !strings.Contains(line, ":") && !strings.Contains(line, "=>") {
		return false
	}
	names := entry.FindStringSubmatch(line)
	if names == nil {
		return false
	}
	key, known := s.Find(names[1])
	first, _ := s.Find(names[2])
	return known && (names[2] == "" || s.Joined(key, first))
}

// isProse reports whether the caves named on a line, such as "a" or "end", are only words.
func isProse(s *caves.System, line string) bool {
	known, together, longest, words := 0, 0, 0, 0
	for name := range strings.FieldsFuncSeq(line, notInName) {
		_, ok := s.Find(name)
		known, together, words = known+oneIf(ok), (together+1)*oneIf(ok), words+1
		longest = max(longest, together)
	}
	return longest < 2 && words > 2*known-1 && words > 1
}

func hasTerminal(s *caves.System, text string) bool {
	for name := range strings.FieldsFuncSeq(text, notInName) {
		if cave, ok := s.Find(name); ok && isTerminal(cave) {
			return true
		}
	}
	return false
}

func isTerminal(cave int32) bool { return cave <= caves.End }

func notInName(r rune) bool { return !caves.InName(r) }

// completed gives every path the form start,...,end if all of them lack it in the
// same way, and says how.
func completed(paths []printed) (how string) {
	all := func(test func(path []int32) bool) bool {
		for _, p := range paths {
			if !test(p.caves) {
				return false
			}
		}
		return true
	}
	change := func(note string, edit func(path []int32) []int32) {
		how += ", " + note
		for i := range paths {
			before := len(paths[i].caves)
			paths[i].caves = edit(paths[i].caves)
			paths[i].completed = paths[i].completed || len(paths[i].caves) > before
		}
	}
	if all(func(p []int32) bool { return p[0] != caves.Start && (p[0] == caves.End || p[len(p)-1] == caves.Start) }) && !all(func(p []int32) bool { return len(p) == 1 }) {
		change("listed from end back", func(p []int32) []int32 { slices.Reverse(p); return p })
	}
	if all(func(p []int32) bool { return p[0] != caves.Start }) {
		change("with start left out", func(p []int32) []int32 { return slices.Insert(p, 0, caves.Start) })
	}
	if all(func(p []int32) bool { return !slices.Contains(p, caves.End) }) {
		change("with end left out", func(p []int32) []int32 { return append(p, caves.End) })
	}
	return how
}
