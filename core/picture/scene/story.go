package scene

import (
	"cmp"
	"math"
	"slices"
)

// The times of a hill's film, from 0 to 1. It opens and closes on the finished picture.
const (
	openingEnds  = 0.03
	searchStarts = 0.12
	searchEnds   = 0.46
	walkStarts   = 0.47
	walkEnds     = 0.91
	filmSettles  = 0.97
)

// The shares of their time that the search and the walk spend before the mountain.
const (
	searchOnPlain = 0.62
	walkOnPlain   = 0.12
)

// A story paces the film of a search, so that the wide plain does not take all
// the time of the search, nor of the walk.
type story struct {
	*terrain
	front []int32 // cells that the search expands, in order, evenly spaced along its way
	foot  float64 // the share of the route that comes before the mountain
	ahead float64 // and of front
}

func (t *terrain) told() *story {
	if t.story != nil {
		return t.story
	}
	s := &story{terrain: t, front: t.frontCells()}
	const mountain = 'd'
	if foot := slices.IndexFunc(t.Route, func(cell int32) bool { return t.Cells[cell] >= mountain }); foot > 0 && foot < len(t.Route)*3/4 {
		s.foot = float64(foot) / float64(len(t.Route))
	}
	if len(t.Route) > 1 && t.Closed[t.Route[0]] <= t.Closed[t.Route[1]] {
		s.ahead = s.foot
	}
	t.story = s
	return s
}

// frontCells returns the cells of the route, or with none a sample of all that were expanded.
func (t *terrain) frontCells() []int32 {
	const samples = 2000
	front := slices.Clone(t.Route)
	if len(front) < 2 {
		for cell := 0; cell < len(t.Closed); cell += 1 + len(t.Closed)/samples {
			front = append(front, int32(cell))
		}
	}
	front = slices.DeleteFunc(front, func(cell int32) bool { return t.Closed[cell] == 0 })
	slices.SortFunc(front, func(a, b int32) int { return cmp.Compare(t.Closed[a], t.Closed[b]) })
	if len(front) == 0 {
		return t.Starts[:1]
	}
	return front
}

// paced returns the share of a way that is covered in a share of its time, if
// the way up to bend takes until bendTime.
func paced(time, bend, bendTime float64) float64 {
	switch {
	case bend == 0:
		return time
	case time < bendTime:
		return bend * time / bendTime
	}
	return between(bend, 1, ramp(time, bendTime, 1))
}

// searched returns the share of front that is behind the search.
func (s *story) searched(time float64) float64 {
	return paced(ramp(time, searchStarts, searchEnds), s.ahead, searchOnPlain)
}

func (s *story) position(time float64) int {
	whole, part := math.Modf(s.searched(time) * float64(len(s.front)))
	step := func(i int) float64 {
		if i >= len(s.front) {
			return float64(s.Expanded)
		}
		return float64(s.Closed[s.front[i]] - 1)
	}
	return int(between(step(int(whole)), step(int(whole)+1), part))
}

func (s *story) at(time float64) moment {
	whole := float64(len(s.Route))
	if time < searchStarts {
		m := moment{walked: whole, route: float32(1 - ease(time, openingEnds, searchStarts-0.02))}
		if m.route == 0 {
			m.walked = 0
		}
		return m
	}
	m := moment{position: s.position(time), route: 1, wave: 1}
	if len(s.Route) > 0 && time > walkStarts {
		m.wave = float32(1 - ease(time, walkStarts, walkStarts+0.09))
		m.walked = between(1, whole, paced(ramp(time, walkStarts, walkEnds), s.foot, walkOnPlain))
		m.climbing = time < filmSettles && len(s.Route) > 1
	}
	return m
}

func (t *terrain) positionAt(time float64) int {
	now := t.told().at(time)
	if now.walked >= float64(len(t.Route)) && (now.wave == 0 || time > searchEnds) {
		return t.Steps
	}
	return now.position + int(now.walked)
}
