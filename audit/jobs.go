package audit

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"jobaudit/audit/finding"
	"jobaudit/audit/history"
	"jobaudit/audit/priority"
	"jobaudit/audit/session"
	"jobaudit/audit/sqltext"
	"jobaudit/ingest"
	"jobaudit/ingest/table"
)

// A JobQuery picks jobs. Each of its fields that is set narrows the choice.
type JobQuery struct {
	Priority string // NoPriority for jobs without one
	Node     string // id or name
	Set      string // KEY or KEY=VALUE, in settings or in a SET
	Finding  string // id
	Limit    int    // 0 for all
}

// NoPriority is how the documented query shows the priority of a job that has none.
const NoPriority = "NULL"

// A ListedJob is a row of the second documented query, with what jobaudit knows beside it.
type ListedJob struct {
	InstID    finding.Text    `json:"inst_id"`
	OwnerName finding.Text    `json:"owner_name"` // of the submitting account
	TaskName  finding.Text    `json:"task_name"`
	TaskType  finding.Text    `json:"task_type"`
	Settings  finding.Text    `json:"settings"` // masked; empty if unreadable
	Project   finding.Text    `json:"project"`
	Day       ingest.Day      `json:"day"`
	Priority  finding.Text    `json:"priority"`
	Origin    priority.Origin `json:"origin"`
	NodeID    finding.Text    `json:"node_id"`
	NodeName  finding.Text    `json:"node_name"`
	OwnerID   finding.Text    `json:"owner_id"` // of the responsible person
	Owner     finding.Text    `json:"owner"`
	Client    finding.Text    `json:"client"`
	CUHours   *float64        `json:"cu_hours"`
}

// ListJobs returns the latest of the jobs that q picks.
func ListJobs(ctx context.Context, req *Request, q JobQuery) (*Report, error) {
	req.Input.ShowJobs = true
	if q.Finding != "" || q.Set != "" {
		req.Input.Want |= table.Set(table.SQL)
		req.Input.Flags = session.FromSettings
	}
	var pickers []*picker
	p, err := req.read(ctx, func() watcher {
		pk := &picker{query: q, filters: &req.Filters, verdicts: map[ingest.Class]verdict{}, byOwner: map[string]*shortlist{}}
		pickers = append(pickers, pk)
		return pk.offer
	})
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(p.summary.Files, ingest.File.IsRollup); i >= 0 {
		return nil, &UsageError{fmt.Errorf("%s is a rollup, which holds no single jobs: `jobaudit sql jobs` lists them on the warehouse", p.summary.Files[i].Path)}
	}
	if _, err := p.ownedBy(string(req.Filters.Owner)); err != nil {
		return nil, err
	}

	all := shortlist{limit: q.Limit}
	for _, pk := range pickers {
		for id, list := range pk.byOwner {
			if req.Filters.Owner == "" || p.names.Matches(string(req.Filters.Owner), id) {
				all.jobs, all.offered = append(all.jobs, list.jobs...), all.offered+list.offered
			}
		}
	}
	all.prune()
	r := &Report{Schema: Schema, Command: req.Command, Filters: &req.Filters, Coverage: req.cover(p, new(codeIndex)), Matching: &all.offered}
	r.Jobs = make([]ListedJob, len(all.jobs))
	for i := range all.jobs {
		r.Jobs[i] = all.jobs[i].list(req.Filters.PriorityFrom, p.names.Name)
		all.jobs[i].text = nil
	}
	return r, nil
}

// A picker keeps the matching jobs of one goroutine.
type picker struct {
	query    JobQuery
	filters  *Filters
	verdicts map[ingest.Class]verdict
	byOwner  map[string]*shortlist
}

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
			if v.traits = collector.Traits(job.Class); pk.query.picks(v.traits, pk.filters.PriorityFrom) {
				v.list = pk.listOf(v.traits)
			}
			pk.verdicts[job.Class] = v
		}
		if v.list != nil && (pk.query.Set == "" || sets(job, pk.query.Set)) {
			v.list.add(job, v.traits)
		}
	}
}

// listOf keeps owners apart if one is asked for, since names are known only after the pass.
func (pk *picker) listOf(g *history.Traits) *shortlist {
	id := ""
	if pk.filters.Owner != "" {
		id = g.OwnerID()
	}
	if pk.byOwner[id] == nil {
		pk.byOwner[id] = &shortlist{limit: pk.query.Limit}
	}
	return pk.byOwner[id]
}

func (q JobQuery) picks(g *history.Traits, from priority.From) bool {
	a := priority.Assess(g, from, nil)
	if q.Priority != "" && !strings.EqualFold(q.Priority, cmp.Or(a.Value, NoPriority)) ||
		q.Node != "" && q.Node != g.NodeID && !strings.EqualFold(q.Node, g.NodeName) {
		return false
	}
	if q.Finding == "" {
		return true
	}
	// The id may come from a command that read no SQL text, or from one that read the node's code.
	withoutSQL := *g
	withoutSQL.Manner = new(*g.Manner)
	withoutSQL.Flags = nil
	claims := session.Claims(nil, g)
	for _, a := range []priority.Assessment{a, priority.Assess(&withoutSQL, from, nil), priority.Assess(g, from, []string{a.Value})} {
		if a.Origin.Rule() != nil {
			claims = append(claims, a.Claim(g))
		}
	}
	return slices.ContainsFunc(claims, func(c finding.Claim) bool { return strings.EqualFold(c.ID(g.Workload()), q.Finding) })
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
