package report

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"jobaudit/ingest/message"
)

// WriteJSON streams v, a report or a document made from one.
func WriteJSON(w io.Writer, v any) error { return WriteNestedJSON(w, v, 0) }

// WriteNestedJSON is WriteJSON for a part of a document, which lies within depth objects or arrays.
func WriteNestedJSON(w io.Writer, v any, depth int) error {
	const indent = "  "
	// Names come from struct tags and map keys, so the check for duplicates would only cost time.
	encoder := jsontext.NewEncoder(w,
		jsontext.WithIndent(indent), jsontext.WithIndentPrefix(strings.Repeat(indent, depth)),
		jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
	return json.MarshalEncode(encoder, v, json.Deterministic(true), json.FormatNilSliceAsNull(true))
}

// Parse reads a report that any release has written as JSON.
func Parse(data []byte) (*Report, error) {
	var r Report
	if err := json.Unmarshal(data, &r); err != nil {
		return nil, message.Error("report.not-whole")
	}
	switch {
	case r.Schema > Schema:
		return nil, message.Error("report.too-new", "schema", r.Schema)
	case r.Schema < 1 || r.Command == "":
		return nil, message.Error("report.not-whole")
	}
	for i, f := range r.Findings {
		if f == nil || f.ID == "" || f.Rule == "" || f.Severity == 0 || !slices.Contains(Statuses, f.Status) {
			return nil, message.Error("report.damaged-finding", "number", i+1)
		}
	}
	r.upgrade()
	return &r, nil
}

// upgrade fills in what the first release did not write. Its sentences are in English only,
// so in another language a finding is told by its rule.
func (r *Report) upgrade() {
	stored := func(text string, instead message.Message) message.Message {
		return message.New("report.stored", "english", text, "instead", instead)
	}
	asCodes := func(texts []string) (codes []message.Message) {
		for _, text := range texts {
			codes = append(codes, stored(text, message.Message{}))
		}
		return codes
	}
	for _, f := range r.Findings {
		f.Cause = cmp.Or(f.Cause, f.ID)
		if f.MessageCode.IsZero() {
			f.MessageCode = stored(f.Message, message.New("rule."+f.Rule+".summary"))
			f.RemedyCode = stored(f.Remedy, message.New("rule."+f.Rule+".remedy"))
		}
	}
	if r.Open == nil && r.Findings != nil {
		hidden := r.Hidden
		r.Show(r.Findings, func(*Finding) bool { return true })
		r.Hidden = hidden
	}
	if c := r.Coverage; c != nil && c.WarningCodes == nil {
		c.WarningCodes, c.NoteCodes = asCodes(c.Warnings), asCodes(c.Notes)
	}
	for i := range r.Checklist {
		p := &r.Checklist[i]
		if p.ConfirmCodes != nil {
			continue
		}
		p.ConfirmCodes = asCodes(p.Confirm)
		for j := range p.Checks {
			c := &p.Checks[j]
			c.IfFailed = cmp.Or(map[string]Verdict{"baselines": Review, "overrides": Blocked}[c.ID], Insufficient)
			c.EvidenceCode = stored(c.Evidence, message.Message{})
			if !c.Pass {
				c.NextStepCode = stored(string(c.NextStep), message.Message{})
			}
		}
	}
}
