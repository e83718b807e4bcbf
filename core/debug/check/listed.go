package check

import (
	"regexp"
	"slices"
	"strings"

	"daytwelve/core/hill"
)

// listed reads cells given by their coordinates: in order they are a route, in no
// order the visited cells, and with a third number a table of distances.
func (j *judge) listed(lines []string) (*Report, error) {
	values, keyed := listedValues(lines)
	if len(values) < 2 {
		return nil, nil
	}
	var reports []*Report
	var problem error
	keep := func(r *Report, err error) {
		if r != nil {
			reports = append(reports, r)
		} else if err != nil {
			problem = err
		}
	}
	// A count may come before the cells, as in Set(40), or an answer after them.
	for _, v := range [][]value{values, values[1:], values[:len(values)-1]} {
		if len(v) >= 4 && len(v)%2 == 0 && !keyed {
			keep(j.cellList(columns(v, 2, 0)))
		}
		if len(v) >= 6 && len(v)%3 == 0 {
			keep(j.triples(v, keyed))
		}
		if slices.ContainsFunc(reports, isRight) {
			break
		}
	}
	if len(reports) == 0 {
		return nil, problem
	}
	return reports[max(slices.IndexFunc(reports, isRight), 0)], nil
}

func isRight(r *Report) bool { return r.Right }

// imaginary matches a complex number whose real part is 0, which Python leaves out.
var imaginary = regexp.MustCompile(`(^|[(\[{,:] *|[^+-] )-?(\d+j)\b`)

// listedValues returns the numbers in a text, without its remarks and labels. It
// also reports whether they are written as a dict or map is.
func listedValues(lines []string) (values []value, keyed bool) {
	for i, line := range lines {
		if isRemark(line) || isAnswer(lines, i) {
			continue
		}
		if label := strings.TrimSuffix(line, withoutLabel(line)); !strings.HasPrefix(strings.ToLower(strings.TrimSpace(label)), "step") {
			line = line[len(label):]
		}
		more, _ := valuesOf(imaginary.ReplaceAllString(line, "${1}0+$2"))
		values = append(values, more...)
		keyed = keyed || strings.Contains(line, "):") || strings.Contains(line, "=>")
	}
	return values, keyed
}

// isAnswer reports whether a line at either end is a number alone, unlike those within.
func isAnswer(lines []string, i int) bool {
	alone := func(line string) bool {
		return strings.Trim(line, "0123456789 \t") == "" && len(strings.Fields(line)) == 1
	}
	if i > 1 && i < len(lines)-2 || !alone(lines[i]) {
		return false
	}
	return slices.ContainsFunc(lines, func(line string) bool { return !alone(line) })
}

// columns returns two neighbouring columns of a table that is some values wide.
func columns(values []value, width, first int) (pairs [][2]value) {
	for row := range slices.Chunk(values, width) {
		pairs = append(pairs, [2]value{row[first], row[first+1]})
	}
	return pairs
}

// triples reads cells with a number before or after each. If that only counts the
// lines, they are a route.
func (j *judge) triples(values []value, keyed bool) (*Report, error) {
	var tables []cellWork
	var route *Report
	for _, at := range []struct{ pair, number int }{{0, 2}, {1, 0}} {
		pairs, numbers, counting := columns(values, 3, at.pair), []value(nil), !keyed
		for i, row := range slices.Collect(slices.Chunk(values, 3)) {
			numbers = append(numbers, row[at.number])
			counting = counting && (i == 0 || row[at.number].n-numbers[0].n == i || numbers[0].n-row[at.number].n == i)
		}
		// Any other number beside the cells of a right route, such as the height, is passed over.
		if r, _ := j.cellList(pairs); r != nil && (counting || !keyed && r.Right && r.Walk != nil) {
			route = r
		}
		if route != nil && route.Right {
			break
		}
		tables = append(tables, j.works(pairs, numbers, "distances of cells as ")...)
	}
	if route != nil {
		return route, nil
	}
	return j.bestTable(tables)
}

// works returns the readings of some cells that keep them all on the map.
func (j *judge) works(pairs [][2]value, distances []value, how string) (works []cellWork) {
next:
	for _, n := range j.notations() {
		w := cellWork{how: how + n.String(), notation: n, cells: map[int32]int32{}}
		for i, pair := range pairs {
			p := n.point(pair[0].n, pair[1].n)
			cell, ok := j.m.At(p.x, p.y)
			if !ok || pair[0].none || pair[1].none {
				continue next
			}
			steps := int32(0)
			if distances != nil {
				steps = j.distance(distances[i])
			}
			// A log may have a cell again, when it was reached in more steps.
			if before, again := w.cells[cell]; steps != hill.NoRoute && (!again || steps < before) {
				w.cells[cell] = steps
			}
		}
		works = append(works, w)
	}
	return works
}

// cellList reads cells as a route if nearly each is beside the one before, and
// otherwise as a set.
func (j *judge) cellList(pairs [][2]value) (*Report, error) {
	var routes []route
	for _, n := range j.notations() {
		points, near := make([]point, len(pairs)), 0
		for i, pair := range pairs {
			points[i] = n.point(pair[0].n, pair[1].n)
			near += oneIf(i > 0 && points[i].touches(points[i-1]))
		}
		if jumps := len(pairs) - 1 - near; jumps > len(pairs)/16+oneIf(len(pairs) > 2) {
			return j.cellSet(pairs)
		}
		how := "a route of cells as " + n.String()
		routes = append(routes, j.withEnds(route{how: how, notation: n, points: points})...)
		routes = append(routes, j.withEnds(route{how: how + ", listed from E back", notation: n, points: reversed(points)})...)
	}
	report := j.bestRoute(routes)
	if report == nil || !report.Right {
		// The visited cells, sorted, also have each beside the one before.
		if set, _ := j.bestSet(j.works(pairs, nil, "cells as ")); set != nil && (set.Right || isSorted(pairs)) {
			return set, nil
		}
	}
	return report, nil
}

func isSorted(pairs [][2]value) bool {
	const longRoute = 50 // a shorter one may be sorted by chance
	byFirst := slices.IsSortedFunc(pairs, func(a, b [2]value) int { return a[0].n - b[0].n })
	bySecond := slices.IsSortedFunc(pairs, func(a, b [2]value) int { return a[1].n - b[1].n })
	return len(pairs) > longRoute && (byFirst || bySecond)
}
