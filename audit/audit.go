// Package audit runs the audits over one pass through the exports, and returns a Report.
// It prints nothing.
package audit

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"golang.org/x/text/encoding"

	"jobaudit/audit/checklist"
	"jobaudit/audit/finding"
	"jobaudit/audit/history"
	"jobaudit/audit/owner"
	"jobaudit/audit/priority"
	"jobaudit/audit/session"
	"jobaudit/ingest"
	"jobaudit/ingest/table"
)

// Sections is a set of audits.
type Sections uint8

// The audits.
const (
	Priorities Sections = 1 << iota
	Sets
	Owners
	Checklist

	Everything = Priorities | Sets | Owners | Checklist
)

// columns returns what the audits read beyond ingest.Core.
func (s Sections) columns() (want table.Columns) {
	if s&Sets != 0 {
		want |= table.Set(table.SQL, table.InputBytes)
	}
	if s&Owners != 0 {
		want |= table.Set(table.Status, table.StartTime, table.InputBytes)
	}
	if s&Checklist != 0 {
		want |= table.Set(table.SQL, table.StartTime, table.Quota, table.DagType)
	}
	return want
}

// rules returns the rules that the audits apply in full.
func (s Sections) rules() (rules []*finding.Rule) {
	if s != Sets {
		rules = priority.Rules
	}
	if s&Sets != 0 {
		rules = slices.Concat(rules, session.Rules)
	}
	return rules
}

// A Request says what to audit and how.
type Request struct {
	Command  string
	Sections Sections
	Paths    []string
	Input    ingest.Options
	Filters  Filters
	Config   Config
	Today    ingest.Day
	FailOn   finding.Severity // the least that Report.Failing will be asked about

	CodeDir      string // holds the nodes' scripts
	CodeEncoding encoding.Encoding
	Baseline     *Baseline // nil for no comparison
	MaxAge       *int      // days by which the export may end before Today
	MinDays      int       // of history that a verdict of ready needs
	By           owner.By
}

// Run audits the exports.
func Run(ctx context.Context, req *Request) (*Report, error) {
	if err := req.Baseline.checkFilters(req.Filters); err != nil {
		return nil, err
	}
	p, err := req.read(ctx, nil)
	if err != nil {
		return nil, err
	}
	if err := req.checkAge(p); err != nil {
		return nil, err
	}
	shown, err := p.ownedBy(string(req.Filters.Owner))
	if err != nil {
		return nil, err
	}
	code, err := req.matchCode(ctx, p.history)
	if err != nil {
		return nil, err
	}

	r := &Report{Schema: Schema, Command: req.Command, Filters: &req.Filters}
	var findings []*finding.Finding
	concurrently(
		func() { findings = req.Baseline.carryOver(req.judge(p, code), p, code) },
		func() { r.Coverage = req.cover(p, code) },
		func() { req.summarize(r, p, shown, code) },
	)
	r.Waivers = req.Config.apply(findings, req.Today, p.names.Matches, req.couldMatch(r.Coverage))
	slices.SortFunc(findings, finding.Compare)
	r.show(findings, func(f *finding.Finding) bool {
		return f.Severity >= req.Filters.MinSeverity && (req.Filters.Owner == "" || p.names.Matches(string(req.Filters.Owner), string(f.OwnerID)))
	})
	req.Baseline.compare(r)

	if req.Sections&Owners != 0 {
		r.Owners = owner.Summarize(shown, req.By, p.history.Total, openByWorkload(r.Findings), &p.names)
	}
	if req.Sections&Checklist != 0 {
		r.Checklist = checklist.Check(checklist.Input{
			History: p.history, Findings: findings, From: req.Filters.PriorityFrom,
			Absent: r.Coverage.absent, MinDays: req.MinDays, Gaps: r.Coverage.gaps,
		})
	}
	return r, nil
}

// summarize fills in the sections that do not depend on the findings.
func (req *Request) summarize(r *Report, p *pass, shown []*history.Workload, code *codeIndex) {
	if req.Sections&Priorities != 0 {
		var summary priority.Summary
		for _, w := range shown {
			inCode := code.nodes[w.Workload].priorities()
			for _, g := range w.Groups {
				summary.Add(g, priority.Assess(&g.Traits, req.Filters.PriorityFrom, inCode))
			}
		}
		r.Distribution, r.Origins, r.Daily = summary.Distribution(), summary.Origins(), summary.Days()
	}
	if req.Sections&Sets != 0 {
		r.Session = session.Survey(shown)
	}
	if req.Sections&Owners != 0 {
		r.Attribution = owner.Attribute(p.history, req.By, &p.names)
	}
	if req.Sections&Checklist != 0 {
		r.Quotas = checklist.Contention(p.history, req.Filters.PriorityFrom, p.names.Name)
	}
}

func concurrently(tasks ...func()) {
	var wg sync.WaitGroup
	for _, task := range tasks {
		wg.Go(task)
	}
	wg.Wait()
}

// show puts the findings that pass the filter in the report, and counts those that can fail the run.
func (r *Report) show(findings []*finding.Finding, keep func(*finding.Finding) bool) {
	r.Findings = []*finding.Finding{}
	for _, f := range findings {
		if f.Status == finding.Open {
			r.open[f.Severity]++
		}
		if keep(f) {
			r.Findings = append(r.Findings, f)
		} else if f.Status == finding.Open && f.Severity > finding.Info {
			r.Hidden++
		}
	}
}

func openByWorkload(findings []*finding.Finding) map[finding.Workload]int {
	open := map[finding.Workload]int{}
	for _, f := range findings {
		if f.Status == finding.Open {
			open[f.Workload()]++
		}
	}
	return open
}

// couldMatch returns the test of whether this run would have met a waiver's finding, if it existed.
func (req *Request) couldMatch(c *Coverage) func(*Waiver) bool {
	rules := req.Sections.rules()
	return func(w *Waiver) bool {
		inProject := containsFold(c.Projects, w.Project)
		lasting := session.Lasting(w.Rule, w.Key) // it stays waived, though its jobs leave the export
		return slices.Contains(rules, FindRule(w.Rule)) && !lasting && req.Filters.Since == 0 && req.Filters.Until == 0 &&
			(inProject || w.Project == "" && len(req.Filters.Projects) == 0)
	}
}

func (req *Request) checkAge(p *pass) error {
	switch _, last := p.days.Span(); {
	case req.MaxAge == nil:
	case last == 0:
		return errors.New("the export has no dates, so --max-age cannot be checked: export ds or end_time too")
	case int(req.Today-last) > *req.MaxAge:
		return fmt.Errorf("the export is stale: its last day, %s, was %s ago, and --max-age allows %d",
			last, finding.Count(int(req.Today-last), "day"), *req.MaxAge)
	}
	return nil
}
