package wire

import "daytwelve/core/work"

// DiagnosisTools find the fault in someone's answer or printed work.
type DiagnosisTools struct {
	Explain  func(Attempt, work.Watch) (Explanation, error)
	Evidence func(Accusation, work.Watch) (Marked, error)
	Check    func(Attempt, work.Watch) (Report, error)
}

// An Attempt is someone's own answer or printed work. Right holds the solver's
// two answers as it printed them, or "" for one that it does not have.
type Attempt struct {
	Part  int
	Text  string
	Hide  bool
	Right []string
}

// An Explanation is a mistakes.Explanation.
type Explanation struct {
	Right            bool
	Verdict, Reading string
	Suspects         []Suspect
	NotChecked       []string
}

// A Suspect is a mistake that would give the answer for a part. A usual cause of
// a hang or a crash has no Test, and no evidence.
type Suspect struct {
	Part      int
	Name, Fix string
	Test      *Test
}

// A Test is a tiny input that shows a mistake.
type Test struct{ Input, Right, Wrong, Advice string }

// An Accusation asks where a Suspect goes wrong. Part and Mistake are its Part
// and Name; the rest is as in the Attempt.
type Accusation struct {
	Part          int
	Mistake, Text string
	Hide          bool
	Right         []string
}

// A Report is a check.Report. If the text was not Understood, Verdict says why,
// and nothing is known about the work.
type Report struct {
	Understood, Right bool
	Reading, Verdict  string
	Details           []string
	Marks             Marks
}
