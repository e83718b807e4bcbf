package diagnosis_test

import (
	"errors"
	"strings"
	"testing"

	"daytwelve/core"
	"daytwelve/core/app/current"
	"daytwelve/core/app/tools/diagnosis"
	"daytwelve/core/app/wire"
	"daytwelve/core/debug/mistakes"
	"daytwelve/core/examples"
)

func toolsFor(t *testing.T, text string) wire.DiagnosisTools {
	t.Helper()
	var in current.Input
	var p core.Puzzle
	tools := diagnosis.New(&in)
	if err := p.Load([]byte(text)); err != nil {
		t.Fatal(err)
	}
	in.Set(&p)
	return tools
}

func TestEvidenceNeedsNoEarlierRequest(t *testing.T) {
	right := []string{"31", "29"}
	e, err := toolsFor(t, examples.Hill).Explain(wire.Attempt{Part: 1, Text: "32", Right: right}, nil)
	if err != nil || len(e.Suspects) != 1 || e.Suspects[0].Test.Wrong != "32" {
		t.Fatalf("got %+v, %v", e, err)
	}
	for hide, cells := range map[bool]int{false: 32, true: 0} {
		shown, err := toolsFor(t, examples.Hill).Evidence(wire.Accusation{Part: 1, Mistake: e.Suspects[0].Name, Text: "32", Hide: hide, Right: right}, nil)
		if err != nil || len(shown.Marks.Walk) != cells || len(shown.Marks.Step) != 1 {
			t.Errorf("hidden %v: got %+v, %v", hide, shown, err)
		}
	}
}

func TestRightAnswersComeFromTheRequest(t *testing.T) {
	tools := toolsFor(t, examples.Caves)
	if e, err := tools.Explain(wire.Attempt{Part: 1, Text: "77", Right: []string{"77"}}, nil); err != nil || !e.Right {
		t.Errorf("got %+v, %v", e, err)
	}
	if _, err := tools.Explain(wire.Attempt{Part: 2, Text: "36", Right: []string{"10"}}, nil); !errors.Is(err, mistakes.ErrUnknown) {
		t.Errorf("got %v", err)
	}
	if _, err := tools.Explain(wire.Attempt{Part: 3, Text: "36"}, nil); !errors.Is(err, core.ErrNoPart) {
		t.Errorf("got %v", err)
	}
}

func TestCheckTellsFaultsFromUnreadText(t *testing.T) {
	tools := toolsFor(t, examples.Caves)
	if r, err := tools.Check(wire.Attempt{Part: 1, Text: "hello"}, nil); err != nil || r.Understood || !strings.HasPrefix(r.Verdict, "Not understood") {
		t.Errorf("got %+v, %v", r, err)
	}
	if r, err := tools.Check(wire.Attempt{Part: 1, Text: "start,A,end"}, nil); err != nil || !r.Understood || r.Right || r.Marks.Position != 1 {
		t.Errorf("got %+v, %v", r, err)
	}
}
