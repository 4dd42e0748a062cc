package render

import (
	"io"
	"net/url"
	"path/filepath"
	"strings"

	"jobaudit/audit"
	"jobaudit/audit/finding"
)

var sarifLevels = map[finding.Severity]string{finding.High: "error", finding.Medium: "warning", finding.Low: "note", finding.Info: "note"}

// writeSARIF writes lint's findings as SARIF 2.1.0, which code scanning services take.
func writeSARIF(w io.Writer, r *audit.Report, opts Options) error {
	type object = map[string]any
	text := func(s string) object { return object{"text": s} }
	rules, results := []object{}, []object{}
	for _, rule := range audit.Rules {
		rules = append(rules, object{
			"id": rule.ID, "shortDescription": text(rule.Summary), "fullDescription": text(rule.Meaning + " " + rule.Risk),
			"help": text(rule.Remedy), "defaultConfiguration": object{"level": sarifLevels[rule.Severity]},
		})
	}
	// In a message, brackets make a link and braces a placeholder.
	escape := strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "{", "{{", "}", "}}").Replace
	for _, f := range r.Findings {
		result := object{
			"ruleId": f.Rule, "level": sarifLevels[f.Severity], "message": text(escape(annotation(f))),
			"partialFingerprints": object{"jobauditFindingId/v1": f.ID},
			"locations": []object{{"physicalLocation": object{
				"artifactLocation": object{"uri": fileURI(string(f.File))},
				"region":           object{"startLine": f.Line, "startColumn": f.Column},
			}}},
		}
		if f.Status == finding.Waived {
			result["suppressions"] = []object{{"kind": "external", "justification": f.Waiver}}
		}
		results = append(results, result)
	}
	return encodeJSON(w, object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0",
		"runs": []object{{
			"tool":       object{"driver": object{"name": "jobaudit", "version": opts.Version, "rules": rules}},
			"columnKind": "unicodeCodePoints", "results": results,
		}},
	})
}

func fileURI(path string) string {
	if filepath.IsAbs(path) {
		return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(path, "/")}).String()
	}
	return (&url.URL{Path: path}).String()
}

// annotation is a finding's text where the line itself is shown beside it.
func annotation(f *finding.Finding) string {
	return joinSome(": ", when(strings.HasPrefix(f.Rule, "set-"), setting(f)), f.Message+" "+f.Remedy)
}
