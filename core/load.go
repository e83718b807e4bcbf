package core

import "daytwelve/core/input"

// Load reads raw as whichever puzzle it is. It does not keep raw.
//
// Plain input is parsed at once. Only when that fails is the text looked at
// again, to find the puzzle inside it or to say what is wrong.
func (p *Puzzle) Load(raw []byte) (err error) {
	p.Kind = ""
	p.Text, err = input.Decode(p.Text[:0], raw)
	if err != nil {
		return err
	}
	kind := guess(p.Text)
	if err := p.parse(kind, p.Text); err != nil {
		kind, err = p.loadWrapped(kind, err)
		if err != nil {
			return err
		}
	}
	p.Kind = kind
	if kind == Hill {
		p.searched = false
	} else {
		p.counter.Patient = p.Patient
		p.counter.Reset(&p.System.Graph)
	}
	return nil
}

func (p *Puzzle) parse(kind Kind, text []byte) error {
	if kind == Hill {
		return p.Map.Parse(text)
	}
	return p.System.Parse(text)
}

// loadWrapped takes a Text in which the parser of a kind found a fault.
func (p *Puzzle) loadWrapped(tried Kind, fault error) (Kind, error) {
	if err := input.Foreign(p.Text); err != nil {
		return "", err
	}
	inner, err := input.Unwrap(p.Text)
	switch {
	case inner == nil:
		return "", p.explain(p.Text, tried, fault)
	case recognise(inner.Text) == "":
		return "", errNeither
	case err != nil:
		return "", err
	}
	kind := guess(inner.Text)
	if err := p.parse(kind, inner.Text); err != nil {
		return "", inner.Blame(p.explain(inner.Text, kind, err))
	}
	p.Text = inner.Clean()
	return kind, nil
}

// explain returns the fault in a text as the puzzle that it was meant to be.
func (p *Puzzle) explain(text []byte, tried Kind, fault error) error {
	switch meant := recognise(text); meant {
	case "":
		return errNeither
	case tried:
		return fault
	default:
		return p.parse(meant, text)
	}
}
