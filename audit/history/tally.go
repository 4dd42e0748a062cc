package history

import (
	"slices"

	"jobaudit/audit/finding"
	"jobaudit/ingest"
	"jobaudit/ingest/table"
)

// A Tally sums the figures of some jobs.
type Tally struct {
	Jobs int64
	CPU  ingest.CPU
	Has  table.Columns // the columns that any of the jobs had

	Failed     int64
	InputBytes int64

	Timed            int64 // jobs with both a start and an end
	Seconds, Longest int64
}

// Add adds other's jobs to t.
func (t *Tally) Add(other Tally) {
	t.Jobs += other.Jobs
	t.CPU += other.CPU
	t.Has |= other.Has
	t.Failed += other.Failed
	t.InputBytes += other.InputBytes
	t.Timed += other.Timed
	t.Seconds += other.Seconds
	t.Longest = max(t.Longest, other.Longest)
}

// CUHours returns the cost of the jobs, or nil if it was not exported.
func (t *Tally) CUHours() *float64 { return finding.When(t.Has.Has(table.CostCPU), t.CPU.CUHours()) }

// Bytes returns how much the jobs read, or nil if it was not exported.
func (t *Tally) Bytes() *int64 { return finding.When(t.Has.Has(table.InputBytes), t.InputBytes) }

// addJob adds the figures of a job, but does not count it.
func (t *Tally) addJob(job *ingest.Job) {
	t.CPU += job.CPU
	t.InputBytes += job.InputBytes
	if job.Failed {
		t.Failed += job.Count()
	}
	if r := job.Rollup; r != nil {
		t.Add(Tally{Timed: r.Timed, Seconds: r.Seconds, Longest: r.Longest})
	} else if seconds := int64(job.End - job.Start); job.Start != 0 && seconds >= 0 {
		t.Timed, t.Seconds, t.Longest = t.Timed+1, t.Seconds+seconds, max(t.Longest, seconds)
	}
}

// Days counts jobs by day, in order. Jobs of no known day are under day zero.
type Days []DayCount

// A DayCount is the number of jobs on one day.
type DayCount struct {
	Day  ingest.Day
	Jobs int64
}

// Add counts jobs on a day.
func (d *Days) Add(day ingest.Day, jobs int64) {
	days := *d
	if n := len(days); n > 0 && days[n-1].Day == day { // exports are mostly in order of time
		days[n-1].Jobs += jobs
		return
	}
	at, found := slices.BinarySearchFunc(days, day, func(c DayCount, day ingest.Day) int { return int(c.Day - day) })
	if !found {
		*d = slices.Insert(days, at, DayCount{Day: day})
	}
	(*d)[at].Jobs += jobs
}

// Merge adds other's counts to d.
func (d *Days) Merge(other Days) {
	at := 0
	for _, c := range other {
		for at < len(*d) && (*d)[at].Day < c.Day {
			at++
		}
		if at < len(*d) && (*d)[at].Day == c.Day {
			(*d)[at].Jobs += c.Jobs
		} else {
			*d = slices.Insert(*d, at, c)
		}
	}
}

// Known returns the counts without that of jobs of no known day.
func (d Days) Known() Days {
	if len(d) > 0 && d[0].Day == 0 {
		return d[1:]
	}
	return d
}

// Span returns the first and the last known day, or zeros.
func (d Days) Span() (first, last ingest.Day) {
	if d = d.Known(); len(d) == 0 {
		return 0, 0
	}
	return d[0].Day, d[len(d)-1].Day
}

// Tallies keeps a Tally for each key. The zero value is ready to use.
type Tallies[K comparable] map[K]*Tally

// Add adds jobs to the tally of key.
func (m *Tallies[K]) Add(key K, jobs Tally) {
	if *m == nil {
		*m = Tallies[K]{}
	}
	if t := (*m)[key]; t != nil {
		t.Add(jobs)
	} else {
		(*m)[key] = new(jobs)
	}
}
