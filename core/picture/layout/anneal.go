package layout

import (
	"math"
	"slices"

	"daytwelve/core/caves"
	"daytwelve/core/work"
)

// What annealing weighs, against 1 for a crossing.
const (
	lengthCost = 0.003 // for the square of a passage's length
	crowdCost  = 9     // over the square of the distance between two caves
	clearance  = 1.1   // wanted between a cave and anything else
	nearCost   = 5     // for the square of what is lacking of that
	touching   = 0.3   // less clearance than this is a fault
	faultCost  = 4
)

// Numbers of passages.
const (
	usualPassages = 30
	crowded       = 45 // past this, more attempts are slow and gain little
)

// An annealing moves one cave at a time within a box, from whose left and right
// sides start and end never move.
type annealing struct {
	*graph
	points []Point
	half   Point   // of the box
	strict float64 // how much nearness counts, from 0 to 1
	faults int     // met by cost

	// share is how much each passage counts. Where there are many, they would
	// otherwise pull the caves into a heap.
	share float64
}

// anneal keeps the best of a few attempts. While something touches, it goes on
// with roomier boxes.
func (g *graph) anneal(watch work.Watch) (best []Point, err error) {
	usual, most := 3, 6
	if len(g.passages) > crowded {
		usual, most = 1, 1
	}
	room := 0.0
	for _, r := range g.radius {
		room += (r + 2) * (r + 2)
	}
	fewest, least := math.MaxInt, math.Inf(1)
	for attempt := 0; attempt < usual || attempt < most && fewest > 0; attempt++ {
		width := math.Sqrt(room) * 1.55 * (1 + 0.12*float64(max(0, attempt+1-usual)))
		a := &annealing{graph: g, half: pt(width, width*0.42), share: min(1, usualPassages/float64(len(g.passages)))}
		if err := a.run(watch.Span(float64(attempt)/float64(most), float64(attempt+1)/float64(most))); err != nil {
			return nil, err
		}
		cost := 0.0
		a.faults = 0
		for cave := range a.points {
			cost += a.cost(int32(cave), math.Inf(1))
		}
		if a.faults < fewest || a.faults == fewest && cost < least {
			best, fewest, least = a.points, a.faults, cost
		}
	}
	return best, nil
}

func (a *annealing) run(watch work.Watch) error {
	n := int32(len(a.radius))
	for cave := range n {
		a.points = append(a.points, a.inBox(cave, a.near(Point{}, a.half.X)))
	}
	const rounds, tries = 70, 8
	for round := range rounds {
		left := 1 - float64(round)/rounds
		heat, reach := 0.7*left*left+0.01, a.half.X*(1.1*left*left+0.06)
		// Caves must be free to pass through passages until the crossings are undone.
		a.strict = min(1, 1.44*(1-left)*(1-left))
		for cave := range n {
			cost := a.cost(cave, math.Inf(1))
			for range tries {
				before, most := a.points[cave], cost-heat*math.Log(a.random.Float64())
				a.points[cave] = a.inBox(cave, a.near(before, reach))
				if moved := a.cost(cave, most); moved < most {
					cost = moved
				} else {
					a.points[cave] = before
				}
			}
		}
		if err := watch.Report(1 - left); err != nil {
			return err
		}
	}
	return nil
}

func (a *annealing) near(p Point, reach float64) Point {
	return pt(p.X+reach*(2*a.random.Float64()-1), p.Y+reach*0.7*(2*a.random.Float64()-1))
}

func (a *annealing) inBox(cave int32, p Point) Point {
	if cave <= caves.End {
		return pt(a.half.X*float64(2*cave-1), min(max(p.Y, -a.half.Y/3), a.half.Y/3))
	}
	inner := a.half.X - a.radius[cave] - a.radius[caves.Start]
	x := min(max(p.X, -inner), inner)
	// A crowd lines the walls, where straight ones would put passages through caves.
	tall := a.half.Y * (1 + (1-a.share)*(0.25-0.9*x*x/(inner*inner)))
	return pt(x, min(max(p.Y, -tall), tall))
}

// cost returns the part of the layout's cost that depends on where a cave is.
// It may stop early once that is over most.
func (a *annealing) cost(cave int32, most float64) (cost float64) {
	points, here := a.points, a.points[cave]
	for other, there := range points {
		if apart := here.Minus(there); other != int(cave) {
			cost += a.strict*crowdCost/(apart.Dot(apart)+0.01) + a.nearness(apart.Dot(apart), a.radius[cave]+a.radius[other]+0.6)
		}
	}
	for _, to := range a.next[cave] {
		along := points[to].Minus(here)
		cost += a.share * a.share * lengthCost * along.Dot(along)
	}
	for _, p := range a.passages {
		if cost > most {
			return cost
		}
		if slices.Contains(p[:], cave) {
			continue
		}
		from, to := points[p[0]], points[p[1]]
		cost += a.share * a.nearness(here.SquaredDistance(from, to), a.radius[cave])
		for _, next := range a.next[cave] {
			if next != p[0] && next != p[1] && crosses(from, to, here, points[next]) {
				cost += a.share * a.share
			}
		}
	}
	for _, to := range a.next[cave] {
		if cost > most {
			return cost
		}
		for other, there := range points {
			if other != int(cave) && other != int(to) {
				cost += a.share * a.nearness(there.SquaredDistance(here, points[to]), a.radius[other])
			}
		}
	}
	return cost
}

// nearness is the cost of something at a squared distance from a circle's centre.
func (a *annealing) nearness(squared, radius float64) float64 {
	if squared >= (radius+clearance)*(radius+clearance) {
		return 0
	}
	lacking := radius + clearance - math.Sqrt(squared)
	if lacking <= clearance-touching {
		return a.strict * nearCost * lacking * lacking / 2
	}
	a.faults++
	return a.strict * (faultCost + nearCost*lacking/2)
}
