// Package audit runs the audits over one reading of the exports, and returns their report. It prints nothing.
package audit

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"jobaudit/audit/baseline"
	"jobaudit/audit/checklist"
	"jobaudit/audit/config"
	"jobaudit/audit/cost"
	"jobaudit/audit/coverage"
	"jobaudit/audit/finding"
	"jobaudit/audit/history"
	"jobaudit/audit/nodecode"
	"jobaudit/audit/owner"
	"jobaudit/audit/price"
	"jobaudit/audit/priority"
	"jobaudit/audit/report"
	"jobaudit/audit/scan"
	"jobaudit/audit/script"
	"jobaudit/audit/session"
	"jobaudit/audit/status"
	"jobaudit/audit/trend"
	"jobaudit/ingest/message"
	"jobaudit/ingest/value"
)

// Sections is a set of audits.
type Sections uint8

// The audits.
const (
	Priorities Sections = 1 << iota
	Sets
	Owners
	Checklist
	Trend
	Baselines // in depth; any audit of priorities knows which there are
	Forecast

	Everything = Priorities | Sets | Owners | Checklist
)

// readFlags reports whether the audits need the session's flags and secrets. Those
// that do not show only priority findings, which neither can change.
func (s Sections) readFlags() bool { return s&(Sets|Owners|Trend) != 0 }

// A Request says what to audit and how.
type Request struct {
	scan.Input
	Command  string
	Sections Sections
	Today    value.Day
	FailOn   report.Severity // the least that Report.Failing will be asked about

	Code     script.Files   // the nodes' scripts, if it has paths
	Compare  bool           // findings are marked as new or not
	Previous *report.Report // nil on a first run
	MaxAge   *int           // days by which the export may end before Today
	MinDays  int            // of history that a verdict of ready needs
	By       report.By
	Order    string // of the owners
	Period   report.Period
	Split    value.Day // on each side of which baselines are compared
	Node     string    // the one that a trend is of, by id or name
	Size     float64   // of the quota to forecast, if not the configured one
	Policy   config.Policy
}

// A run is a request and what has been learned for it.
type run struct {
	*Request
	*scan.Result
	code     *nodecode.Index
	coverage *coverage.Coverage
	previous *status.Previous
	costs    *cost.Judge

	baselines *baseline.Set                       // nil unless needsBaselines
	events    map[report.Workload][]finding.Event // about them
}

// Run audits the exports.
func Run(ctx context.Context, req *Request) (*report.Report, error) {
	r := &run{Request: req}
	if err := r.read(ctx); err != nil {
		return nil, err
	}
	shown, err := r.OwnedBy(string(r.Filters.Owner))
	if err != nil {
		return nil, err
	}

	out := &report.Report{Schema: report.Schema, Command: r.Command, Filters: new(r.Filters)}
	out.Currency = price.Currency(&r.Config)
	if r.Sections == Forecast {
		r.findBaselines()
		r.cover()
		r.coverage.Warn(r.baselines.Warnings...)
		out.Coverage = &r.coverage.Coverage
		err := r.addForecast(out)
		return out.Mask(), err
	}
	var findings []*report.Finding
	var wg sync.WaitGroup
	wg.Go(func() {
		r.findBaselines()
		findings = r.judge()
	})
	wg.Go(r.cover)
	wg.Go(func() { r.summarize(out, shown) })
	wg.Wait()
	out.Coverage = &r.coverage.Coverage
	if err := r.addBaselines(out); err != nil {
		return nil, err
	}
	findings = r.settle(out, findings)

	if r.Sections&Owners != 0 {
		out.Owners = owner.Summarize(shown, r.By, r.History.Total, out.Findings, r.Names)
		if r.Order != "" && r.Order != "cost" {
			out.Order = r.Order
			owner.Sort(out.Owners, r.Order)
		}
	}
	if r.Sections&Trend != 0 {
		if err := r.addTrend(out, shown); err != nil {
			return nil, err
		}
	}
	if r.Sections&Checklist != 0 {
		out.Checklist = checklist.Check(checklist.Input{
			History: r.History, Coverage: r.coverage, Code: r.code, Findings: findings,
			Config: &r.Config, Filters: &r.Filters, MinDays: r.MinDays, EndOwners: r.endOwners(),
		})
		r.addQuotaForecasts(out.Quotas)
	}
	return out.Mask(), nil
}

func (r *run) addTrend(out *report.Report, shown []*history.Workload) error {
	if r.Node != "" {
		shown = slices.DeleteFunc(slices.Clone(shown), func(w *history.Workload) bool {
			return w.NodeID != r.Node && !strings.EqualFold(w.Latest.NodeName, r.Node)
		})
	}
	if len(shown) == 0 {
		return message.Error("audit.no-such-node", "node", r.Node)
	}
	if r.coverage.LastDay == 0 {
		return message.Error("audit.no-days")
	}
	_, last := r.Days.Span()
	days := r.Days.Between(r.Filters.Since, cmp.Or(r.Filters.Until, last))
	out.Trend, out.Movement = trend.Of(trend.Input{
		Workloads: shown, Days: days, Findings: out.Findings, Period: r.Period, By: r.By, Names: r.Names,
	})
	out.Findings = nil // a year of them would dwarf the trend
	return nil
}

