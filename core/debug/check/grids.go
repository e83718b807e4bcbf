package check

import (
	"slices"
	"strings"
	"unicode"

	"daytwelve/core/hill"
)

// block returns the first run of lines that are all rows of some width, if it has a value
// for each cell of the map.
func block[T any](j *judge, width int, lines []string, row func(line string) []T) (cells []T) {
	for _, line := range lines {
		if r := row(line); len(r) == width {
			cells = append(cells, r...)
		} else if len(cells) < len(j.m.Cells) {
			cells = cells[:0]
		} else {
			break
		}
	}
	if len(cells) != len(j.m.Cells) {
		return nil
	}
	return cells
}

// picture returns one character for each cell, if the text has a picture of the map.
func (j *judge) picture(lines []string) []rune {
	return block(j, j.m.Width, lines, func(line string) []rune {
		if isRemark(line) {
			return nil
		}
		for _, form := range []string{strings.TrimSpace(line), line, truths.Replace(line)} {
			if row := []rune(form); len(row) == j.m.Width && !strings.ContainsAny(form, ",(") {
				return row
			}
		}
		return slices.DeleteFunc([]rune(truths.Replace(line)), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`[],'"`, r) })
	})
}

var truths = strings.NewReplacer("True", "1", "true", "1", "False", "0", "false", "0")

// markedMap reads a picture on which some cells are marked: the visited ones, or a route.
func (j *judge) markedMap(lines []string) (*Report, error) {
	picture := j.picture(lines)
	if picture == nil {
		return nil, nil
	}
	w := cellWork{how: "marks on the map", cells: map[int32]int32{}, markless: true}
	var mark rune
	for cell, r := range picture {
		letter := rune(j.m.Letter(int32(cell)))
		switch {
		case strings.ContainsRune(". _-·0", r), r == letter, r == rune(j.m.Cells[cell]):
		case r == unicode.ToUpper(letter):
			w.cells[int32(cell)] = 0
		case mark == 0 || r == mark:
			w.cells[int32(cell)], mark = 0, r
		default:
			return nil, notUnderstood("this picture of the map has marks of several kinds, %q and %q; mark the visited cells with one", mark, r)
		}
	}
	if len(w.cells) == 0 {
		return nil, notUnderstood("this is the map, with nothing marked on it")
	}
	return j.bestSet([]cellWork{w})
}

// distanceGrid reads a number for each cell, a row or a column at a time.
func (j *judge) distanceGrid(lines []string) (*Report, error) {
	how, values := "a grid of distances", j.gridValues(lines, j.m.Width)
	if values == nil {
		columns := j.gridValues(lines, j.m.Height)
		how, values = "a grid of distances, a column at a time", make([]value, len(columns))
		for i, v := range columns {
			values[i%j.m.Height*j.m.Width+i/j.m.Height] = v
		}
	}
	if j.areHeights(values) {
		return nil, notUnderstood("these are the heights of the map, not distances")
	}
	if !slices.ContainsFunc(values, func(v value) bool { return v.n > 1 }) {
		return nil, nil
	}
	w := cellWork{how: how, cells: map[int32]int32{}}
	for cell, v := range values {
		if n := j.distance(v); n != hill.NoRoute {
			w.cells[int32(cell)] = n
		}
	}
	return j.bestTable([]cellWork{w})
}

// gridValues reads lines of some width, a list of such lists, or one long list.
func (j *judge) gridValues(lines []string, width int) []value {
	if values := block(j, width, lines, gridRow); values != nil {
		return values
	}
	var rows []string
	for _, line := range slices.DeleteFunc(slices.Clone(lines), isRemark) {
		rows = append(rows, withoutLabel(line))
	}
	whole := strings.Join(rows, " ")
	if strings.Count(whole, "]") > 1 {
		return block(j, width, strings.Split(whole, "]"), gridRow)
	}
	if len(lines) == j.m.Width || strings.ContainsAny(whole, "({") {
		return nil
	}
	return block(j, len(j.m.Cells), []string{whole}, gridRow)
}

// areHeights reports whether values differ from the heights by a constant, but at S and E.
func (j *judge) areHeights(values []value) bool {
	cells, most := map[int]int{}, 0
	for cell, v := range values {
		offset := v.n - int(j.m.Cells[cell])
		cells[offset]++
		most = max(most, cells[offset])
	}
	return most > 0 && most >= len(values)-2 && j.m.Height > 1 && j.m.Width > 1
}

// gridRow reads numbers, where a lone sign such as . or # stands for none.
func gridRow(line string) (row []value) {
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;|[]", r) }) {
		values, worded := valuesOf(word)
		switch {
		case len(values) > 0:
			row = append(row, values...)
		case !worded && strings.Trim(word, ".-#?_*·") == "", word == "X" || word == "x":
			row = append(row, value{none: true})
		}
	}
	return row
}

// distance returns hill.NoRoute for a value that no distance on this map can have.
func (j *judge) distance(v value) int32 {
	if v.none || v.n < 0 || v.n >= len(j.m.Cells) {
		return hill.NoRoute
	}
	return int32(v.n)
}
