package scene

import "math"

// The flight leaves the pose that the user had, follows the front of the search
// from behind, circles the mountain the way that the route does, and comes back.

// The angles of the flight, in radians.
const (
	chaseYaw    = 1.0 // from side on, away from the summit
	chasePitch  = 0.42
	circlePitch = 0.62
	climbPitch  = 0.9 // steeper than the mountain, so that the climber is seldom behind it
	leastCircle = 1.6 * math.Pi
)

// front returns where the search has got to, averaged so that the eye glides.
func (s *solid) front(st *story, time float64) (mean vector) {
	const samples, window = 16, 0.1 // of the film
	for i := range samples {
		searched := st.searched(time + window*((float64(i)+0.5)/samples-0.5))
		mean = mean.plus(s.along(st.front, 1+searched*float64(len(st.front)-1)).times(1.0 / samples))
	}
	return mean
}

// mountain returns the middle of the climb, how far that reaches, and which way
// the eye must turn to go round with it.
func (s *solid) mountain(st *story) (middle vector, radius, way float64) {
	climb := st.front
	if len(s.Route) > 1 {
		climb = s.Route[int(st.foot*float64(len(s.Route))):]
	}
	low, high := s.top(s.Ends[0]), s.top(s.Ends[0])
	for _, cell := range climb {
		v := s.top(cell)
		low, high = vector{min(low.x, v.x), min(low.y, v.y), min(low.z, v.z)}, vector{max(high.x, v.x), max(high.y, v.y), max(high.z, v.z)}
	}
	middle = low.towards(high, 0.5)
	for i, cell := range climb[1:] {
		from, to := s.top(climb[i]).minus(middle), s.top(cell).minus(middle)
		way += from.y*to.x - from.x*to.y
	}
	middle.z = between(low.z, high.z, 0.4)
	return middle, max(high.x-low.x, high.y-low.y, high.z-low.z)/2 + 2, math.Copysign(1, way)
}

// flown returns the pose at a time of the flight that starts and ends at rest.
func (s *solid) flown(rest pose, time float64) pose {
	st, size := s.told(), s.pane.size()
	room := min(size.X, 1.3*size.Y)
	middle, radius, way := s.mountain(st)
	sideOn, towardsEnd := s.sideOn()
	breadth := max(float64(min(s.width, s.depth)), radius)

	yaw := rest.yaw + math.Remainder(sideOn-towardsEnd*chaseYaw-rest.yaw, 2*math.Pi)
	chase := pose{s.front(st, time), yaw, chasePitch, 1.2*breadth + s.tallest, room / (1.3 * breadth), point{}}
	chase.target.z += 0.25 * s.tallest
	circle := pose{middle, yaw, between(circlePitch, climbPitch, ease(time, searchEnds-0.05, walkStarts+0.12)), 3.4*radius + s.tallest, room / (2.45 * radius), point{}}
	arrives := between(searchStarts, searchEnds, searchOnPlain)
	p := chase.towards(circle, ease(time, arrives-0.08, arrives+0.09))
	swoop := ease(time, openingEnds, searchStarts+0.04)
	p = rest.towards(p, swoop)
	p.scale *= 1 - 0.4*math.Sin(math.Pi*swoop) // it draws back on the way, to keep its bearings

	turn := math.Mod(way*(rest.yaw-yaw)+4*math.Pi, 2*math.Pi)
	if turn < leastCircle {
		turn += 2 * math.Pi
	}
	circled := ramp(time, arrives-0.04, filmSettles)
	rest.yaw = p.yaw + way*turn*between(circled, ease(circled, 0, 1), 0.85)
	p.yaw = rest.yaw
	return p.towards(rest, ease(time, walkEnds-0.04, filmSettles))
}
