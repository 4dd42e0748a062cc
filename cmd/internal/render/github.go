package render

import (
	"fmt"
	"io"
	"strings"

	"jobaudit/audit"
	"jobaudit/audit/finding"
)

// writeGitHub writes lint's open findings as GitHub Actions workflow commands, which become annotations.
func writeGitHub(w io.Writer, r *audit.Report, _ Options) error {
	message := strings.NewReplacer("%", "%25")
	property := strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
	for _, f := range r.Findings {
		if f.Status != finding.Open {
			continue
		}
		level := strings.Replace(sarifLevels[f.Severity], "note", "notice", 1)
		if _, err := fmt.Fprintf(w, "::%s file=%s,line=%d,col=%d,title=%s::%s\n", level,
			property.Replace(Visible(string(f.File))), *f.Line, *f.Column, f.Rule, message.Replace(Visible(annotation(f)))); err != nil {
			return err
		}
	}
	return nil
}
