package check

import (
	"slices"
	"strings"
	"unicode"

	"daytwelve/core/hill"
)

// direction returns the way that a character points. Letters count only in a list of moves.
func direction(r rune, letters bool) (hill.Direction, bool) {
	for i, signs := range [...]string{"^↑▲", "vV↓▼", "<←◀", ">→▶"} {
		if strings.ContainsRune(signs, r) || letters && unicode.ToLower(r) == rune("udlr"[i]) {
			return hill.Directions[i], true
		}
	}
	return hill.Direction{}, false
}

// arrows reads a list of moves: >>v^, RRDU, or "right, down".
func (j *judge) arrows(lines []string) (*Report, error) {
	offsets := []point{{}}
	names := strings.NewReplacer("up", "^", "down", "v", "left", "<", "right", ">", "north", "^", "south", "v", "west", "<", "east", ">", " -> ", " ")
	for _, line := range lines {
		moves, ok := readMoves(names.Replace(strings.ToLower(withoutLabel(line))))
		if !ok && !isRemark(line) {
			return nil, nil
		}
		for _, d := range moves {
			offsets = append(offsets, offsets[len(offsets)-1].plus(d))
		}
	}
	if len(offsets) == 1 {
		return nil, nil
	}
	return j.bestMoves(offsets)
}

// readMoves takes arrows among brackets, commas and the numbers of steps.
func readMoves(line string) (moves []hill.Direction, ok bool) {
	for _, r := range strings.TrimLeft(line, " \t0123456789.:)") {
		if d, ok := direction(r, true); ok {
			moves = append(moves, d)
		} else if !unicode.IsSpace(r) && !strings.ContainsRune(`,;[]()"'`, r) {
			return nil, false
		}
	}
	return moves, true
}

// bestMoves lays moves on the map. They may start at S or end on E, be walked from
// E back, or be listed last first.
func (j *judge) bestMoves(offsets []point) (*Report, error) {
	const mostMarks = 8 // of S or E
	mirrored := make([]point, len(offsets))
	for i, o := range offsets {
		mirrored[i] = point{-o.x, -o.y}
	}
	var readings []route
	for _, shape := range []route{{how: "arrows", points: offsets}, {how: "arrows walked from E back", points: reversed(offsets)}, {how: "arrows listed last first", points: reversed(mirrored)}} {
		for _, start := range j.m.Starts[:min(len(j.m.Starts), mostMarks)] {
			readings = append(readings, route{how: shape.how + ", starting on S", points: shifted(shape.points, 0, j.point(start))})
		}
		for _, end := range j.m.Ends[:min(len(j.m.Ends), mostMarks)] {
			readings = append(readings, route{how: shape.how + ", ending on E", points: shifted(shape.points, len(offsets)-1, j.point(end))})
		}
	}
	// One end is on its mark by construction, so that is no sign of the right
	// reading. The other end is, and so is a route that is legal nearly all along.
	plain := readings[0].points
	readings = slices.DeleteFunc(readings, func(r route) bool {
		first, last := r.points[0], r.points[len(r.points)-1]
		bothEnds := j.letter(last) == 'E' && (j.letter(first) == 'S' || j.startsRight(first) && 10*j.legalSteps(r.points) >= 9*(len(r.points)-1))
		fromS := j.part == 1 && slices.Equal(r.points, plain) && j.couldBegin(plain)
		return !bothEnds && !fromS
	})
	if report := j.bestRoute(readings); report != nil {
		return report, nil
	}
	return nil, notUnderstood("these moves do not lead from a start to E, forward or backward, so it is not clear where they begin; give coordinates instead")
}

// couldBegin reports whether moves from S are short, or mostly legal.
func (j *judge) couldBegin(points []point) bool {
	return len(points) < 10 || 10*j.legalSteps(points) >= 9*(len(points)-1)
}

// shifted moves points so that number i is at a place.
func shifted(points []point, i int, to point) []point {
	moved := make([]point, len(points))
	for n, p := range points {
		moved[n] = point{p.x + to.x - points[i].x, p.y + to.y - points[i].y}
	}
	return moved
}
