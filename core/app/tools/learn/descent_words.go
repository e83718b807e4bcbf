package learn

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"daytwelve/core/app/wire"
	"daytwelve/core/caves"
	"daytwelve/core/caves/paths"
	"daytwelve/core/words"
)

// mostClauses is how many things the sentence of a whole step says.
const mostClauses = 8

func (d *descent) explain(f *wire.Frame, at point, room wire.Moment) {
	beats := d.beats(at)
	s := d.scene(beats)
	told := beats[len(beats)-1:]
	if at.whole() {
		told = slices.DeleteFunc(slices.Clone(beats), func(b beat) bool { return b.deed == tries || b.deed == goesOn })
	}
	f.Sentence = d.sentence(told)
	if at.ends && at.step == d.steps() && d.r.Whole {
		f.Sentence += " Nothing is left to try: " + pathCount(s.tally.Paths) + " in all."
	} else if at.ends && at.step == d.steps() {
		f.Sentence += " The search goes on, but no more of it is recorded."
	}
	for len(told) > 1 && !told[len(told)-1].offer.Verdict.Allows() {
		told = told[:len(told)-1] // what a step did matters more than what it did not
	}
	last := told[len(told)-1].deed
	f.Line = slices.IndexFunc(script(d.r.Method, d.part), func(l codeLine) bool { return slices.Contains(l.deeds, last) })

	added := 0
	for _, b := range beats {
		if b.deed == adds {
			added++
		}
	}
	d.fillList(f, s.moment, added, room)
	if room.TreeWidth > 0 {
		f.Tree = d.tree().draw(s.moment, room.TreeWidth, room.TreeHeight)
	}
}

func (d *descent) fillList(f *wire.Frame, m paths.Moment, added int, room wire.Moment) {
	spans, length := d.r.Waiting(m, added), 0
	for _, span := range spans {
		length += int(span.After - span.First)
	}
	fillList(f, room, length, func(i int) wire.Row {
		call := nth(spans, int32(i))
		state, c := d.r.State(call), d.r.Calls[call]
		cells := []string{d.caveOf(call), cmp.Or(d.s.Format(state.Visited), "–")}
		switch {
		case state.Twice != paths.None:
			cells = append(cells, "spent on "+d.s.Name(state.Twice))
		case d.part == 2:
			cells = append(cells, "not spent")
		}
		fresh := m.Call != paths.None && c.Parent == m.Call
		return wire.Row{Cells: cells, Target: wire.Target{Kind: "cave", Index: c.Cave}, Fresh: fresh}
	})
}

func nth(spans []paths.Span, i int32) int32 {
	for ; i >= spans[0].After-spans[0].First; spans = spans[1:] {
		i -= spans[0].After - spans[0].First
	}
	return spans[0].First + i
}

func (d *descent) caveOf(call int32) string { return d.s.Name(d.r.Calls[call].Cave) }

// sentence never begins with a cave, since case is part of its name.
func (d *descent) sentence(beats []beat) string {
	var clauses []string
	for _, b := range beats {
		clauses = append(clauses, d.clause(b))
	}
	if extra := len(clauses) - mostClauses; extra > 1 {
		clauses = slices.Replace(clauses, mostClauses-1, len(clauses)-1, words.Plural(extra, "more neighbour")+" are tried")
	}
	switch call := beats[0].moment.Call; beats[0].deed {
	case tries, refusesStart, refuses, adds:
		clauses[0] = "in " + d.caveOf(call) + ": " + clauses[0]
	case calls:
		clauses[0] = "in " + d.caveOf(d.r.Calls[call].Parent) + ": " + clauses[0]
	}
	return capital(strings.Join(clauses, "; ")) + "."
}

func (d *descent) clause(b beat) string {
	call, next := b.moment.Call, d.s.Name(b.offer.Cave)
	if b.offer.Verdict == paths.Spends && b.deed != tries {
		next += ", spending the second visit,"
	}
	switch b.deed {
	case begins:
		return "the search begins in start, with no small cave visited"
	case takes:
		return "the state in " + d.caveOf(call) + map[paths.Method]string{paths.Stack: " is on top", paths.Queue: " has waited longest"}[d.r.Method] + ", so it is taken"
	case goesOn:
		return "cave " + d.caveOf(call) + " is not end" + map[paths.Method]string{paths.Memoised: " and its state is new"}[d.r.Method] + ", so its neighbours are tried"
	case arrives:
		return "this is end, so " + d.s.Format(d.r.State(call).Path) + " is a path"
	case recalls:
		return "this state was met before, by " + d.s.Format(d.r.State(d.r.Twin(call)).Path) + ", so the memo gives its " + pathCount(d.r.Below(call).Paths)
	case tries:
		return "the next neighbour is " + next
	case refusesStart, refuses:
		return next + " " + refusals[b.offer.Verdict]
	case adds:
		return next + " is added"
	case calls:
		return next + " is entered"
	}
	return "the call in " + d.caveOf(b.moment.Left) + " returns " + pathCount(d.r.Below(b.moment.Left).Paths) + " to " + d.caveOf(call)
}

var refusals = [...]string{
	paths.IsStart: "is never entered again",
	paths.Visited: "is refused, being small and visited",
	paths.Spent:   "is refused, being visited with the second visit spent",
	paths.Endless: "is skipped, since big to big only goes in circles here",
}

func pathCount(n *big.Int) string {
	if n.IsInt64() && n.Int64() == 1 {
		return "1 path"
	}
	return words.Grouped(n) + " paths"
}

func (d *descent) hover(at point, on wire.Target) []string {
	s, i := d.scene(d.beats(at)), on.Index
	switch {
	case on.Kind == "cave" && uint(i) < uint(len(d.s.Big)):
		return []string{d.s.Name(i), d.standingOf(i, s.State)}
	case on.Kind != "passage" || uint(i) >= uint(len(d.s.Passages)):
		return nil
	}
	lines := []string{d.s.Name(d.s.Passages[i][0]) + "-" + d.s.Name(d.s.Passages[i][1])}
	if through := d.through(s); through != nil {
		lines = append(lines, fmt.Sprintf("On %s of the %s found so far", words.Grouped(through[i]), pathCount(s.tally.Paths)))
	}
	return lines
}

func (d *descent) standingOf(cave int32, s paths.State) string {
	switch {
	case cave == caves.Start:
		return "Never entered again"
	case cave == caves.End:
		return "Ends a path"
	case d.s.Big[cave]:
		return "Big: may always be entered"
	case slices.Contains(d.r.UsedUp(s), cave):
		return "Used up on this path"
	case slices.Contains(s.Visited, cave):
		return "Visited, but the second visit is not spent"
	}
	return "Not visited on this path"
}
