package check

import (
	"slices"

	"daytwelve/core/hill"
)

// arrowMap reads arrows drawn on a picture of the map, which may keep the map's
// letters elsewhere. A v on ground of height v may be an arrow or not, so the
// route is followed from where it begins, and must hold every other arrow.
func (j *judge) arrowMap(lines []string) (*Report, error) {
	picture := j.picture(lines)
	arrows := map[point]hill.Direction{}
	var sure []point // those that cannot be ground
	for cell, r := range picture {
		if d, ok := direction(r, false); ok {
			arrows[j.point(int32(cell))] = d
			if r != rune(j.m.Cells[cell]) {
				sure = append(sure, j.point(int32(cell)))
			}
		}
	}
	if len(sure) == 0 {
		return nil, nil
	}
	var readings []route
	for _, points := range chains(arrows, sure) {
		readings = append(readings, j.withEnds(route{how: "arrows on the map", points: points})...)
		readings = append(readings, j.withEnds(route{how: "arrows on the map, pointing from E back", points: reversed(points)})...)
	}
	for p, d := range arrows {
		arrows[p] = hill.Direction{DX: -d.DX, DY: -d.DY}
	}
	for _, points := range chains(arrows, sure) {
		readings = append(readings, j.withEnds(route{how: "arrows on the map, each showing the step into its cell", points: reversed(points)})...)
	}
	if report := j.bestRoute(readings); report != nil {
		return report, nil
	}
	return nil, notUnderstood("the arrows on this map do not make one route with an end at S or E")
}

// chains follows the arrows from each sure one that no other points at, and keeps
// the chains that hold all the sure ones.
func chains(arrows map[point]hill.Direction, sure []point) (whole [][]point) {
	const mostTried = 64
	pointedAt := map[point]bool{}
	for _, p := range sure {
		pointedAt[p.plus(arrows[p])] = true
	}
	firsts := slices.DeleteFunc(slices.Clone(sure), func(p point) bool { return pointedAt[p] })
	for _, p := range firsts[:min(len(firsts), mostTried)] {
		chain, left := []point{p}, map[point]bool{}
		for d, ok := arrows[p]; ok && !left[p]; d, ok = arrows[p] {
			left[p] = true
			p = p.plus(d)
			chain = append(chain, p)
		}
		if !slices.ContainsFunc(sure, func(p point) bool { return !left[p] }) {
			whole = append(whole, chain)
		}
	}
	return whole
}