func (r *run) read(ctx context.Context) (err error) {
	if r.Previous != nil {
		if err := checkPrevious(r.Previous, r.Filters); err != nil {
			return err
		}
		r.previous = status.NewPrevious(r.Previous)
	}
	needs := scan.Needs{Flags: r.Sections.readFlags(), Hours: r.Sections&Checklist != 0, Lineage: r.wantsLineage()}
	r.Result, err = scan.Read(ctx, &r.Input, needs)
	if err != nil {
		return err
	}
	if r.Previous != nil {
		r.Names.Recall(r.Previous)
	}
	if err := r.checkAge(); err != nil {
		return err
	}
	r.code, err = nodecode.Join(ctx, r.Code, r.History, &r.Filters)
	return err
}

// checkPrevious refuses a previous report that showed other findings: what it left out would look new.
func checkPrevious(previous *report.Report, now report.Filters) error {
	if previous.Filters == nil || previous.Coverage == nil || previous.Findings == nil {
		return message.Error("audit.previous-has-no-jobs")
	}
	if !previous.IsNarrowed() { // it has everyone's findings, so it serves any one owner
		now.Owner = ""
	}
	asFlags := func(f *report.Filters) string {
		asSet := func(names []string) string {
			names = strings.Split(strings.ToLower(strings.Join(names, ",")), ",")
			slices.Sort(names)
			return strings.Join(slices.Compact(names), ",")
		}
		return fmt.Sprintf("--project %q --exclude-project %q --quota %q --owner %q --min-severity %s",
			asSet(f.Projects), asSet(f.Excluded), asSet(f.Quotas),
			strings.ToLower(string(f.Owner+f.Team)), f.MinSeverity)
	}
	if then := asFlags(previous.Filters); then != asFlags(&now) {
		return message.Misuse(message.Error("audit.other-filters", "flags", then))
	}
	return nil
}

func (r *run) checkAge() error {
	_, last := r.Days.Span()
	switch {
	case r.MaxAge == nil:
	case last == 0:
		return message.Error("audit.no-dates")
	case int(r.Today-last) > *r.MaxAge:
		return message.Error("audit.stale", "day", last, "age", int(r.Today-last), "limit", *r.MaxAge)
	}
	return nil
}

func (r *run) cover() {
	r.coverage = coverage.Of(r.Result, r.Filters)
	r.coverage.Warn(r.code.Warnings...)
	r.coverage.Note(r.code.Notes...)
	r.coverage.Note(price.Notes(&r.Config, r.History)...)
	if r.Sections&Checklist != 0 && r.refuseRollup() != nil {
		r.coverage.Note(message.New("coverage.rollup-hours"))
	}
	if r.Previous == nil {
		return
	}
	if r.Previous.Command != r.Command {
		r.coverage.Warn(message.New("coverage.other-command", "command", r.Previous.Command))
	}
	r.coverage.CompareWith(r.Previous)
}

// summarize fills in the sections that do not depend on the findings.
func (r *run) summarize(out *report.Report, shown []*history.Workload) {
	if r.Sections&Priorities != 0 {
		var summary priority.Summary
		for _, w := range shown {
			inCode := r.code.Of(w.Workload).Priorities
			for _, g := range w.Groups {
				summary.Add(g, priority.Assess(&g.GroupKey, r.Filters.PriorityFrom, inCode))
			}
		}
		out.Distribution, out.Origins, out.Daily = summary.Distribution(), summary.Origins(), summary.Days()
	}
	if r.Sections&Sets != 0 {
		out.Session = session.Survey(shown)
	}
	if r.Sections&Owners != 0 {
		out.Attribution = owner.Attribute(r.History, r.By, r.Names)
	}
	if r.Sections == Everything {
		out.Nodes = owner.Nodes(shown, r.Names)
	}
	if r.Sections&Checklist != 0 {
		out.Quotas = checklist.Contention(r.History, &r.Config, r.Filters.PriorityFrom, r.Names.Name)
	}
}

// settle applies the waivers and the filters to the findings, and puts them in the report. It returns them all.
func (r *run) settle(out *report.Report, findings []*report.Finding) []*report.Finding {
	status.Approve(findings, r.Config.Baselines)
	waivers := status.Waive(findings, r.Config.Waivers, r.Today, r.Names.Aliases, r.couldMatch)
	if r.Filters.Owner == "" { // the configuration is the administrator's
		out.Waivers = r.previous.MarkNotices(waivers)
	}
	if r.Sections == Sets {
		findings = slices.DeleteFunc(findings, func(f *report.Finding) bool { return !r.isFromSET(f) })
	}
	if r.Sections == Baselines {
		findings = slices.DeleteFunc(findings, func(f *report.Finding) bool { return f.Baseline == "" })
	}
	out.NothingToCheck = len(findings) == 0 && r.sawNothing()
	slices.SortFunc(findings, report.Compare)
	out.Show(findings, func(f *report.Finding) bool {
		theirs := r.showsOwner(f.OwnerID) || f.Rule == report.LateRule && out.Baseline(f.Baseline) != nil
		return theirs && f.Severity >= r.Filters.MinSeverity
	})
	if r.Compare {
		out.Changes = r.previous.Compare(out.Findings)
	}
	return findings
}

// showsOwner reports whether the filters let through what belongs to the owner.
func (r *run) showsOwner(id report.Text) bool {
	return r.Filters.Owner == "" || r.Names.Matches(string(r.Filters.Owner), string(id))
}

// sawNothing reports whether the input shows nothing of what the command looks for.
func (r *run) sawNothing() bool {
	if r.Sections != Sets {
		return r.coverage.WithPriority == 0
	}
	unreadable := report.OrZero(r.coverage.UnreadableSettings) == r.coverage.Jobs
	return r.code.Matched() == 0 && (unreadable || session.Survey(r.History.Workloads).JobsWithFlags == 0)
}
