package history

import (
	"slices"

	"jobaudit/ingest"
	"jobaudit/ingest/value"
)

// Days counts jobs by day, in order. Jobs of no known day are under day zero.
type Days []DayCount

// A DayCount sums the jobs of one day.
type DayCount struct {
	Day       value.Day
	Succeeded int32
	Jobs      int64
	CPU       value.CPU
	Cost      Money
}

// Add adds other's jobs to c.
func (c *DayCount) Add(other DayCount) {
	c.Jobs += other.Jobs
	c.Succeeded += other.Succeeded
	c.CPU += other.CPU
	c.Cost += other.Cost
}

// Add counts a job on its day.
func (d *Days) Add(job *ingest.Job, cost Money) {
	at := len(*d) // exports are mostly in order of time, so the day is near the end
	for at > 0 && (*d)[at-1].Day >= job.Day {
		at--
	}
	if at == len(*d) || (*d)[at].Day != job.Day {
		*d = slices.Insert(*d, at, DayCount{Day: job.Day})
	}
	count := DayCount{Jobs: job.Count(), CPU: job.CPU, Cost: cost}
	if job.Outcome == ingest.Succeeded {
		count.Succeeded = int32(count.Jobs)
	}
	(*d)[at].Add(count)
}

// Merge adds other's counts to d.
func (d *Days) Merge(other Days) {
	if len(*d) == 0 {
		*d = append(*d, other...)
		return
	}
	at := 0
	for _, c := range other {
		for at < len(*d) && (*d)[at].Day < c.Day {
			at++
		}
		if at < len(*d) && (*d)[at].Day == c.Day {
			(*d)[at].Add(c)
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
func (d Days) Span() (first, last value.Day) {
	known := d.Known()
	if len(known) == 0 {
		return 0, 0
	}
	return known[0].Day, known[len(known)-1].Day
}

// From returns the counts from a day on.
func (d Days) From(first value.Day) Days {
	at, _ := slices.BinarySearchFunc(d, first, func(c DayCount, day value.Day) int { return int(c.Day - day) })
	return d[at:]
}

// On returns the count of a day, which may be zero.
func (d Days) On(day value.Day) DayCount {
	if rest := d.From(day); len(rest) > 0 && rest[0].Day == day {
		return rest[0]
	}
	return DayCount{Day: day}
}

// JobsFrom returns the number of jobs from a day on, with those of no known day.
func (d Days) JobsFrom(first value.Day) (jobs int64) {
	for _, c := range d {
		if c.Day == 0 || c.Day >= first {
			jobs += c.Jobs
		}
	}
	return jobs
}

// Between returns the counts from one day to another, both included.
func (d Days) Between(first, last value.Day) Days {
	d = d.From(first)
	return d[:len(d)-len(d.From(last+1))]
}

// Sum adds up all days.
func (d Days) Sum() (sum DayCount) {
	for _, c := range d {
		sum.Add(c)
	}
	return sum
}
