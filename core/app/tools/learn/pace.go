package learn

import "math"

// An animation has up to storyFrames frames, and a hill's search takes
// playSeconds at normal speed.
const (
	storyFrames = 125
	playSeconds = 12
	caveRate    = 4 // steps a second
)

// A hillPace gives every ring of a search's wave the same time, so that the
// narrow climb is not over in a flash after the wide plains.
type hillPace struct {
	queued []int32 // before each expansion
	steps  int     // those, and then the route's
	total  float64 // of all durations
}

func newHillPace(queued []int32, steps int) hillPace {
	p := hillPace{queued: queued, steps: steps}
	for step := range steps {
		p.total += p.duration(step)
	}
	return p
}

func (p hillPace) duration(step int) float64 {
	if step >= len(p.queued) {
		return 0.06
	}
	return 1 / (float64(p.queued[step]) + 4)
}

// rate returns the steps a second at a step.
func (p hillPace) rate(step int) float64 { return max(6, p.total/playSeconds/p.duration(step)) }

func (p hillPace) story() []int {
	story, elapsed := []int{0}, 0.0
	for step := range p.steps - 1 {
		if elapsed += p.duration(step); elapsed >= p.total*float64(len(story))/(storyFrames-1) {
			story = append(story, step+1)
		}
	}
	return append(story, p.steps)
}

// caveStory starts at normal speed and, if the search is too long to be shown
// so, speeds up towards its end.
func caveStory(steps int) []int {
	const steady = caveRate * 10.0
	story := make([]int, min(storyFrames, steps+1))
	for i := range story {
		t := float64(i) / float64(max(len(story)-1, 1))
		if story[i] = int(math.Round(t * float64(steps))); steps > 3*steady {
			story[i] = int(math.Round(t*steady + math.Pow(float64(steps)-steady+1, max(0, t-0.55)/0.45) - 1))
		}
	}
	return story
}
