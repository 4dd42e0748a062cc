package audit

import (
	"cmp"
	"slices"
	"strings"

	"jobaudit/audit/finding"
	"jobaudit/audit/history"
	"jobaudit/audit/priority"
	"jobaudit/audit/session"
	"jobaudit/audit/sqltext"
	"jobaudit/ingest"
)

// A picker keeps the matching jobs of one goroutine.
type picker struct {
	query    JobQuery
	filters  *Filters
	verdicts map[ingest.Class]verdict
	lists    map[listKey]*shortlist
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

// A verdict says where the jobs of a class go.
type verdict struct {
	traits *history.Traits
	list   *shortlist // nil if they do not match
}

func (pk *picker) offer(jobs []ingest.Job, collector *history.Collector) {
	for i := range jobs {
		job := &jobs[i]
		v, known := pk.verdicts[job.Class]
		if !known {
			v.traits = collector.Traits(job.Class)
			v.list = pk.listOf(v.traits)
			pk.verdicts[job.Class] = v
		}
		if v.list != nil && (pk.query.Set == "" || sets(job, pk.query.Set)) {
			v.list.add(job, v.traits)
		}
	}
}

// listOf returns the list for jobs with traits g, or nil if they do not match.
func (pk *picker) listOf(g *history.Traits) *shortlist {
	key := listKey{match: pk.query.match(g, pk.filters.PriorityFrom)}
	if pk.filters.Owner != "" {
		key.owner = g.OwnerID()
	}
	if key.match != noMatch && pk.lists[key] == nil {
		pk.lists[key] = &shortlist{limit: pk.query.Limit}
	}
	return pk.lists[key]
}

func (q JobQuery) match(g *history.Traits, from priority.From) match {
	a := priority.Assess(g, from, nil)
	if q.Priority != "" && !strings.EqualFold(q.Priority, cmp.Or(a.Value, NoPriority)) ||
		q.Node != "" && q.Node != g.NodeID && !strings.EqualFold(q.Node, g.NodeName) {
		return noMatch
	}
	if q.Finding == "" {
		return fullMatch
	}
	isWanted := func(c finding.Claim) bool { return strings.EqualFold(c.ID(g.Workload()), q.Finding) }
	makesIt := func(a priority.Assessment) bool { return a.Origin.Rule() != nil && isWanted(a.Claim(g)) }

	// The id may come from a command that read no SQL text, or from one that read the node's code.
	withoutSQL := *g
	withoutSQL.Manner = new(*g.Manner)
	withoutSQL.Flags = nil
	switch {
	case makesIt(a), makesIt(priority.Assess(&withoutSQL, from, nil)), slices.ContainsFunc(session.Claims(nil, g), isWanted):
		return fullMatch
	case makesIt(priority.Assess(g, from, []string{a.Value})):
		return ifCodeSetIt
	}
	return noMatch
}

// sets reports whether the job's settings or SQL text have the given KEY or KEY=VALUE.
func sets(job *ingest.Job, query string) bool {
	key, want, exact := strings.Cut(query, "=")
	key, want = strings.TrimSpace(key), strings.TrimSpace(want)
	fits := func(value string, found bool) bool {
		return found && (!exact || strings.EqualFold(strings.Trim(value, ` "'`), want))
	}
	if fits(job.Setting(key)) {
		return true
	}
	value, found := "", false
	for s := range sqltext.SessionStatements(job.SQL) {
		if set, ok := s.Set(); ok && strings.EqualFold(set.Key, key) {
			value, found = set.Value, true
		}
	}
	return fits(value, found)
}
