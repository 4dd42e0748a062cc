package audit

import (
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"

	"jobaudit/audit/finding"
	"jobaudit/audit/history"
	"jobaudit/audit/owner"
	"jobaudit/audit/session"
	"jobaudit/ingest"
	"jobaudit/ingest/secret"
	"jobaudit/ingest/table"
)

// A pass is all that one reading of the exports has learned.
type pass struct {
	summary *ingest.Summary
	history *history.History
	total   history.Tally
	names   owner.Directory

	// These also know of the jobs that the filters left out.
	days    history.Days
	outside map[place]bool
}

// A place is where jobs that the filters left out were run.
type place struct{ project, quota string }

// A consumer takes the jobs of one goroutine.
type consumer struct {
	filters   *Filters
	readsSQL  bool
	collector history.Collector
	sets      []ingest.Flag
	also      func(*ingest.Job, *history.Group)

	// Jobs that the filters leave out still name people, and say what the export holds.
	names   owner.Directory
	days    history.Days
	outside map[place]bool
}

func (c *consumer) consume(job *ingest.Job) {
	if !c.filters.keeps(job) {
		c.names.Learn(job.AccountID, job.AccountName, job.Day)
		c.days.Add(job.Day, 1)
		if !c.outside[place{job.Project, job.Quota}] {
			c.outside[place{strings.Clone(job.Project), strings.Clone(job.Quota)}] = true
		}
		return
	}
	if c.readsSQL {
		c.sets = session.FromSQL(c.sets[:0], job.SQL)
	}
	if g := c.collector.Add(job, c.sets); c.also != nil {
		c.also(job, g)
	}
}

func (f *Filters) keeps(job *ingest.Job) bool {
	if f.Since != 0 && job.Day < f.Since || f.Until != 0 && (job.Day > f.Until || job.Day == 0) {
		return false
	}
	return len(f.Projects) == 0 || slices.ContainsFunc(f.Projects, func(p string) bool { return strings.EqualFold(p, job.Project) })
}

// read makes the one pass over the exports. If watch is not nil, it is called once
// for each goroutine, and what it returns sees each job of that goroutine.
func (req *Request) read(ctx context.Context, watch func() func(*ingest.Job, *history.Group)) (*pass, error) {
	opts := req.Input
	opts.Want |= req.Sections.columns()
	readsSQL := opts.Want.Has(table.SQL)
	if readsSQL {
		opts.Flags = session.FromSettings
	}

	var consumers []*consumer
	var consume []func(*ingest.Job)
	for range runtime.GOMAXPROCS(0) {
		c := &consumer{filters: &req.Filters, readsSQL: readsSQL, outside: map[place]bool{}}
		c.collector.KeepHours = req.Sections&Checklist != 0
		if watch != nil {
			c.also = watch()
		}
		consumers, consume = append(consumers, c), append(consume, c.consume)
	}
	summary, err := ingest.Scan(ctx, req.Paths, opts, consume)
	if err != nil {
		return nil, err
	}

	p := &pass{summary: summary, names: owner.Directory{People: req.Config.People}, outside: map[place]bool{}}
	var collectors []*history.Collector
	for _, c := range consumers {
		collectors = append(collectors, &c.collector)
		p.names.Merge(&c.names)
		p.days.Merge(c.days)
		maps.Copy(p.outside, c.outside)
	}
	p.history = history.Merge(collectors)
	for g := range p.history.Groups {
		_, last := g.Days.Span()
		p.names.Learn(g.AccountID, g.AccountName, last)
		p.days.Merge(g.Days)
		p.total.Add(g.Tally)
	}
	if p.total.Jobs == 0 {
		return nil, p.noJobs()
	}
	return p, nil
}

// sharers returns for each quota the projects that use it outside the filters.
func (p *pass) sharers() map[string][]string {
	projects := map[string][]string{}
	for at := range p.outside {
		projects[at.quota] = append(projects[at.quota], secret.Mask(at.project))
	}
	return projects
}

// noJobs says why there is nothing to audit.
func (p *pass) noJobs() error {
	if len(p.days) == 0 && p.summary.Rejected > 0 {
		return fmt.Errorf("no job to audit: every row was rejected, the first at %w", p.summary.FirstRejection)
	}
	if len(p.days) == 0 {
		return fmt.Errorf("no job to audit: %s has no rows", finding.List(p.summary.Files, func(f ingest.File) string { return f.Path }))
	}
	days, projects := "no dates", "no project names"
	if first, last := p.days.Span(); first != 0 {
		days = fmt.Sprintf("the days %s to %s", first, last)
	}
	names := slices.Compact(slices.Sorted(slices.Values(slices.Concat(slices.Collect(maps.Values(p.sharers()))...))))
	if names = slices.DeleteFunc(names, func(name string) bool { return name == "" }); len(names) > 0 {
		projects = "the projects " + strings.Join(names, ", ")
	}
	return fmt.Errorf("no job is left after the filters: the export holds %s and %s", days, projects)
}

// ownedBy returns the part of the history that belongs to the owner with the given id or name.
func (p *pass) ownedBy(query string) ([]*history.Workload, error) {
	if query == "" {
		return p.history.Workloads, nil
	}
	var owned []*history.Workload
	matches := map[string]bool{}
	for _, w := range p.history.Workloads {
		part := *w
		part.Groups = slices.DeleteFunc(slices.Clone(w.Groups), func(g *history.Group) bool {
			if _, ok := matches[g.OwnerID()]; !ok {
				matches[g.OwnerID()] = p.names.Matches(query, g.OwnerID())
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
			names = append(names, owner.Short(p.names.Name(id)))
		}
		slices.Sort(names)
		return nil, fmt.Errorf("no job belongs to %q: the owners are %s", query, finding.Names(names))
	}
	return owned, nil
}
