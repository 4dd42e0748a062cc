// Package scan reads exports into a history, within the filters.
package scan

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"sync"

	"jobaudit/audit/config"
	"jobaudit/audit/history"
	"jobaudit/audit/lineage"
	"jobaudit/audit/owner"
	"jobaudit/audit/price"
	"jobaudit/audit/report"
	"jobaudit/audit/session"
	"jobaudit/ingest"
	"jobaudit/ingest/message"
)

// Input is what every command that reads exports is given.
type Input struct {
	Paths   []string
	Options ingest.Options
	Filters report.Filters
	Config  config.Config
}

// Needs say what a command wants beyond the counts of jobs and their priorities.
type Needs struct {
	Flags      bool                         // the session's flags and secrets
	Hours      bool                         // CPU by the hour of the day
	Lineage    func(*history.GroupKey) bool // if set, says of which groups Result.Graph holds the jobs
	NewWatcher func(*history.Collector) Watcher
}

// A Watcher sees the jobs that one goroutine reads, which are only lent to it.
type Watcher interface {
	// Examine sees every copy of a job, before its SQL text is searched. It may give the copy another group.
	Examine([]ingest.Job)

	// Watch sees each job under audit once, unless Restart is called: then it sees them all again.
	Watch([]ingest.Job)
	Restart()
}

// A Result is all that one reading of the exports has learned.
type Result struct {
	Summary *ingest.Summary
	History *history.History

	// These also know of the jobs that the filters left out.
	Names *owner.Directory
	Days  history.Days
	Graph lineage.Graph // only of the days under audit
}

// Read reads the exports. It is an error if they hold no job within the filters.
func Read(ctx context.Context, in *Input, needs Needs) (*Result, error) {
	opts := in.Options
	if needs.Flags {
		opts.Flags = session.FromSettings
	}
	opts.LastDays, opts.Until = in.Filters.LastDays, in.Filters.Until
	opts.Lineage = opts.Lineage || needs.Lineage != nil
	rateOf := func(quota, taskType string) history.Rate { return price.RateOf(&in.Config, quota, taskType) }
	collector := history.NewCollector(rateOf, needs.Hours)
	consumers := make([]ingest.Consumer, runtime.GOMAXPROCS(0))
	texts := new(textCache)
	var recorders []*lineage.Recorder
	for i := range consumers {
		c := &consumer{Collector: collector, filters: &in.Filters, kept: map[ingest.GroupID]bool{}}
		c.texts = texts.newSearch(collector, needs.Flags)
		if needs.NewWatcher != nil {
			c.watcher = needs.NewWatcher(collector)
		}
		if needs.Lineage != nil {
			c.recorder = lineage.NewRecorder(collector.Key, needs.Lineage)
			recorders = append(recorders, c.recorder)
		}
		consumers[i] = c
	}
	summary, err := ingest.Scan(ctx, in.Paths, opts, consumers)
	if err != nil {
		return nil, err
	}

	r := &Result{Summary: summary}
	var wg sync.WaitGroup
	wg.Go(func() { r.Graph = lineage.Link(recorders) })
	r.History = collector.History()
	wg.Wait()
	r.Names = owner.NewDirectory(in.Config.People, append(r.History.Accounts, summary.Accounts...))
	r.Days = r.History.AllDays
	if r.History.Total.Jobs == 0 {
		return nil, r.noJobs(&in.Filters)
	}
	return r, nil
}

// AbsentQuotas returns the names and patterns in the filters that fit no quota of the input.
func (r *Result) AbsentQuotas(f *report.Filters) []string {
	held := slices.Collect(maps.Keys(r.History.QuotaDays))
	return slices.DeleteFunc(slices.Clone(f.Quotas), func(pattern string) bool {
		return slices.ContainsFunc(held, func(name string) bool { return report.Matches(pattern, name) })
	})
}

// noJobs says why there is nothing to audit.
func (r *Result) noJobs(f *report.Filters) error {
	if len(r.Days) == 0 && r.Summary.Rejected > 0 {
		return message.Error("audit.all-rejected", "cause", r.Summary.FirstRejection)
	}
	if len(r.Days) == 0 {
		paths := message.FewOf(r.Summary.Files, func(f ingest.File) string { return f.Path })
		return message.Error("audit.no-rows", "files", paths)
	}
	if absent := r.AbsentQuotas(f); len(absent) > 0 {
		quotas := slices.Sorted(maps.Keys(r.History.QuotaDays))
		quotas = slices.DeleteFunc(quotas, func(name string) bool { return name == "" })
		return message.Error("audit.no-such-quota", "name", absent[0], "n", len(quotas), "quotas", message.Few(quotas))
	}
	held := map[string]bool{}
	for _, key := range r.History.Outsiders {
		held[key.Project] = true
	}
	delete(held, "")
	first, last := r.Days.Span()
	return message.Error("audit.all-filtered", "first", first, "last", last, "earlier", r.Summary.DayBefore != 0,
		"by_project", len(f.Projects)+len(f.Excluded) > 0, "n", len(held), "projects", slices.Sorted(maps.Keys(held)))
}

// OwnedBy returns the part of the history that belongs to the owner with the given id or name, or all for "".
func (r *Result) OwnedBy(query string) ([]*history.Workload, error) {
	if query == "" {
		return r.History.Workloads, nil
	}
	var owned []*history.Workload
	matches := map[string]bool{}
	for _, w := range r.History.Workloads {
		part := *w
		part.Groups = slices.DeleteFunc(slices.Clone(w.Groups), func(g *history.Group) bool {
			if _, ok := matches[g.OwnerID()]; !ok {
				matches[g.OwnerID()] = r.Names.Matches(query, g.OwnerID())
			}
			return !matches[g.OwnerID()]
		})
		if len(part.Groups) > 0 {
			owned = append(owned, &part)
		}
	}
	if owned == nil {
		var names []string
		for id := range matches {
			names = append(names, report.ShortName(r.Names.Name(id)))
		}
		slices.Sort(names)
		return nil, message.Error("audit.no-such-owner", "owner", query, "owners", message.Few(names))
	}
	return owned, nil
}
