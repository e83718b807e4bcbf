package main

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"daytwelve/core/app/current"
	"daytwelve/core/app/solver"
	"daytwelve/core/app/tools/export"
	"daytwelve/core/app/wire"
	"daytwelve/core/work"
)

// A drawing holds the flags that go with -draw.
type drawing struct {
	wire.Export
	square  bool
	without string
}

func (c *command) flagsOfDraw(flags *flag.FlagSet) {
	flags.BoolVar(&c.drawing.View.ThreeD, "3d", false, "with -draw, a hill in 3D; its GIF is a flight")
	flags.BoolVar(&c.drawing.View.Dark, "dark", false, "with -draw, the dark theme")
	flags.BoolVar(&c.drawing.square, "square", false, "with -draw, a square and not 16:9")
	flags.IntVar(&c.drawing.Size, "size", 1920, "with -draw, the width of a PNG in `PIXELS`, from 64 to 8192")
	flags.StringVar(&c.drawing.without, "without", "", "with -draw, leave out a `LIST` of title,legend,answer")
}

func (c *command) draw(out string) int {
	e, without := c.drawing.Export, strings.FieldsFunc(c.drawing.without, func(r rune) bool { return r == ',' || r == ' ' })
	e.Format, e.Search.Part = strings.ToLower(strings.TrimPrefix(filepath.Ext(out), ".")), cmp.Or(c.part, 1)
	e.Title, e.Legend = !slices.Contains(without, "title"), !slices.Contains(without, "legend")
	if c.drawing.square {
		e.Shape = "square"
	}
	switch {
	case e.Format == "mp4":
		return c.misused("only the page can encode an MP4; -draw makes .png, .gif, .svg and .dot")
	case !slices.Contains([]string{"png", "gif", "svg", "dot"}, e.Format):
		return c.misused("the picture's name must end in .png, .gif, .svg or .dot")
	case e.Size < 64 || e.Size > 8192:
		return c.misused("-size is from 64 to 8192")
	case slices.ContainsFunc(without, func(s string) bool { return s != "title" && s != "legend" && s != "answer" }):
		return c.misused("-without takes title, legend and answer, with commas between")
	}

	bar := newProgressBar(c.stderr, "Drawing")
	file, err := c.picture(e, !slices.Contains(without, "answer"), bar.watch)
	bar.erase()
	if err != nil {
		return c.fail(err)
	}
	if err := os.WriteFile(out, file.Bytes, 0o666); err != nil {
		fmt.Fprintf(c.stderr, "%s: %s\n", out, describe(err))
		return exitFailed
	}
	return exitOK
}

// picture asks what the page would: the solver for what to show, and the tools for the file.
func (c *command) picture(e wire.Export, captioned bool, watch work.Watch) (wire.File, error) {
	if e.Format != "dot" {
		answer, overlay, err := shown(c.puzzle.Text, e.Search.Part, watch.Span(0, 0.1))
		if err != nil {
			return wire.File{}, err
		}
		e.Overlay = overlay
		if captioned {
			e.Answer = answer
		}
	}
	in := new(current.Input)
	tools := export.New(in)
	in.Set(&c.puzzle)
	return tools.Save(e, watch.Span(0.1, 1))
}

// shown returns a part's answer and its overlay, or neither if it is too large to count.
func shown(text []byte, part int, watch work.Watch) (string, wire.Overlay, error) {
	s := solver.New()
	if _, err := s.Load(wire.Input{Bytes: text}, nil); err != nil {
		return "", wire.Overlay{}, err
	}
	answer, err := s.Answer(wire.Question{Part: part}, watch.Span(0, 0.5))
	if err != nil || answer.Refused {
		return "", wire.Overlay{}, err
	}
	overlay, err := s.Overlay(wire.Showing{Part: part, Layer: "route"}, watch.Span(0.5, 1))
	return answer.Value, overlay, err
}
