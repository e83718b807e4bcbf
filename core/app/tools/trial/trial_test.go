package trial

import (
	"fmt"
	"testing"

	"daytwelve/core/app/wire"
	"daytwelve/core/examples"
	"daytwelve/core/testing/oracle"
)

func TestATrialIsATurnAtATime(t *testing.T) {
	tools := New(nil)
	if _, err := tools.ContinueTrial(wire.Ran{}, nil); err == nil {
		t.Error("a trial that never began goes on")
	}
	entrant := wire.Entrant{Bytes: []byte(examples.Hill)}
	abandoned, _ := tools.BeginTrial(entrant, nil)
	turn, err := tools.BeginTrial(entrant, nil)
	if _, err := tools.ContinueTrial(wire.Ran{Trial: abandoned.Trial}, nil); err == nil {
		t.Error("a trial that was replaced goes on")
	}
	for err == nil && turn.Verdict == nil {
		output := fmt.Sprint("Part 2: ", oracle.FewestSteps(turn.Input, 2)+1)
		turn, err = tools.ContinueTrial(wire.Ran{Trial: turn.Trial, Ending: "finished", Output: output, Took: 1}, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	v := turn.Verdict
	if right := oracle.FewestSteps(v.Input, 2); v.Outcome != "failed" || v.Right[1] != fmt.Sprint(right) || v.Got != fmt.Sprint(right+1) {
		t.Errorf("%+v", v)
	}
}
