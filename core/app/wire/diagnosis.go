package wire

import "daytwelve/core/work"

// DiagnosisTools find the fault in someone's answer or printed work.
type DiagnosisTools struct {
	Explain  func(Attempt, work.Watch) (Diagnosis, error)
	Evidence func(Suspect, work.Watch) (Marked, error)
	Check    func(Attempt, work.Watch) (Report, error)
}

// An Attempt is someone's own answer, route or list of paths.
type Attempt struct {
	Part int
	Text string
	Hide bool
}

// A Diagnosis is a mistakes.Diagnosis, ready to show.
type Diagnosis struct {
	Right      bool
	Verdict    string
	Matches    []Match
	NotChecked []string
}

// A Match is a mistake or a pair that gives the answer for a part.
type Match struct {
	Part      int
	Name, Fix string
	Tests     []Test
}

// A Test is a tiny input that shows a mistake.
type Test struct{ Input, Right, Wrong string }

// A Suspect is a match of the last Diagnosis, by its place.
type Suspect struct{ Match int }

// A Report is a check.Report.
type Report struct {
	Right            bool
	Reading, Verdict string
	Details          []string
	Marks            Marks
}
