package examples

import "daytwelve/core/app/wire"

// LargeLessons are the size of a real input: they are for playing, not for stepping through.
var LargeLessons = []Lesson{{
	ID: "open-field", Name: "Open field",
	Point: "With nothing in the way the estimate is exact, and A* walks straight to E while breadth-first floods the field.",
	Part:  1, Settings: wire.Settings{Algorithm: "astar", Versus: "bfs"}, Text: string(OpenField()),
}, {
	ID: "trap", Name: "A trap for greedy",
	Point: "Greedy search forgets how far it has come, so it winds through the baffles; A* finds the clear way round.",
	Part:  1, Settings: wire.Settings{Algorithm: "greedy", Versus: "astar"}, Text: string(Trap()),
}, {
	ID: "one-way", Name: "One-way pit",
	Point: "A step down is not always a step back up: the forward search floods the pit, and the backward one hardly enters it.",
	Part:  1, Settings: wire.Settings{Algorithm: "backward", Versus: "bfs"}, Text: string(OneWay()),
}}

const teachingWidth, teachingHeight = 101, 41

// slopeTo draws ground that rises evenly to an E on the right, and leaves to
// wall what stands on the plain before it.
func slopeTo(startX int, wall func(x, y int) byte) []byte {
	const endX, middle = teachingWidth - 6, teachingHeight / 2
	return draw(teachingWidth, teachingHeight, func(x, y int) byte {
		switch distance := abs(x-endX) + abs(y-middle); {
		case distance == 0:
			return 'E'
		case x == startX && y == middle:
			return 'S'
		case distance < 25:
			return byte('z' - distance)
		}
		return wall(x, y)
	})
}

// OpenField has nothing in the way, so A* expands a small part of what
// breadth-first search does.
func OpenField() []byte { return slopeTo(30, func(int, int) byte { return 'a' }) }

// Trap has a row of baffles with a clear way round. Greedy search heads straight
// for E, winds through them, and takes a much longer route.
func Trap() []byte {
	return slopeTo(6, func(x, y int) byte {
		if x < 16 || x > 65 || abs(y-20) > 12 {
			return 'a'
		}
		side := abs(y-20) > 10
		gap := x/8%2 == 0 && y > 26 || x/8%2 == 1 && y < 14
		if side || x%8 < 2 && !gap {
			return 'm'
		}
		return 'a'
	})
}

// OneWay has a causeway over a wide pit. A forward search falls in and floods
// it; a backward one never enters.
func OneWay() []byte {
	const middle, end = teachingHeight / 2, teachingWidth - 4
	return draw(teachingWidth, teachingHeight, func(x, y int) byte {
		switch bend := middle + abs((x+7)%36-18) - 9; {
		case x == 2 && y == middle:
			return 'S'
		case x == end && y == bend:
			return 'E'
		case x > 2 && x <= end && abs(y-bend) <= 1:
			return byte('b' + 24*(x-3)/(end-4))
		}
		return 'a'
	})
}
