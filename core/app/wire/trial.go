package wire

import "daytwelve/core/work"

// TrialTools find a small input on which someone's program is wrong. The page
// runs the program: it begins a trial, and answers each Turn with what the
// program did, until a Turn has the Verdict. None of them needs Load.
type TrialTools struct {
	BeginTrial    func(Entrant, work.Watch) (Turn, error)
	ContinueTrial func(Ran, work.Watch) (Turn, error)
	MarkTests     func(TestSheet, work.Watch) (TestMarks, error)
}

// An Entrant is the user's input, and what is known of their program.
type Entrant struct {
	Bytes  []byte `wire:"bulk"`
	Pasted bool
}

// A Turn of a trial is a trial.Job to run, unless it has a Verdict.
type Turn struct {
	Trial       int
	Input       string
	Example     string // for a program that opens the puzzle's example too
	Limit, Done float64
	NoAsserts   bool
	Stage       string
	Verdict     *TrialVerdict
}

// Ran is a trial.Run. Like a Turn's Limit, Took is in milliseconds.
type Ran struct {
	Trial                  int
	Ending, Output, Errors string
	Took                   float64
	Unread                 bool
}

// A TrialVerdict is a trial.Report.
type TrialVerdict struct {
	Outcome, Headline string
	Notes             []string
	Ending, Printed   string // of the run that is shown
	Input, Size       string
	FromOwn           bool
	Right             []string
	Part              int
	Got, Mistake, Fix string
}

// A TestSheet is what someone typed for the short tests of a puzzle: part 1 and
// part 2 of the first, then of the second, and so on.
type TestSheet struct {
	Kind  string
	Typed []string
}

// TestMarks are the short tests, and what can be said of the answers so far.
type TestMarks struct {
	Tests   []MarkedTest
	Summary string
	Passed  bool
}

// A MarkedTest has a Mark of "", "right", "wrong" or "unread", and a Remark to go with it.
type MarkedTest struct {
	Input, Size  string
	Mark, Remark string
}
