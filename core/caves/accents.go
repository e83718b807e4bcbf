package caves

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"daytwelve/core/input"
)

// An accented letter can be one character, or a letter and a combining mark, and
// the two look the same. Unicode's tables would say which names are equal, but
// they add 5% to what a browser must fetch before the first answer. So two names
// are refused if they differ only where they could be such a pair.

// A letter is a base character and then its marks, sorted.
type letter []rune

func lettersOf(name []byte) (letters []letter) {
	for _, r := range string(name) {
		if last := len(letters) - 1; last >= 0 && unicode.IsMark(r) {
			letters[last] = append(letters[last], r)
			slices.Sort(letters[last][1:])
		} else {
			letters = append(letters, letter{r})
		}
	}
	return letters
}

// mayLookSame reports whether the letter with fewer marks could have the rest built in.
func mayLookSame(a, b letter) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	return slices.Equal(a, b) || len(a) < len(b) && a[0] >= utf8.RuneSelf && a[0] != b[0]
}

// outline writes a name with one sign for every letter that is not plain ASCII.
// It also reports whether the name has a mark.
func outline(letters []letter) (shape string, marked bool) {
	signs := make([]byte, len(letters))
	for i, l := range letters {
		if len(l) == 1 && l[0] < utf8.RuneSelf {
			signs[i] = byte(l[0])
		}
		marked = marked || len(l) > 1
	}
	return string(signs), marked
}

func (s *System) checkAccents() error {
	type group struct{ all, marked []int32 }
	letters, groups := make([][]letter, len(s.names)), map[string]group{}
	for cave := range int32(len(s.names)) {
		letters[cave] = lettersOf(s.names[cave])
		shape, marked := outline(letters[cave])
		g := groups[shape]
		others := g.marked
		if marked {
			others, g.marked = g.all, append(g.marked, cave)
		}
		for _, other := range others {
			if s.Big[cave] == s.Big[other] && slices.EqualFunc(letters[cave], letters[other], mayLookSame) {
				offset := cap(s.text) - cap(s.names[cave])
				return input.ErrorAt(s.text, offset, "%s and %s may be one name with its accents encoded in two ways; type both the same way, or rename one",
					input.Quote(s.names[cave]), input.Quote(s.names[other]))
			}
		}
		g.all = append(g.all, cave)
		groups[shape] = g
	}
	return nil
}
