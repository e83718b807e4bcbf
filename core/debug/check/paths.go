package check

import (
	"fmt"

	"daytwelve/core"
	"daytwelve/core/caves"
	"daytwelve/core/caves/paths"
	"daytwelve/core/debug/fault"
	"daytwelve/core/words"
	"daytwelve/core/work"
)

// mostShown bounds the details of each kind.
const mostShown = 3

// checkPaths checks a list of paths. Where paths are missing it names one
// beginning that they share, so it does not tell how many there should be.
func checkPaths(p *core.Puzzle, part int, text []byte, _ bool, watch work.Watch) (Report, error) {
	s := &p.System
	list, err := readPaths(s, text)
	if err != nil {
		return Report{}, err
	}
	if lacksBigCaves(s, list) {
		return Report{}, notUnderstood("these lists have only small caves; print the big ones too")
	}
	list, passedOver := withoutUnfinished(s, list)
	c := pathCheck{s: s, judge: paths.NewJudge(s, part), root: &prefix{cave: caves.Start}}
	c.Reading = "Read as " + words.Plural(len(list), "path") + completed(list) + passedOver + "."
	for i, p := range list {
		c.add(p)
		if i%4096 == 4095 {
			if err := watch.Report(0.5 * float64(i) / float64(len(list))); err != nil {
				return Report{}, err
			}
		}
	}
	if c.illegal == len(list) && !c.anyWhole {
		return Report{}, notUnderstood("none of these lists of caves goes from start to end")
	}
	missing, err := shortestMissing(s, c.judge, c.root, watch.Span(0.5, 1))
	if err != nil {
		return Report{}, err
	}
	return c.finish(missing), nil
}

// A pathCheck is a Report in the making.
type pathCheck struct {
	Report
	s     *caves.System
	judge *paths.Judge
	root  *prefix // of the legal paths

	illegal, repeated int
	anyWhole          bool // some path was printed from start to end
}

func (c *pathCheck) add(p printed) {
	s, path := c.s, p.caves
	c.anyWhole = c.anyWhole || path[0] == caves.Start && path[len(path)-1] == caves.End && !p.completed
	if f, at := c.judge.Check(path); f != paths.NoFault {
		c.illegal++
		if c.illegal <= mostShown {
			c.note(fmt.Sprintf("Line %d: %s is illegal: %s", p.line, s.Format(path), describeFault(s, f, path, at)), fault.At(path, at))
		}
		return
	}
	node := c.root.add(path)
	if node.line == 0 {
		node.line = p.line
		return
	}
	c.repeated++
	if c.repeated <= mostShown {
		c.note(fmt.Sprintf("Line %d: %s is already on line %d.", p.line, s.Format(path), node.line), fault.Site{Walk: path})
	}
}

// note adds a fault. The first is the verdict, and is drawn.
func (c *pathCheck) note(text string, site fault.Site) {
	if c.Verdict == "" {
		c.Verdict, c.Site = text, site
	} else {
		c.Details = append(c.Details, text)
	}
}

func (c *pathCheck) finish(missing []int32) Report {
	lacking := "none"
	if last := len(missing) - 1; missing != nil {
		lacking = "some"
		c.note(fmt.Sprintf("Paths go missing after %s: none goes on to %s, although the rules allow it.", c.s.Format(missing[:last]), c.s.Name(missing[last])), fault.At(missing, last))
	}
	if c.Verdict == "" {
		c.Right, c.Verdict = true, "Every path is legal, none is repeated and none is missing."
		return c.Report
	}
	c.Details = append(c.Details, fmt.Sprintf("In all, %s illegal, %s repeated and %s missing.", words.Grouped(c.illegal), words.Grouped(c.repeated), lacking))
	return c.Report
}

func describeFault(s *caves.System, f paths.Fault, path []int32, at int) string {
	switch f {
	case paths.NotFromStart:
		return "it does not begin at start."
	case paths.NoPassage:
		return fmt.Sprintf("step %d needs a passage %s-%s, and there is none.", at, s.Name(path[at-1]), s.Name(path[at]))
	case paths.BackToStart:
		return fmt.Sprintf("step %d goes back to start.", at)
	case paths.PastEnd:
		return fmt.Sprintf("step %d goes on past end.", at)
	case paths.TooManyVisits:
		return fmt.Sprintf("step %d visits %s once too often.", at, s.Name(path[at]))
	}
	return "it stops before end."
}
