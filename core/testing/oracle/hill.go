// Package oracle solves both puzzles in the plainest way, from clean text, for
// tests to check the fast engines against. It shares no code with them.
package oracle

import "strings"

type point struct{ x, y int }

func height(letter byte) byte {
	switch letter {
	case 'S':
		return 'a'
	case 'E':
		return 'z'
	}
	return letter
}

// FewestSteps returns the answer to a part of a hill, or -1 for no route.
func FewestSteps(text string, part int) int {
	rows := strings.Fields(text)
	steps := map[point]int{}
	var queue []point
	for y, row := range rows {
		for x := range row {
			if row[x] == 'S' || part == 2 && row[x] == 'a' {
				steps[point{x, y}], queue = 0, append(queue, point{x, y})
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		if rows[p.y][p.x] == 'E' {
			return steps[p]
		}
		for _, q := range []point{{p.x + 1, p.y}, {p.x - 1, p.y}, {p.x, p.y + 1}, {p.x, p.y - 1}} {
			if _, seen := steps[q]; !seen && canStep(rows, p, q) {
				steps[q], queue = steps[p]+1, append(queue, q)
			}
		}
	}
	return -1
}

func canStep(rows []string, p, q point) bool {
	inside := q.y >= 0 && q.y < len(rows) && q.x >= 0 && q.x < len(rows[0])
	beside := (p.x-q.x)*(p.x-q.x)+(p.y-q.y)*(p.y-q.y) == 1
	return inside && beside && height(rows[q.y][q.x]) <= height(rows[p.y][p.x])+1
}

// IsRoute reports whether cells, each row*width+column, are a legal route of a part.
func IsRoute(text string, part int, cells []int32) bool {
	rows := strings.Fields(text)
	at := func(i int) point { return point{int(cells[i]) % len(rows[0]), int(cells[i]) / len(rows[0])} }
	for i := 1; i < len(cells); i++ {
		if !canStep(rows, at(i-1), at(i)) {
			return false
		}
	}
	first, last := rows[at(0).y][at(0).x], rows[at(len(cells)-1).y][at(len(cells)-1).x]
	return last == 'E' && (first == 'S' || part == 2 && first == 'a')
}
