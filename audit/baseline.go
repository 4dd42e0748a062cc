package audit

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"jobaudit/audit/finding"
	"jobaudit/audit/session"
	"jobaudit/ingest"
)

// keepNotSeen is how many days a finding stays in reports without being seen. It covers a monthly job.
const keepNotSeen = 35

// A Baseline is an earlier report. Its methods accept nil, which compares with nothing.
type Baseline struct {
	Report *Report // nil on a first run
}

// Changes says what has happened since the baseline.
type Changes struct {
	FirstRun  bool       `json:"first_run"` // there was no baseline yet, so every open finding is new
	Since     ingest.Day `json:"baseline_last_day"`
	New       int        `json:"new"`
	StillOpen int        `json:"still_open"`
	Fixed     int        `json:"fixed"` // since the baseline
	NotSeen   int        `json:"not_seen"`
}

// ParseReport reads a report that any release has written as JSON.
func ParseReport(data []byte) (*Report, error) {
	var r Report
	if err := json.Unmarshal(data, &r); err != nil {
		return nil, fmt.Errorf("not a whole jobaudit report: %w", err)
	}
	switch {
	case r.Schema > Schema:
		return nil, fmt.Errorf("the report has schema %d, from a newer jobaudit: upgrade this one", r.Schema)
	case r.Schema < 1 || r.Findings == nil:
		return nil, errors.New("not a jobaudit report with findings")
	}
	for i, f := range r.Findings {
		if f == nil || f.ID == "" || f.Rule == "" || f.Severity == 0 || !slices.Contains(finding.Statuses, f.Status) {
			return nil, fmt.Errorf("finding %d of the report is damaged: it lacks an id, a rule, a severity or a status", i+1)
		}
	}
	return &r, nil
}

// checkFilters refuses a baseline that showed other findings: what it left out would look new.
func (b *Baseline) checkFilters(now Filters) error {
	if b == nil || b.Report == nil {
		return nil
	}
	if b.Report.Filters == nil || b.Report.Coverage == nil {
		return errors.New("the baseline is not a report on job history")
	}
	spell := func(f *Filters) string {
		projects := slices.Compact(slices.Sorted(strings.SplitSeq(strings.ToLower(strings.Join(f.Projects, ",")), ",")))
		return fmt.Sprintf("--project %q --owner %q --min-severity %s", strings.Join(projects, ","), strings.ToLower(string(f.Owner)), f.MinSeverity)
	}
	if then := spell(b.Report.Filters); then != spell(&now) {
		return &UsageError{fmt.Errorf("the baseline was made with other filters (%s): use the same, or another baseline file", then)}
	}
	return nil
}

// caveats says what makes the baseline a poor one to compare with.
func (b *Baseline) caveats(r *Report) (warnings []string) {
	if b == nil || b.Report == nil {
		return nil
	}
	if b.Report.Command != r.Command {
		warnings = append(warnings, fmt.Sprintf("The baseline was written by %q, so the findings of other audits count as new.", b.Report.Command))
	}
	if last := b.Report.Coverage.LastDay; last > r.Coverage.LastDay {
		warnings = append(warnings, fmt.Sprintf("The baseline runs to %s, which is later than these jobs: is this an old export?", last))
	}
	if from := b.Report.Filters.PriorityFrom; from != r.Filters.PriorityFrom {
		warnings = append(warnings, fmt.Sprintf("The baseline was made with --priority-from %s, so its priority findings may differ.", from))
	}
	return warnings
}

func (b *Baseline) findings() []*finding.Finding {
	if b == nil || b.Report == nil {
		return nil
	}
	return b.Report.Findings
}

// carryOver adds to findings those of the baseline that this export does not show, as fixed or not seen.
func (b *Baseline) carryOver(findings []*finding.Finding, p *pass, code *codeIndex) []*finding.Finding {
	if len(b.findings()) == 0 {
		return findings
	}
	type setting struct {
		finding.Workload
		key, value finding.Text
	}
	present, stillSet := map[string]bool{}, map[setting]bool{}
	for _, f := range findings {
		present[f.ID] = true
		if f.Status == finding.Open {
			stillSet[setting{f.Workload(), f.Key, f.Value}] = true
		}
	}
	_, lastDay := p.days.Span()
	for _, old := range b.findings() {
		if present[old.ID] || !old.Status.Pending() {
			continue
		}
		f := *old
		f.Status, f.Waiver = finding.NotSeen, ""
		if rule := FindRule(f.Rule); rule != nil {
			f.Severity = rule.Severity
		}
		lasting := session.Lasting(f.Rule, string(f.Key))
		if !lasting && showsFixed(&f, p, code) {
			if f.Status = finding.Fixed; stillSet[setting{f.Workload(), f.Key, f.Value}] {
				continue // not fixed, but now reported under another rule
			}
		} else if !lasting && f.LastSeen != 0 && lastDay-f.LastSeen >= keepNotSeen {
			continue
		}
		findings, present[f.ID] = append(findings, &f), true
	}
	return findings
}

func showsFixed(f *finding.Finding, p *pass, code *codeIndex) bool {
	w := p.history.Find(f.Workload())
	if w == nil || f.Evidence == nil {
		return false
	}
	if f.Evidence.Sources == finding.Code {
		node := code.nodes[w.Workload]
		return node != nil && !node.unclosed && !slices.Contains(node.unjudged, string(f.Key))
	}
	return w.ShowsFixed(f.LastSeen, *f.Evidence)
}

// compare marks what is new in r, and makes only that fail the run.
func (b *Baseline) compare(r *Report) {
	if b == nil {
		return
	}
	before := map[string]finding.Status{}
	for _, f := range b.findings() {
		before[f.ID] = f.Status
	}
	r.Changes = &Changes{FirstRun: b.Report == nil}
	if b.Report != nil {
		r.Changes.Since = b.Report.Coverage.LastDay
	}
	r.Coverage.Warnings = append(r.Coverage.Warnings, b.caveats(r)...)
	clear(r.open[:])
	for _, f := range r.Findings {
		was := before[f.ID]
		f.Previous, f.New = finding.Text(was), new(f.Status == finding.Open && !was.Pending())
		switch {
		case f.IsNew():
			r.Changes.New++
			r.open[f.Severity]++
		case f.Status == finding.Open:
			r.Changes.StillOpen++
		case f.JustFixed():
			r.Changes.Fixed++
		case f.Status == finding.NotSeen:
			r.Changes.NotSeen++
		}
	}
}
