package core_test

import (
	"fmt"

	"daytwelve/core"
)

func ExampleSolve() {
	answers, err := core.Solve([]byte("start-A\nstart-b\nA-c\nA-b\nb-d\nA-end\nb-end\n"))
	fmt.Println(answers.Part1, answers.Part2, err)
	// Output: 10 36 <nil>
}

func ExampleSolve_badInput() {
	_, err := core.Solve([]byte("Sabq\nab7E\n"))
	fmt.Println(err)
	// Output: 2:3: "7" is not a height; a map has only a to z, S and E
}

func ExamplePuzzle_Route() {
	var p core.Puzzle
	if err := p.Load([]byte("Sabqponm\nabcryxxl\naccszExk\nacctuvwj\nabdefghi\n")); err != nil {
		panic(err)
	}
	fmt.Printf("%s", p.Map.ArrowMap(p.Route(1)))
	// Output:
	// v..v<<<<
	// >>vvv<<^
	// ..vv>E^^
	// ..v>>>^^
	// ..>>>>>^
}
