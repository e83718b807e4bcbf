package trial

import (
	"cmp"

	"daytwelve/core/debug/mistakes"
)

// mistakeIn returns the commonest known mistake that would give every run, if there is one.
func mistakeIn(runs []mistakes.Run) (name, fix string) {
	agreeing, err := mistakes.Agreeing(runs, nil)
	if err != nil || len(agreeing) == 0 {
		return "", "" // one that could not be checked is not known to agree
	}
	return agreeing[0].Name, agreeing[0].Fix
}

// mistake returns a known mistake that agrees with every run. A few runs agree
// with many, so one that does must also agree on the short tests and some more.
func (t *trial) mistake(part int) (name, fix string) {
	if name, _ := mistakeIn(t.runsOf(part)); name == "" {
		return "", ""
	}
	allowed := t.begin("Comparing it with known mistakes", 1, t.Patience/2, 4, 24)
	for in := range t.probes() {
		if !allowed() || t.try(in, t.limit()).Ending == Hung {
			break
		}
	}
	return mistakeIn(t.runsOf(part))
}

// runsOf returns what the program gave for a part on each input.
func (t *trial) runsOf(part int) (runs []mistakes.Run) {
	for _, r := range t.tried {
		result := map[Ending]string{Crashed: mistakes.Crashed, Hung: mistakes.Hung}[r.Ending]
		if got, right := t.layout.Answer(r.printed, part, r.Right[part-1]); right {
			result = string(r.Right[part-1])
		} else if r.Ending == Finished {
			result = cmp.Or(got, mistakes.Crashed)
		} else if r.Ending == Blocked || r.Ending == Hung && !r.Small {
			continue // it may only be slow
		}
		runs = append(runs, mistakes.Run{Input: []byte(r.Text), Part: part, Result: result})
	}
	return runs
}
