package learn

import (
	"fmt"
	"slices"
	"testing"

	"daytwelve/core"
	"daytwelve/core/app/current"
	"daytwelve/core/app/wire"
	"daytwelve/core/examples"
	"daytwelve/core/testing/cases"
)

func loadedWith(t *testing.T, text []byte) wire.LearnTools {
	t.Helper()
	in, p := new(current.Input), new(core.Puzzle)
	tools := New(in)
	if err := p.Load(text); err != nil {
		t.Fatal(err)
	}
	in.Set(p)
	return tools
}

func TestStoriesRunFromFirstStepToLast(t *testing.T) {
	for _, text := range [][]byte{[]byte("SE"), []byte("start-a\nb-end"), []byte(examples.Hill), []byte(examples.Caves), examples.RandomHill(1), examples.RandomCaves(1)} {
		o, _ := loadedWith(t, text).Record(wire.Search{Part: 2}, nil)
		if n := len(o.Story); o.Story[0] != 0 || o.Story[n-1] != o.Steps || !slices.IsSorted(o.Story) || n > storyFrames {
			t.Errorf("%d steps: %v", o.Steps, o.Story)
		}
	}
}

// The page makes this claim.
func TestAStarSavesLittleOnRealInputs(t *testing.T) {
	for part := 1; part <= 2; part++ {
		most := 0.0
		for _, c := range cases.Under(t, "real/hill") {
			comparison, _ := loadedWith(t, cases.Read(t, c.File)).Compare(wire.Question{Part: part}, nil)
			var saved float64
			if _, err := fmt.Sscanf(comparison.Note, "Here A* saves %f", &saved); err != nil {
				t.Fatal(err)
			}
			most = max(most, saved)
		}
		if most > 1.5 {
			t.Errorf("part %d: A* saves up to %.1f%%", part, most)
		}
	}
}
