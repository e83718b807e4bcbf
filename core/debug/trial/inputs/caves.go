package inputs

import (
	"math/rand/v2"
	"slices"
	"strings"

	"daytwelve/core"
	"daytwelve/core/caves"
	"daytwelve/core/examples"
	"daytwelve/core/words"
)

const (
	smallSystem   = 12 // passages
	largestSystem = 40 // a real one has about 25, and each one more multiplies the paths
)

// systems promise one piece with a path through it, no two big caves joined, no
// passage twice or from a cave to itself, and names of letters.
type systems struct{}

func (systems) Kind() core.Kind    { return core.Caves }
func (systems) Other() Puzzle      { return hills{} }
func (systems) Example() string    { return examples.Caves }
func (s systems) Realistic() Input { return must(s, string(examples.RandomCaves(1))) }
func (systems) Cuts() []Cut        { return []Cut{cutLines, bypass} }
func (systems) tiniest() string    { return "start-QK\nQK-mv\nmv-end\n" }

func (systems) Clean(p *core.Puzzle) (text, flaw string) {
	s := &p.System
	if len(s.Passages) > largestSystem {
		return "", "it is far larger than a real input"
	}
	names := s.Names()
	names[caves.Start], names[caves.End] = "start", "end"
	var lines []string
	for _, passage := range s.Passages {
		a, b := passage[0], passage[1]
		if a == b || s.Big[a] && s.Big[b] {
			return "", "it joins two big caves, or a cave to itself"
		}
		lines = append(lines, names[a]+"-"+names[b])
	}
	if slices.ContainsFunc(s.Neighbours().StepsFrom(caves.Start), func(steps int32) bool { return steps < 0 }) {
		return "", "some of its caves cannot be reached from start"
	}
	return joinLines(lines), ""
}

func (systems) describe(in *Input, p *core.Puzzle) {
	s := &p.System
	in.Size = words.Plural(len(s.Passages), "passage")
	in.Small = len(s.Passages) <= smallSystem
	names := s.Names()
	var bridged, hidden, alike bool
	for cave := int32(caves.End + 1); int(cave) < len(names); cave++ {
		name := names[cave]
		bridged = bridged || s.Big[cave] && s.Joined(caves.Start, cave) && s.Joined(cave, caves.End)
		hidden = hidden || strings.Contains("start end", name)
		alike = alike || s.Big[cave] && slices.Contains(names, strings.ToLower(name))
	}
	in.oddIf(s.Joined(caves.Start, caves.End), "a passage joins start to end")
	in.oddIf(bridged, "a path passes no small cave")
	in.oddIf(!slices.Contains(s.Big, true), "there is no big cave")
	in.oddIf(hidden, `a cave's name is part of the word "start" or "end"`)
	in.oddIf(alike, "two names differ only in case")
}

// bypass is the Cut that takes out a passage by making its two caves one.
func bypass(text string) (int, func(from, to int) string) {
	lines := strings.Fields(text)
	return len(lines), func(from, _ int) string {
		kept, gone, _ := strings.Cut(lines[from], "-")
		if gone == "start" || gone == "end" {
			kept, gone = gone, kept
		}
		var joined passages
		for _, line := range lines {
			ends := strings.Split(line, "-")
			if i := slices.Index(ends, gone); i >= 0 {
				ends[i] = kept
			}
			joined.add(ends[0], ends[1])
		}
		return joinLines(joined)
	}
}

type passages []string

// add leaves out a passage that is there already, or that leads nowhere.
func (p *passages) add(a, b string) {
	if a != b && !slices.Contains(*p, a+"-"+b) && !slices.Contains(*p, b+"-"+a) {
		*p = append(*p, a+"-"+b)
	}
}

// The names are awkward on purpose. Some share letters, some appear when others
// are written together, and some are hidden in "start" and "end".
var (
	smallNames = [][]string{{"mv", "qx", "hp", "zk", "wb", "fy"}, {"gh", "hg", "gg", "hh", "sg", "eh"}, {"st", "ar", "en", "nd", "qk", "tm"}}
	bigNames   = []string{"QK", "HG", "AZ"}
)

func (systems) random(r *rand.Rand, scale float64) string {
	n := 3 + int(scale*(smallSystem-2))
	small := slices.Clone(smallNames[r.IntN(len(smallNames))])
	r.Shuffle(len(small), func(i, j int) { small[i], small[j] = small[j], small[i] })
	inner := slices.Concat(small[:1+r.IntN(min(n*2/3, len(small)))], bigNames[:r.IntN(2+min(n/4, 2))])
	names := slices.Concat([]string{"start", "end"}, inner, inner)
	var joined passages
	for range 4 * n {
		a, b := names[r.IntN(len(names))], names[r.IntN(len(names))]
		if len(joined) < n && (!slices.Contains(bigNames, a) || !slices.Contains(bigNames, b)) {
			joined.add(a, b)
		}
	}
	return joinLines(joined)
}
