package history

import (
	"cmp"

	"jobaudit/audit/finding"
	"jobaudit/ingest"
)

// A Collector counts the jobs of one goroutine.
type Collector struct {
	registry *Registry
	counters paged[counter]
	hours    paged[ingest.Hours]

	overflow map[classDay]int64 // jobs of the days that found their slot taken

	flags []Flag
	key   []byte
	warm  int64
}

// daySlots holds the fortnight that the view keeps.
const daySlots = 16

// A counter is the part of a Group that changes with each job, packed
// into few cache lines and free of pointers for the garbage collector to follow.
type counter struct {
	Tally   // but for Jobs
	end     ingest.Time
	jobs    [daySlots]uint32
	recent  recentIDs
	outside ingest.Day // 1 + the last day of the jobs that were left out
}

type classDay struct {
	class ingest.Class
	day   ingest.Day
}

// NewCollector returns a Collector for one more goroutine. All are made before the scan.
func (r *Registry) NewCollector() *Collector {
	c := &Collector{registry: r, overflow: map[classDay]int64{}}
	r.collectors = append(r.collectors, c)
	return c
}

// Classify returns the class of the jobs with profile p.
func (c *Collector) Classify(p *ingest.Profile) ingest.Class {
	c.flags = appendFlags(c.flags[:0], p.Settings.Flags, finding.Settings)
	return c.registry.classify(&Traits{
		Project: p.Project, NodeID: p.Node.ID, NodeName: p.Node.Name, NodeOwner: p.Node.Owner,
		AccountID: p.AccountID, AccountName: p.AccountName, Client: string(p.Settings.Client),
		TaskType: p.TaskType, Quota: p.Quota, RunType: p.Node.RunType,
		PrioritySetting: p.Settings.Priority, PriorityColumn: p.Priority,
		BaselinePriority: p.Settings.BaselinePriority, NodePriority: p.Node.Priority,
		Columns: p.Has, Sources: sourcesOf(p), Unreadable: p.Settings.State == ingest.Unreadable, Flags: mergeFlags(c.flags),
	}, &c.key)
}

func sourcesOf(p *ingest.Profile) (s finding.Sources) {
	if p.Settings.Priority != "" {
		s |= finding.PrioritySetting
	}
	if p.Settings.State == ingest.Readable {
		s |= finding.Settings
	}
	if p.Priority != "" {
		s |= finding.PriorityColumn
	}
	if p.HasSQL {
		s |= finding.SQLText
	}
	return s
}

// WithSets returns the class of jobs that are like those of class, and have these flags in their SQL text.
func (c *Collector) WithSets(class ingest.Class, sets []ingest.Flag) ingest.Class {
	t := *c.registry.Traits(class)
	c.flags = appendFlags(append(c.flags[:0], t.Flags...), sets, finding.SQLText)
	t.Flags = mergeFlags(c.flags)
	return c.registry.classify(&t, &c.key)
}

// Add counts jobs.
func (c *Collector) Add(jobs []ingest.Job) {
	// Touching each counter ahead overlaps the waits for memory, which are most of the work.
	for i := range jobs {
		n := c.counters.at(jobs[i].Class)
		c.warm += int64(n.CPU) + int64(n.end) + int64(n.jobs[daySlots-1]) + int64(n.recent[1].length) + int64(n.outside)
		if c.registry.KeepHours {
			hours := c.hours.at(jobs[i].Class)
			c.warm += int64(hours.Active) + int64(hours.CPU[jobs[i].Start.Hour()])
		}
	}
	for i := range jobs {
		c.add(&jobs[i])
	}
}

func (c *Collector) add(job *ingest.Job) {
	n := c.counters.at(job.Class)
	n.addJob(job)
	n.end = max(n.end, job.End)
	n.recent.add(job.InstID)

	slot := uint32(job.Day) % daySlots
	day := &c.registry.days[slot]
	if job.Day != 0 && job.Rollup == nil && (day.Load() == int32(job.Day) || day.CompareAndSwap(0, int32(job.Day))) {
		n.jobs[slot]++
	} else {
		c.overflow[classDay{job.Class, job.Day}] += job.Count()
	}

	if !c.registry.KeepHours {
		return
	}
	hours, start := c.hours.at(job.Class), job.Start
	if job.Rollup != nil {
		hours.Merge(&job.Rollup.Hours)
		return
	}
	if start == 0 {
		start = cmp.Or(ingest.Submitted(job.InstID), job.End)
	}
	if start != 0 {
		hours.CPU[start.Hour()] += job.CPU
		hours.Active |= 1 << start.Hour()
	}
}

// LeaveOut notes a job that is not under audit. Its traits still name a person and a project.
func (c *Collector) LeaveOut(job *ingest.Job) {
	n := c.counters.at(job.Class)
	n.outside = max(n.outside, job.Day+1)
}

func (n *counter) merge(other *counter) {
	n.Add(other.Tally)
	n.end, n.outside = max(n.end, other.end), max(n.outside, other.outside)
	for slot, jobs := range other.jobs {
		n.jobs[slot] += jobs
	}
	n.recent.merge(&other.recent)
}
