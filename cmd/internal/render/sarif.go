package render

import (
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"strings"

	"jobaudit/audit/report"
	"jobaudit/audit/rules"
	"jobaudit/cmd/internal/words"
	"jobaudit/ingest/message"
)

var sarifLevels = map[report.Severity]string{
	report.High: "error", report.Medium: "warning", report.Low: "note", report.Info: "note",
}

// writeSARIF writes lint's findings as SARIF 2.1.0, which code scanning services take.
func writeSARIF(w io.Writer, r *report.Report, opts Options) error {
	type object = map[string]any
	text := func(s string) object { return object{"text": s} }
	described, results := []object{}, []object{}
	for _, rule := range rules.All {
		about := func(part string) string { return opts.Words.T("rule." + rule.ID + "." + part) }
		described = append(described, object{
			"id": rule.ID, "shortDescription": text(about("summary")),
			"fullDescription":      text(about("meaning") + " " + about("risk")),
			"help":                 text(about("remedy")),
			"defaultConfiguration": object{"level": sarifLevels[rule.Severity]},
		})
	}
	// In a message, brackets make a link and braces a placeholder.
	escape := strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "{", "{{", "}", "}}").Replace
	for _, f := range r.Findings {
		if !f.IsOpen() { // GitHub ignores suppressions, and would make an open alert of it
			continue
		}
		file, line, column := onDisk(f)
		result := object{
			"ruleId": f.Rule, "level": sarifLevels[f.Severity], "message": text(escape(annotation(f, opts.Words))),
			"partialFingerprints": object{"jobauditFindingId/v1": f.ID},
			"locations": []object{{"physicalLocation": object{
				"artifactLocation": object{"uri": fileURI(file)},
				"region":           object{"startLine": line, "startColumn": column},
			}}},
		}
		results = append(results, result)
	}
	return encodeJSON(w, object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0",
		"runs": []object{{
			"tool":       object{"driver": object{"name": "jobaudit", "version": opts.Version, "rules": described}},
			"columnKind": "unicodeCodePoints", "results": results,
		}},
	})
}

// onDisk returns the place to annotate. For a node within a zip or a JSON file, that is the start of that file.
func onDisk(f *report.Finding) (file string, line, column int) {
	if f.Container != "" {
		return string(f.Container), 1, 1
	}
	return string(f.File), report.OrZero(f.Line), report.OrZero(f.Column)
}

func fileURI(path string) string {
	if filepath.IsAbs(path) {
		return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(path, "/")}).String()
	}
	return (&url.URL{Path: path}).String()
}

// annotation is a finding's text where the line itself is shown beside it.
func annotation(f *report.Finding, w *words.Printer) string {
	says := message.Join(f.MessageCode, f.Repeats(), f.RemedyCode)
	if strings.HasPrefix(f.Rule, "set-") {
		says = message.New("common.about", "subject", strings.TrimSuffix(string(f.Key+"="+f.Value), "="), "cause", says)
	}
	if f.Container != "" {
		place := fmt.Sprintf("%s:%d", f.File, report.OrZero(f.Line))
		says = message.New("common.about", "subject", place, "cause", says)
	}
	return w.Say(says)
}
