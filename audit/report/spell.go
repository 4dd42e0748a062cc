package report

import (
	"reflect"
	"unsafe"

	"jobaudit/ingest/message"
)

// Spell fills each field of words from its code. For JSON, say must speak English.
func (r *Report) Spell(say func(message.Message) string) {
	sayAll := func(codes []message.Message) []string {
		texts := []string{}
		for _, m := range codes {
			texts = append(texts, say(m))
		}
		return texts
	}
	if c := r.Coverage; c != nil {
		c.Warnings, c.Notes = sayAll(c.WarningCodes), sayAll(c.NoteCodes)
	}
	sayOnce := remembering(say)
	for _, f := range r.Findings {
		f.Message, f.Remedy = sayOnce(f.MessageCode), sayOnce(f.RemedyCode)
	}
	forecasts := []*Forecast{r.Forecast}
	for _, q := range r.Quotas {
		forecasts = append(forecasts, q.Forecast)
	}
	for _, f := range forecasts {
		if f != nil {
			f.Doubt = Text(say(f.DoubtCode))
		}
	}
	for i := range r.Checklist {
		p := &r.Checklist[i]
		p.Confirm = sayAll(p.ConfirmCodes)
		if p.Command != "" {
			p.RunBy = Text(say(message.New("check.run-by")))
		}
		for j := range p.Checks {
			c := &p.Checks[j]
			c.Title = say(message.New("check.title." + c.ID))
			c.Evidence, c.NextStep = say(c.EvidenceCode), Text(say(c.NextStepCode))
			if !c.Pass && c.IfFailed == Insufficient {
				c.Ask = []string{say(message.New("check.exporter"))}
			}
		}
	}
}

// remembering returns a say that words a message only once. Most findings share theirs with many others,
// and the copies of a message are known by having the very same map of arguments.
func remembering(say func(message.Message) string) func(message.Message) string {
	type identity struct {
		code string
		args unsafe.Pointer
	}
	said := map[identity]string{}
	return func(m message.Message) string {
		id := identity{m.Code, reflect.ValueOf(m.Args).UnsafePointer()}
		text, known := said[id]
		if !known {
			text = say(m)
			said[id] = text
		}
		return text
	}
}
