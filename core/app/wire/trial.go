package wire

// TrialTools find a small input on which someone's program is wrong.
type TrialTools struct{}
