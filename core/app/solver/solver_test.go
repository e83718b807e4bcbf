package solver

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"daytwelve/core/app/current"
	"daytwelve/core/app/wire"
	"daytwelve/core/examples"
	"daytwelve/core/testing/large"
	"daytwelve/core/testing/oracle"
)

func loadedWith(t *testing.T, text []byte) *wire.Solver {
	t.Helper()
	s := New()
	if loaded, err := s.Load(wire.Input{Bytes: text}, nil); err != nil || loaded.Problem != nil {
		t.Fatal(err, loaded.Problem)
	}
	return s
}

func TestUsageAgreesWithOracle(t *testing.T) {
	text := examples.LargerCaves
	s := loadedWith(t, []byte(text))
	for part := 1; part <= 2; part++ {
		paths, _ := oracle.Paths(text, part)
		overlay, _ := s.Overlay(wire.Showing{Part: part, Layer: "route"}, nil)
		if len(overlay.Usage) != len(strings.Fields(text)) {
			t.Fatalf("part %d: widths for %d passages", part, len(overlay.Usage))
		}
		for i, line := range strings.Fields(text) {
			a, b, _ := strings.Cut(line, "-")
			want := len(slices.DeleteFunc(slices.Clone(paths), func(path string) bool {
				return !strings.Contains(path, a+","+b) && !strings.Contains(path, b+","+a)
			}))
			tip, _ := s.Inspect(wire.Inspection{Target: wire.Target{Kind: "passage", Index: int32(i)}, Part: part}, nil)
			if !strings.HasPrefix(tip.Lines[1], fmt.Sprintf("On %d of %d paths", want, len(paths))) {
				t.Errorf("part %d, %s: got %q, want %d", part, line, tip.Lines, want)
			}
			if int(overlay.Usage[i]*float32(len(paths))+0.5) != want {
				t.Errorf("part %d, %s: a share of %v for %d paths", part, line, overlay.Usage[i], want)
			}
		}
	}
}

func TestAKnownAnswerIsNotCountedAgain(t *testing.T) {
	s := loadedWith(t, []byte(examples.Caves))
	tip, err := s.Inspect(wire.Inspection{Target: wire.Target{Kind: "cave"}, Part: 1, Answer: "77"}, nil)
	if want := "On 77 of 77 paths (100%)"; err != nil || tip.Lines[1] != want {
		t.Errorf("got %q, %v; want %q", tip.Lines, err, want)
	}
}

func TestLoadingEndsEarlierWork(t *testing.T) {
	s := loadedWith(t, large.Grid(10, 1))
	_, err := s.Answer(wire.Question{Part: 2}, func(float64) error {
		_, err := s.Load(wire.Input{Bytes: []byte(examples.Caves)}, nil)
		return err
	})
	if !errors.Is(err, current.ErrReplaced) {
		t.Errorf("got %v", err)
	}
	if answer, err := s.Answer(wire.Question{Part: 2}, nil); answer.Value != "36" {
		t.Errorf("got %v, %v", answer, err)
	}
}
