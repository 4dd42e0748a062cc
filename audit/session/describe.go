package session

import "jobaudit/ingest/message"

// Meaning says what a risky value of the property does, or else what the key is for.
func (p *Property) Meaning() message.Message { return message.New("property." + p.Key) }

// Values describes the values that the property takes.
func (p *Property) Values() message.Message {
	kind := message.New("values.type." + p.Type)
	switch {
	case p.Type == "enum":
		kind = message.New("values.one-of", "allowed", p.Allowed)
	case p.Type == "json" && p.Min != "":
		kind = message.New("values.object-of-numbers")
	}
	if p.Min == "" && p.Max == "" && p.Unit == "" {
		return kind
	}
	return message.New("values.range", "kind", kind, "min", p.Min, "max", p.Max, "unit", p.unit())
}

func (p *Property) unit() message.Message {
	if p.Unit == "" {
		return message.Message{}
	}
	return message.New("property.unit." + p.Unit)
}

func (p *Property) takes() message.Message { return message.New("finding.takes", "values", p.Values()) }

func (p *Property) defaultNote() message.Message {
	switch {
	case p.Default == "":
		return message.Message{}
	case p.automatic(p.Default):
		return message.New("finding.automatic-default")
	}
	return message.New("finding.default", "default", p.Default, "unit", p.unit())
}

// describeRisk says what a risky value does.
func (p *Property) describeRisk() message.Message {
	switch {
	case p.Scope == Switch:
		return message.Join(p.Meaning(), p.defaultNote(), message.New("finding.rewrites-project"))
	case p.Default == "" && p.Max != "" && p.Firm():
		return message.Join(p.Meaning(), p.takes())
	}
	return message.Join(p.Meaning(), p.defaultNote())
}
