package check

import (
	"bytes"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"daytwelve/core/hill"
	"daytwelve/core/input"
)

type point struct{ x, y int }

func (p point) beside(q point) bool { return max(p.x-q.x, q.x-p.x)+max(p.y-q.y, q.y-p.y) == 1 }

func (p point) plus(d hill.Direction) point { return point{p.x + d.DX, p.y + d.DY} }

// A reading is one way to understand a pasted route. It has at least one point.
type reading struct {
	how    string
	points []point
	addedS bool // the first point is not in the text
}

// mostMarks bounds how many S or E are tried as the anchor of a route.
const mostMarks = 8

// readRoute returns the readings of a text, the plainest first.
func readRoute(m *hill.Map, text []byte) ([]reading, error) {
	var lines [][]byte
	for _, line := range input.Lines(text) {
		lines = append(lines, line)
	}
	text = bytes.Join(lines, []byte("\n"))
	if bytes.ContainsAny(text, "0123456789") {
		return readCoordinates(m, string(text))
	}
	if points := readArrowMap(m, lines); points != nil {
		return []reading{{how: "a map of arrows", points: points}}, nil
	}
	return readArrows(m, string(text))
}

func readCoordinates(m *hill.Map, text string) (readings []reading, err error) {
	var numbers []int
	for field := range strings.FieldsFuncSeq(strings.ReplaceAll(text, "->", " "), func(r rune) bool { return r != '-' && (r < '0' || r > '9') }) {
		if n, err := strconv.ParseInt(field, 10, 32); err == nil {
			numbers = append(numbers, int(n))
		} else if strings.Trim(field, "-") != "" {
			return nil, errors.New(input.Quote([]byte(field)) + " is not a row or a column")
		}
	}
	if len(numbers)%2 != 0 {
		return nil, errors.New("there is an odd number of numbers; give two for each cell, and nothing else")
	}
	for swap, order := range []string{"row, column", "column, row"} {
		for base := range 2 {
			points := make([]point, len(numbers)/2)
			for i := range points {
				points[i] = point{numbers[2*i+1-swap] - base, numbers[2*i+swap] - base}
			}
			how, reversed := order+", counted from "+strconv.Itoa(base), slices.Clone(points)
			slices.Reverse(reversed)
			readings = append(readings, reading{how: how, points: points}, reading{how: how + ", listed from E back", points: reversed})
		}
	}
	for _, r := range readings {
		for _, start := range marks(m, m.Starts) {
			if start.beside(r.points[0]) && !slices.Contains(r.points, start) {
				readings = append(readings, reading{r.how + ", with S left out", append([]point{start}, r.points...), true})
			}
		}
	}
	return readings, nil
}

func marks(m *hill.Map, cells []int32) (points []point) {
	for _, cell := range cells[:min(len(cells), mostMarks)] {
		x, y := m.XY(cell)
		points = append(points, point{x, y})
	}
	return points
}

// arrow returns the direction that a character stands for.
func arrow(r rune) (hill.Direction, bool) {
	for i, signs := range [...]string{"^↑uU", "vV↓dD", "<←lL", ">→rR"} {
		if strings.ContainsRune(signs, r) {
			return hill.Directions[i], true
		}
	}
	return hill.Direction{}, false
}

// readArrowMap follows the arrows on a rectangle of the map's size, from the
// one that no other points at. It returns nil for any other text.
func readArrowMap(m *hill.Map, lines [][]byte) []point {
	if len(lines) != m.Height {
		return nil
	}
	next, pointedAt := map[point]point{}, map[point]bool{}
	var order []point
	for y, line := range lines {
		row := bytes.Runes(line)
		if len(row) != m.Width {
			return nil
		}
		for x, r := range row {
			if d, ok := arrow(r); ok && (r == 'v' || r == 'V' || !unicode.IsLetter(r)) {
				p := point{x, y}
				next[p], pointedAt[p.plus(d)], order = p.plus(d), true, append(order, p)
			}
		}
	}
	first := slices.IndexFunc(order, func(p point) bool { return !pointedAt[p] })
	if first < 0 {
		return nil
	}
	points := []point{order[first]}
	for _, start := range marks(m, m.Starts) {
		if start.beside(points[0]) && bytes.Runes(lines[start.y])[start.x] == 'S' {
			points = []point{start, order[first]}
		}
	}
	for p, ok := next[order[first]]; ok && len(points) <= len(order)+1; p, ok = next[p] {
		points = append(points, p)
	}
	return points
}

func readArrows(m *hill.Map, text string) (readings []reading, err error) {
	text = strings.NewReplacer("up", "^", "down", "v", "left", "<", "right", ">").Replace(strings.ToLower(text))
	offsets := []point{{}}
	for _, r := range text {
		if d, ok := arrow(r); ok {
			offsets = append(offsets, offsets[len(offsets)-1].plus(d))
		} else if !unicode.IsSpace(r) && !strings.ContainsRune(`,;[]()"'`, r) {
			return nil, errors.New(input.Character([]byte(string(r))) + " is not an arrow; give coordinates, arrows such as >>v^, or a map of arrows the size of the input")
		}
	}
	if len(offsets) == 1 {
		return nil, errors.New("there is no route here")
	}
	from := func(origin point) (points []point) {
		for _, o := range offsets {
			points = append(points, point{origin.x + o.x, origin.y + o.y})
		}
		return points
	}
	for _, start := range marks(m, m.Starts) {
		readings = append(readings, reading{how: "arrows from S", points: from(start)})
	}
	for _, end := range marks(m, m.Ends) {
		last := offsets[len(offsets)-1]
		readings = append(readings, reading{how: "arrows that end on E", points: from(point{end.x - last.x, end.y - last.y})})
	}
	return readings, nil
}
