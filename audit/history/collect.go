package history

import (
	"cmp"
	"slices"
	"sync"

	"jobaudit/ingest"
	"jobaudit/ingest/table"
	"jobaudit/ingest/value"
)

// A Collector counts the jobs of one scan into groups. All goroutines share it,
// so its memory does not grow with their number.
type Collector struct {
	groupIndex
	keepHours bool

	// Each guards all but the GroupKey of the groups whose ids leave its index as the remainder.
	stripes [stripes]struct {
		sync.Mutex
		_ [56]byte // so that two do not share a line of the cache
	}
}

// With this many locks, goroutines seldom want the same one, and each is still taken for many jobs at once.
const stripes = 16

// NewCollector returns an empty Collector that prices jobs by rateOf. With keepHours, its groups have Hours.
func NewCollector(rateOf func(quota, taskType string) Rate, keepHours bool) *Collector {
	c := &Collector{keepHours: keepHours}
	c.rateOf, c.shared, c.ids = rateOf, map[uint64]*SharedAttrs{}, map[uint64]ingest.GroupID{}
	return c
}

// Add counts jobs.
func (c *Collector) Add(jobs []ingest.Job) { c.each(jobs, c.count) }

func (c *Collector) count(g *Group, job *ingest.Job) {
	cost, priced := g.Rate.Cost(&job.Figures)
	g.addJob(job, cost, priced)
	g.Days.Add(job, cost)
	if job.Outcome == ingest.Failed {
		g.addFailure(job, cost)
	}
	g.Recent.add(job.InstID)
	g.end = max(g.end, job.End)
	if c.keepHours {
		addHours(g, job)
	}
}

// each calls do for each job and its group, under that group's lock.
func (c *Collector) each(all []ingest.Job, do func(*Group, *ingest.Job)) {
	for jobs := range slices.Chunk(all, table.BatchRows) {
		// A list for each stripe, of indexes plus one.
		var first [stripes]uint16
		var next [table.BatchRows]uint16
		for i := len(jobs) - 1; i >= 0; i-- {
			stripe := uint32(jobs[i].Group) % stripes
			next[i], first[stripe] = first[stripe], uint16(i+1)
		}
		// Goroutines that all started at the same stripe would queue behind each other.
		for n := range uint32(stripes) {
			stripe := (uint32(jobs[0].Group) + n) % stripes
			c.stripes[stripe].Lock()
			for i := first[stripe]; i != 0; i = next[i-1] {
				do(c.groups.at(jobs[i-1].Group), &jobs[i-1])
			}
			c.stripes[stripe].Unlock()
		}
	}
}

// Restart forgets all jobs, and keeps the ids of their groups.
func (c *Collector) Restart() {
	for id := range c.workloads {
		g := c.groups.at(ingest.GroupID(id))
		*g = Group{GroupKey: g.GroupKey}
	}
}

func (g *Group) addFailure(job *ingest.Job, cost Money) {
	if g.Failures == nil {
		g.Failures = map[ingest.ErrorCode]Days{}
	}
	days := g.Failures[job.Error]
	days.Add(job, cost)
	g.Failures[job.Error] = days
}

func addHours(g *Group, job *ingest.Job) {
	if g.Hours == nil {
		g.Hours = new(value.Hours)
	}
	hours := g.Hours
	if job.Rollup != nil {
		hours.Merge(&job.Rollup.Hours)
		return
	}
	start := job.Start
	if start == 0 {
		start = cmp.Or(value.Submitted(job.InstID), job.End)
	}
	if start != 0 {
		hours.Add(start, job.End, job.CPU)
	}
}

// LeaveOut notes jobs that are not under audit. Their keys still name a person and a project.
func (c *Collector) LeaveOut(jobs []ingest.Job) {
	c.each(jobs, func(g *Group, job *ingest.Job) {
		cost, _ := g.Rate.Cost(&job.Figures)
		g.leftOut.Add(job, cost)
	})
}
