package ingest

import (
	"errors"
	"strconv"
	"strings"

	"jobaudit/ingest/table"
)

// A Rollup is what a row of a rollup says of its jobs beyond their sums.
type Rollup struct {
	Jobs             int64
	Timed            int64 // jobs with both a start and an end
	Seconds, Longest int64
	Hours            Hours

	day *rolledDay
}

// Hours sums jobs by the hour of the day in which they started.
type Hours struct {
	CPU    [24]CPU
	Active uint32 // a bit for each hour that has a job, since PAI jobs have no CPU cost
}

// Merge adds other's sums to h.
func (h *Hours) Merge(other *Hours) {
	h.Active |= other.Active
	for hour, cpu := range other.CPU {
		h.CPU[hour] += cpu
	}
}

// Count returns how many jobs the row stands for.
func (j *Job) Count() int64 {
	if j.Rollup != nil {
		return j.Rollup.Jobs
	}
	return 1
}

func (c *cells) decodeRollup(row int) *Rollup {
	const maxCount = 1e15
	count := func(column table.Column) int64 { return int64(c.quantity(column, row, maxCount)) }
	r := &Rollup{Jobs: count(table.RollupJobs), Timed: count(table.RollupTimed), Seconds: count(table.RollupSeconds), Longest: count(table.RollupLongest)}
	if r.Jobs == 0 {
		c.fail(table.RollupJobs, row, errors.New("is not a number of jobs"))
	}
	// An hour without a job is empty, which differs from one whose jobs cost 0.
	sums := strings.Split(c.text(table.RollupHours, row), "/")
	valid := len(sums) == len(r.Hours.CPU)
	for hour := 0; valid && hour < len(sums); hour++ {
		if sums[hour] != "" {
			cost, err := strconv.ParseFloat(sums[hour], 64)
			valid = err == nil && cost >= 0 && cost <= maxCost
			r.Hours.CPU[hour], r.Hours.Active = costToCPU(cost), r.Hours.Active|1<<hour
		}
	}
	if !valid {
		c.failQuietly(table.RollupHours, row, errors.New("is not 24 sums"))
	}
	return r
}
