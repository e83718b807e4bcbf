package site

import (
	"encoding/json"
	"errors"

	"daytwelve/core/app/solver"
	"daytwelve/core/app/wire"
	"daytwelve/core/examples"
	"daytwelve/core/picture/svg"
)

// openingSeed chooses the hill that a first visit opens with.
const openingSeed = 14

// The views for which the opening picture is drawn, in CSS pixels. The page takes
// the one that is nearer its own shape, until the solver can draw it exactly.
var openingViews = map[string]struct{ width, height, corner int }{"wide": {1406, 530, 110}, "tall": {372, 470, 40}}

// opening solves and draws the opening example with the solver's own code, so that
// the page can show it before any WebAssembly has arrived. It returns JSON for
// web/js/start/opening.js, and adds the pictures to the assets.
func opening(assets Site) ([]byte, error) {
	s, text := solver.New(), examples.RandomHill(openingSeed)
	loaded, errLoad := s.Load(wire.Input{Bytes: text}, nil)
	part1, errPart1 := s.Answer(wire.Question{Part: 1}, nil)
	part2, errPart2 := s.Answer(wire.Question{Part: 2}, nil)
	picture, errPicture := s.Picture(wire.None{}, nil)
	overlay, errOverlay := s.Overlay(wire.Showing{Part: 1, Layer: "route"}, nil)
	if err := errors.Join(errLoad, errPart1, errPart2, errPicture, errOverlay); err != nil {
		return nil, err
	}
	for shape, size := range openingViews {
		for _, theme := range []string{"light", "dark"} {
			update := wire.Update{Picture: &picture, Overlay: &overlay, View: wire.View{Dark: theme == "dark", Corner: float64(size.corner)}}
			still, err := svg.Still(wire.Still{Update: update, Width: size.width, Height: size.height})
			if err != nil {
				return nil, err
			}
			assets["web/opening/"+shape+"-"+theme+".svg"] = still
		}
	}
	return json.Marshal(map[string]any{"text": string(text), "summary": loaded.Summary, "answers": []string{part1.Value, part2.Value}})
}
