package work_test

import (
	"errors"
	"math"
	"testing"

	"daytwelve/core/work"
)

func TestProgressFollowsTheForecastAndNeverGoesBack(t *testing.T) {
	shown := 0.0
	m := work.Meter{Limit: 1000, Watch: func(done float64) error { shown = done; return nil }}
	for _, c := range []struct{ cost, ahead, want float64 }{{10, 30, 0.25}, {10, 290, 0.275}, {10, 0, 1}} {
		stage, err := m.Stage(c.cost, c.ahead)
		if err != nil || stage.Report(1) != nil || math.Abs(shown-c.want) > 1e-9 {
			t.Errorf("%v: got %v, %v", c, shown, err)
		}
	}
}

func TestALargerForecastIsBelievedSooner(t *testing.T) {
	for ahead, want := range map[float64]int{500: 501, 1000: 207, 20_000: 55} {
		m, stages := work.Meter{Limit: 1000}, 1
		for ; ; stages++ {
			if _, err := m.Stage(1, ahead); errors.Is(err, work.ErrOverLimit) {
				break
			}
		}
		if stages < want || stages > want+20 {
			t.Errorf("%v ahead: stopped after %d", ahead, stages)
		}
	}
}
