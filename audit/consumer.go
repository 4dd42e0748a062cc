package audit

import (
	"slices"
	"strings"

	"jobaudit/audit/history"
	"jobaudit/audit/session"
	"jobaudit/ingest"
)

// A watcher sees the jobs under audit that one goroutine reads, as an ingest.Consumer would.
type watcher func([]ingest.Job, *history.Collector)

// A consumer is the ingest.Consumer of one goroutine.
type consumer struct {
	*history.Collector
	filters  *Filters
	readsSQL bool
	secrets  bool
	watch    watcher

	projects map[ingest.Class]bool // whether the filters keep each class
	sets     []ingest.Flag
	leftOut  history.Days
}

func (c *consumer) Consume(jobs []ingest.Job) {
	if f := c.filters; f.Since != 0 || f.Until != 0 || len(f.Projects) > 0 {
		jobs = c.filter(jobs)
	}
	for i := 0; c.readsSQL && i < len(jobs); i++ {
		if c.sets = session.FromSQL(c.sets[:0], jobs[i].SQL, c.secrets); len(c.sets) > 0 {
			jobs[i].Class = c.WithSets(jobs[i].Class, c.sets)
		}
	}
	if c.Add(jobs); c.watch != nil {
		c.watch(jobs, c.Collector)
	}
}

// filter returns the jobs that the filters keep, and takes note of the others.
func (c *consumer) filter(jobs []ingest.Job) []ingest.Job {
	kept := 0
	for i := range jobs {
		if job := &jobs[i]; c.keeps(job) {
			jobs[kept], *job = *job, jobs[kept]
			kept++
		} else {
			c.leftOut.Add(job.Day, job.Count())
		}
	}
	c.LeaveOut(jobs[kept:])
	return jobs[:kept]
}

func (c *consumer) keeps(job *ingest.Job) bool {
	f := c.filters
	if f.Since != 0 && job.Day < f.Since || f.Until != 0 && (job.Day > f.Until || job.Day == 0) {
		return false
	}
	if len(f.Projects) == 0 {
		return true
	}
	kept, known := c.projects[job.Class]
	if !known {
		kept = containsFold(f.Projects, c.Traits(job.Class).Project)
		c.projects[job.Class] = kept
	}
	return kept
}

func containsFold(names []string, name string) bool {
	return slices.ContainsFunc(names, func(n string) bool { return strings.EqualFold(n, name) })
}
