package joblist

import (
	"cmp"
	"slices"
	"strings"

	"jobaudit/audit/cost"
	"jobaudit/audit/finding"
	"jobaudit/audit/history"
	"jobaudit/audit/priority"
	"jobaudit/audit/report"
	"jobaudit/audit/session"
	"jobaudit/ingest"
	"jobaudit/ingest/value"
)

// A jobFilter is the scan.Watcher that keeps the matching jobs of one goroutine.
type jobFilter struct {
	query     Query
	filters   *report.Filters
	collector *history.Collector
	routes    map[ingest.GroupID]route
	lists     map[listKey]*topJobs
}

// A listKey keeps apart the jobs that can be chosen between only after the pass, when names are known.
type listKey struct {
	owner string // the id, if an owner is asked for
	match match
}

// A match says how well jobs fit a query.
type match uint8

const (
	noMatch     match = iota
	ifCodeSetIt       // they make the finding if their node's code sets their priority
	fullMatch
)

// A route says where the jobs of a group go.
type route struct {
	key        *history.GroupKey
	list       *topJobs // nil if they do not match
	onlyFailed bool
}

func (f *jobFilter) Restart() {
	f.routes, f.lists = map[ingest.GroupID]route{}, map[listKey]*topJobs{}
}

func (f *jobFilter) Examine(jobs []ingest.Job) {
	if f.query.Set == "" {
		return
	}
	for i := range jobs {
		if job := &jobs[i]; f.query.setsKey(job) {
			job.Group = f.collector.WithSets(job.Group, []value.Flag{askedFor})
		}
	}
}

func (f *jobFilter) Watch(jobs []ingest.Job) {
	for i := range jobs {
		job := &jobs[i]
		r, known := f.routes[job.Group]
		if !known {
			r.key = f.collector.Key(job.Group)
			r.list = f.listOf(r.key)
			r.onlyFailed = f.query.asksFor(cost.Failures, r.key)
			f.routes[job.Group] = r
		}
		if r.onlyFailed && job.Outcome != ingest.Failed {
			continue
		}
		if r.list != nil && (f.query.Status == "" || f.query.Status == Statuses[job.Outcome]) {
			r.list.add(job, r.key)
		}
	}
}

// listOf returns the list for the jobs of a group, or nil if they do not match.
func (f *jobFilter) listOf(g *history.GroupKey) *topJobs {
	key := listKey{match: f.query.match(g, f.filters.PriorityFrom)}
	if f.filters.Owner != "" {
		key.owner = g.OwnerID()
	}
	if key.match != noMatch && f.lists[key] == nil {
		f.lists[key] = &topJobs{limit: f.query.Limit, order: f.query.Order}
	}
	return f.lists[key]
}

func (q Query) match(g *history.GroupKey, from report.PriorityFrom) match {
	a := priority.Assess(g, from, nil)
	isWanted := func(c finding.Violation) bool { return strings.EqualFold(c.ID(g.Workload()), q.Finding) }
	switch {
	case q.Priority != "" && !strings.EqualFold(q.Priority, cmp.Or(a.Value, report.NoPriority)):
	case q.Node != "" && q.Node != g.NodeID && !strings.EqualFold(q.Node, g.NodeName):
	case q.Set != "" && !slices.ContainsFunc(g.Flags, func(f history.Flag) bool { return f.Flag == askedFor }):
	case q.Finding == "", q.asksFor(cost.Growth, g), q.asksFor(cost.Failures, g),
		slices.ContainsFunc(session.Violations(nil, g), isWanted),
		slices.ContainsFunc(priority.Violations(nil, g, from, nil, true), isWanted):
		return fullMatch
	case slices.ContainsFunc(priority.Violations(nil, g, from, []string{a.Value}, true), isWanted):
		return ifCodeSetIt
	}
	return noMatch
}

// asksFor reports whether q.Finding is the one that a rule about a whole workload would have for g's.
func (q Query) asksFor(rule *finding.Rule, g *history.GroupKey) bool {
	return q.Finding != "" && strings.EqualFold(finding.Subject{Rule: rule}.ID(g.Workload()), q.Finding)
}

// askedFor marks the jobs that have the setting in Query.Set. As a flag, it survives the merging of copies.
var askedFor = value.Flag{Key: "\x00"}

// setsKey reports whether the job's settings or SQL text have the KEY or KEY=VALUE in q.Set.
func (q Query) setsKey(job *ingest.Job) bool {
	key, want, exact := strings.Cut(q.Set, "=")
	key, want = strings.TrimSpace(key), strings.Trim(want, ` "'`)
	fits := func(value string) bool { return !exact || strings.EqualFold(strings.Trim(value, ` "'`), want) }
	value, found := job.Setting(key)
	return found && fits(value) || slices.ContainsFunc(session.Values(job.SQL, key), fits)
}
