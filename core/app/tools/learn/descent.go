package learn

import (
	"iter"
	"sync"

	"daytwelve/core/app/wire"
	"daytwelve/core/caves"
	"daytwelve/core/caves/paths"
	"daytwelve/core/words"
)

// A descent is a recorded search of caves. A step tries a run of one call's
// neighbours, at two lines each: the neighbour, and its verdict.
//
//	a Stack or a Queue   takes, tests the cave, tries every neighbour
//	a call               tries up to the neighbour that it enters, tests that cave
//	a return             tries the neighbours that were left, returns
type descent struct {
	s       *caves.System
	part    int
	r       *paths.Recording
	traffic *paths.Traffic
	tree    func() *tree
}

// A beat is a line that was run. moment is where that leaves the search.
type beat struct {
	deed   deed
	offer  paths.Offer
	moment paths.Moment
}

func newDescent(s *caves.System, part int, r *paths.Recording, traffic *paths.Traffic) *descent {
	return &descent{s, part, r, traffic, sync.OnceValue(func() *tree { return newTree(s, r) })}
}

func (d *descent) name() string { return methods[d.r.Method].Name }
func (d *descent) steps() int   { return d.r.Steps() }
func (d *descent) halfWay() int { return max(d.steps()-1, 0) / 2 }

// tried returns the call whose neighbours a step tries, and which of them.
func (d *descent) tried(before, after paths.Moment) (call int32, from, until int) {
	if !d.r.Method.Recurses() {
		return after.Call, 0, d.r.OfferCount(after.Call)
	}
	if before.Left != paths.None {
		from = d.r.Slot(before.Left) + 1
	}
	if after.Left != paths.None {
		return before.Call, from, d.r.OfferCount(before.Call)
	}
	return before.Call, from, d.r.Slot(after.Call) + 1
}

func (d *descent) lines() iter.Seq[int] {
	return func(yield func(int) bool) {
		before := d.r.At(0)
		for after := range d.r.Moments() {
			_, from, until := d.tried(before, after)
			n := 1 + 2*(until-from)
			if !d.r.Method.Recurses() {
				n++
			}
			if !yield(n) {
				return
			}
			before = after
		}
	}
}

// beats returns the lines of a step that have been run at a point.
func (d *descent) beats(at point) (beats []beat) {
	after := d.r.At(at.step)
	if at.step == 0 {
		return []beat{{moment: after}}
	}
	before := d.r.At(at.step - 1)
	call, from, until := d.tried(before, after)
	during, allowed := paths.Moment{Taken: before.Taken, Call: call, Left: paths.None}, calls
	if !d.r.Method.Recurses() {
		during, allowed = after, adds
		beats = []beat{{deed: takes, moment: after}, d.test(after)}
	}
	for _, offer := range d.r.Offers(call)[from:until] {
		verdict := beat{refuses, offer, during}
		if offer.Verdict.Allows() {
			verdict = beat{allowed, offer, after}
		} else if offer.Verdict == paths.IsStart {
			verdict.deed = refusesStart
		}
		beats = append(beats, beat{tries, offer, during}, verdict)
	}
	if after.Left != paths.None {
		beats = append(beats, beat{deed: returns, moment: after})
	} else if d.r.Method.Recurses() {
		beats = append(beats, d.test(after))
	}
	if at.whole() {
		return beats
	}
	return beats[:at.line]
}

func (d *descent) test(m paths.Moment) beat {
	switch {
	case d.r.Calls[m.Call].Cave == caves.End:
		return beat{deed: arrives, moment: m}
	case d.r.Twin(m.Call) != paths.None:
		return beat{deed: recalls, moment: m}
	}
	return beat{deed: goesOn, moment: m}
}

// A scene is where a search stands after some lines.
type scene struct {
	beat
	paths.State
	tally paths.Tally
}

func (d *descent) scene(beats []beat) scene {
	last := beats[len(beats)-1]
	counted := last.moment.Taken
	if last.deed == takes || last.deed == calls {
		counted-- // its cave has yet to be tested
	}
	return scene{last, d.r.State(last.moment.Call), d.r.Tally(counted)}
}

// through returns how many of the paths found use each passage, if that is known.
func (d *descent) through(s scene) []int32 {
	if found := s.tally.Paths; found.IsInt64() && found.Int64() <= int64(d.traffic.Paths()) {
		return d.traffic.After(int(found.Int64()))
	}
	return nil
}

func (d *descent) overlay(clock) wire.Overlay {
	o := wire.Overlay{}
	if !d.r.Whole {
		o.Note = "The search goes on; these are its first " + words.Grouped(d.steps()) + " steps."
	}
	return o
}

func (d *descent) frame(at point) wire.Frame {
	s := d.scene(d.beats(at))
	f := wire.Frame{Rate: slowestRate, Caption: pathCount(s.tally.Paths) + " found"}
	f.Marks, f.Facts = wire.Marks{Walk: s.Path, UsedUp: d.r.UsedUp(s.State), Through: d.through(s)}, []string{f.Caption}
	if len(s.Path) == 0 {
		return f
	}
	here := s.Path[len(s.Path)-1]
	f.Facts = append(f.Facts, d.s.Format(s.Path))
	switch s.deed {
	case returns:
		f.Marks.Step, f.Facts = []int32{d.r.Calls[s.moment.Left].Cave, here}, append(f.Facts, "back from "+d.caveOf(s.moment.Left))
	case tries, refusesStart, refuses, adds:
		if !at.whole() {
			f.Marks.Step = []int32{s.offer.Cave, here}
		}
	}
	if s.Twice != paths.None {
		f.Facts = append(f.Facts, "second visit spent on "+d.s.Name(s.Twice))
	}
	return f
}
