package scan

import (
	"jobaudit/audit/history"
	"jobaudit/audit/lineage"
	"jobaudit/audit/report"
	"jobaudit/ingest"
	"jobaudit/ingest/value"
)

// A consumer is the ingest.Consumer of one goroutine.
type consumer struct {
	*history.Collector
	filters  *report.Filters
	watcher  Watcher           // may be nil
	recorder *lineage.Recorder // likewise

	kept  map[ingest.GroupID]bool // whether the filters keep each group's project and quota
	texts *textSearch
}

func (c *consumer) Examine(jobs []ingest.Job) {
	if c.watcher != nil {
		c.watcher.Examine(jobs)
	}
	c.texts.regroup(jobs)
	if c.recorder == nil {
		return
	}
	for i := range jobs {
		if c.recorder.Wants(jobs[i].Group) {
			jobs[i].ReadLineage()
		}
	}
}

func (c *consumer) Consume(jobs []ingest.Job) {
	if c.recorder != nil {
		c.record(jobs)
	}
	if f := c.filters; f.Since != 0 || f.Until != 0 || f.NarrowsGroups() {
		jobs = c.filter(jobs)
	}
	c.Add(jobs)
	if c.watcher != nil {
		c.watcher.Watch(jobs)
	}
}

// record passes on the jobs of the days under audit. A job waits for others in any project or quota.
func (c *consumer) record(jobs []ingest.Job) {
	for i := range jobs {
		if c.keepsDay(jobs[i].Day) {
			c.recorder.Record(&jobs[i])
		}
	}
}

func (c *consumer) Restart() {
	c.Collector.Restart()
	if c.recorder != nil {
		c.recorder.Restart()
	}
	if c.watcher != nil {
		c.watcher.Restart()
	}
}

// filter returns the jobs that the filters keep, and takes note of the others.
func (c *consumer) filter(jobs []ingest.Job) []ingest.Job {
	kept := 0
	for i := range jobs {
		if job := &jobs[i]; c.keeps(job) {
			jobs[kept], *job = *job, jobs[kept]
			kept++
		}
	}
	c.LeaveOut(jobs[kept:])
	return jobs[:kept]
}

func (c *consumer) keepsDay(day value.Day) bool {
	f := c.filters
	return day >= f.Since && (f.Until == 0 || day <= f.Until && day != 0)
}

func (c *consumer) keeps(job *ingest.Job) bool {
	f := c.filters
	if !c.keepsDay(job.Day) {
		return false
	}
	if !f.NarrowsGroups() {
		return true
	}
	kept, known := c.kept[job.Group]
	if !known {
		key := c.Key(job.Group)
		kept = f.KeepsProject(key.Project) && f.KeepsQuota(key.Quota)
		c.kept[job.Group] = kept
	}
	return kept
}
