package audit

import (
	"slices"
	"strings"

	"jobaudit/audit/baseline"
	"jobaudit/audit/cause"
	"jobaudit/audit/config"
	"jobaudit/audit/cost"
	"jobaudit/audit/finding"
	"jobaudit/audit/history"
	"jobaudit/audit/price"
	"jobaudit/audit/priority"
	"jobaudit/audit/report"
	"jobaudit/audit/rules"
	"jobaudit/audit/session"
	"jobaudit/audit/status"
	"jobaudit/ingest/parallel"
	"jobaudit/ingest/value"
)

// judge returns the findings of every workload and script, and those carried over, before any waiver.
func (r *run) judge() []*report.Finding {
	r.costs = cost.NewJudge(r.History, price.Currency(&r.Config))
	parts := parallel.Chunks(r.History.Workloads, r.judgeSome)

	findings := r.previous.CarryOver(append(slices.Concat(parts...), r.code.Idle...), status.Present{
		History: r.History, From: r.Filters.PriorityFrom, GoneFromCode: r.code.Lacks,
	})
	status.LinkChanges(findings, r.previous)
	r.Config.Rank(findings)
	for _, f := range findings {
		// A person who has left keeps the name that an earlier report gave them.
		id := string(f.OwnerID)
		if name := r.Names.Name(id); name != id || f.Owner == "" {
			f.Owner = report.Text(name)
		}
		r.nameBaseline(f)
		f.Team = report.Text(r.Names.Team(id))
	}
	cause.Assign(findings, r.Config.WaivedCauses(r.Today))
	cause.Weigh(findings, r.History)
	return findings
}

func (r *run) judgeSome(workloads []*history.Workload) (findings []*report.Finding) {
	var violations []finding.Violation
	b, harmless := status.Builder{Previous: r.previous, KeepDays: r.Sections&Trend != 0}, r.wantsHarmless()
	for _, w := range workloads {
		b.Reset(w)
		code := r.code.Of(w.Workload)
		for _, g := range w.Groups {
			violations = priority.Violations(violations[:0], &g.GroupKey, r.Filters.PriorityFrom,
				code.Priorities, harmless)
			for _, v := range session.Violations(violations, &g.GroupKey) {
				if r.applies(v.Rule) {
					b.Add(g, v)
				}
			}
		}
		for _, note := range code.Notes {
			if r.applies(note.Rule) {
				b.AddCode(note)
			}
		}
		events := r.events[w.Workload]
		if r.applies(cost.Growth) {
			events = append(r.costs.Events(w), events...)
		}
		for _, event := range events {
			b.AddEvent(event)
		}
		findings = b.Findings(findings)
	}
	return findings
}

// applies reports whether the run applies a rule. Every run applies the priority rules.
func (r *run) applies(rule *finding.Rule) bool {
	return slices.Contains(priority.Rules, rule) ||
		r.Sections.readFlags() && slices.Contains(session.Rules, rule) ||
		r.Sections&Owners != 0 && slices.Contains(cost.Rules, rule) ||
		r.Sections&(Owners|Baselines) != 0 && slices.Contains(baseline.Rules, rule)
}

// wantsHarmless reports whether anything asks for the findings that every scheduled node has.
// They would be most of the work of a run, only to be hidden.
func (r *run) wantsHarmless() bool {
	return r.Filters.MinSeverity == report.Info || r.FailOn == report.Info ||
		r.Config.Mentions(priority.SchedulerDefault) || r.Config.Mentions(priority.PAIDefault)
}

// isFromSET reports whether a finding is about the session: any but a priority that no SET is seen to give.
func (r *run) isFromSET(f *report.Finding) bool {
	if !slices.Contains(priority.Rules, rules.Find(f.Rule)) || f.File != "" {
		return true
	}
	setsIt := func(flag history.Flag) bool {
		if flag.Key != value.PriorityKey {
			return false
		}
		v, ok := priority.JudgeSet(flag.Value, 0)
		return ok && v.Rule.ID == f.Rule && v.Value == string(f.Value)
	}
	return slices.ContainsFunc(r.History.Find(f.Workload()).Groups, func(g *history.Group) bool {
		return slices.ContainsFunc(g.Flags, setsIt)
	})
}

// daysInView is how long MaxCompute keeps history. A window of that length is as good as a whole export.
const daysInView = 14

// couldMatch reports whether this run would have met a waiver's finding, if it existed.
func (r *run) couldMatch(w *config.Waiver) bool {
	rule, f := rules.Find(w.Rule), &r.Filters
	if rule == nil { // a cause may be of settings or of a baseline, and only an audit of everything sees both
		if r.Sections&Owners == 0 {
			return false
		}
		rule = session.Cost
	}
	isPriority := slices.Contains(priority.Rules, rule)
	fromLint := w.ID != "" && w.Node != "" && w.Project == ""
	switch {
	case !r.applies(rule), rule.Weekly, len(f.Quotas) > 0, fromLint, w.InCode && !r.code.Has(w.Node):
		return false
	case session.NeedsWaiver(w.Rule, w.Key): // it stays waived, though its jobs leave the export
		return false
	case f.Since != 0,
		f.Until != 0,
		f.LastDays != 0 && f.LastDays < daysInView,
		isPriority && f.PriorityFrom != report.FromBoth:
		return false
	case w.Project == "" && f.NarrowsGroups(), w.Project != "" && !r.coverage.HasProject(w.Project),
		strings.ContainsAny(w.Project, "*?") && f.NarrowsGroups():
		return false
	case isPriority && rule != priority.Override && rule != priority.Invalid:
		return r.coverage.WithPriority > 0
	}
	const both = report.Settings | report.SQLText
	return r.coverage.Sources&both == both && r.Summary.Rejected == 0
}
