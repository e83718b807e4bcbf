// Package frontier counts the paths through a narrow cave system. It is the app's
// own, and may change.
//
// # Source
//
// It is the frontier method of Knuth's SIMPATH (The Art of Computer Programming,
// volume 4A, section 7.1.4), keeping counts instead of a diagram. Edges have
// weights here, and for part 2 one cave may be split into two twins, each of
// which the path passes once.
//
// # Cost
//
// A sweep retires the caves one by one. The frontier is the caves that are not
// retired but have a neighbour that is. Time is the number of caves times the
// number of states, and memory the number of states, each times the digits of a
// count. A frontier of w caves has about 3^w states, and some 20 times as many
// in part 2; so cost is exponential in the width of a system and, but for the
// digits, linear in its length.
//
// # Outline
//
//	Plan                  steps.go
//	  narrowOrder         order.go    the order of caves with the fewest states
//	  stepsOf             steps.go    a slot for each cave while it is on the frontier
//	Sweep.Count           sweep.go    for each cave, on each core:
//	  sweeper.sweepShard  sweeper.go  take a shard of entries (shards.go),
//	    merger.add        merge.go    add up the counts (limbs.go) of equal states,
//	    sweeper.expand    sweeper.go  and write the successors of each state,
//	      moveBook.write  moves.go    looked up by the few slots that decide them,
//	        retire        retire.go   or else worked out,
//	          state.join  state.go    one edge at a time.
//
// # One state
//
// Start, a and b are retired in this lattice, and the doubled edges were chosen:
//
//	Start ═══ c ─── f
//	  │       │     │
//	  a ═════ d ─── g
//	  ║       │     │
//	  b ═════ e ─── End
//
// The frontier is c, d and e, say in slots 0, 1 and 2. One fragment of path leads
// from Start to c, and another from d to e, so the state is
//
//	slot   0 (c)      1 (d)        2 (e)
//	holds  anchored   mateOf + 2   mateOf + 1
//
// Which retired caves the fragments pass no longer matters, so all choices that
// give this state are one entry, with their number as its count. Retiring c, which
// needs one more edge, makes two successors. By c-d the fragments join: d is passed,
// and e is anchored. By c-f, f takes a slot and is anchored. When two anchored ends
// meet, and no other fragment is left, the count is added to the answer.
package frontier
