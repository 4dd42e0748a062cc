package history

import (
	"cmp"
	"sync"

	"jobaudit/ingest"
)

// A Collector counts the jobs of one scan into groups. All goroutines share it,
// so its memory does not grow with their number.
type Collector struct {
	classifier
	keepHours bool

	counting sync.Mutex // guards what follows, and all of each Group but its Traits
	days     [daySlots]ingest.Day
	hours    paged[ingest.Hours]
	warm     int64
}

// daySlots holds the fortnight that the view keeps. A day whose slot is taken is counted more slowly.
const daySlots = 16

// NewCollector returns an empty Collector. With keepHours, its groups have Hours.
func NewCollector(keepHours bool) *Collector {
	return &Collector{classifier: classifier{manners: map[uint64]*Manner{}, classes: map[uint64]ingest.Class{}}, keepHours: keepHours}
}

// Add counts jobs.
func (c *Collector) Add(jobs []ingest.Job) {
	groups := c.known()
	c.counting.Lock()
	defer c.counting.Unlock()
	// Touching each group ahead overlaps the waits for memory, which are most of the work.
	for i := range jobs {
		g := groups.at(jobs[i].Class)
		c.warm += int64(g.CPU) + int64(g.end) + int64(g.bySlot[daySlots-1]) + int64(g.recent[1].length) + int64(g.outside)
		if c.keepHours {
			hours := c.hours.grow(jobs[i].Class)
			c.warm += int64(hours.Active) + int64(hours.CPU[jobs[i].Start.Hour()])
		}
	}
	for i := range jobs {
		job := &jobs[i]
		if c.add(groups.at(job.Class), job); c.keepHours {
			addHours(c.hours.at(job.Class), job)
		}
	}
}

func (c *Collector) add(g *Group, job *ingest.Job) {
	g.addJob(job)
	g.end = max(g.end, job.End)
	g.recent.add(job.InstID)

	slot := uint32(job.Day) % daySlots
	if c.days[slot] = cmp.Or(c.days[slot], job.Day); c.days[slot] == job.Day && job.Day != 0 && job.Rollup == nil {
		g.bySlot[slot]++
	} else {
		g.Days.Add(job.Day, job.Count())
	}
}

func addHours(hours *ingest.Hours, job *ingest.Job) {
	if job.Rollup != nil {
		hours.Merge(&job.Rollup.Hours)
		return
	}
	start := job.Start
	if start == 0 {
		start = cmp.Or(ingest.Submitted(job.InstID), job.End)
	}
	if start != 0 {
		hours.CPU[start.Hour()] += job.CPU
		hours.Active |= 1 << start.Hour()
	}
}

// LeaveOut notes jobs that are not under audit. Their traits still name a person and a project.
func (c *Collector) LeaveOut(jobs []ingest.Job) {
	groups := c.known()
	c.counting.Lock()
	defer c.counting.Unlock()
	for i := range jobs {
		g := groups.at(jobs[i].Class)
		g.outside = max(g.outside, jobs[i].Day+1)
	}
}
