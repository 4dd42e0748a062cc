package history

import (
	"slices"

	"jobaudit/ingest"
)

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

// on returns the number of jobs on a day.
func (d Days) on(day ingest.Day) int64 {
	for _, c := range d {
		if c.Day == day {
			return c.Jobs
		}
	}
	return 0
}
