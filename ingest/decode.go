package ingest

import (
	"cmp"
	"strconv"
	"strings"

	"jobaudit/ingest/internal/cell"
	"jobaudit/ingest/message"
	"jobaudit/ingest/settings"
	"jobaudit/ingest/table"
	"jobaudit/ingest/value"
)

// maxInputBytes is far above any job's, or any day's in a rollup, and keeps sums from overflowing.
const maxInputBytes = 1e18

// A jobDecoder decodes what differs from row to row.
type jobDecoder struct {
	cell.Parser

	// Nearly every row has the ds of the row before.
	lastDS  string
	lastDay value.Day
}

// decodeJob fills all of job but its GroupID, its File and its Lineage, which it leaves for ReadLineage.
func (c *jobDecoder) decodeJob(row int, job *Job) {
	job.Lineage, job.row, job.cells = Lineage{}, int32(row), c
	job.InstID = c.Trimmed(table.InstID, row)
	if value.IsScientific(job.InstID) {
		c.Fail(table.InstID, row, errDamagedID)
	}
	if job.InstID == "" && c.Has.Has(table.InstID) && c.Has.Has(table.Settings) &&
		c.Trimmed(table.Settings, row) == "" {
		c.FailUnquoted(table.InstID, row, message.Error("value.not-a-job"))
	}
	job.TaskName, job.SQL = c.Trimmed(table.TaskName, row), c.Cell(table.SQL, row)
	c.decodeUsage(row, job)
	job.Rollup = nil
	c.decodeTimes(row, job)
	job.Outcome = outcomeOf(c.Trimmed(table.Status, row), job.End != 0 || !c.Has.Has(table.EndTime))
	job.Error = 0
	if job.Outcome == Failed {
		job.Error = ErrorCodeOf(c.Cell(table.Result, row))
	}
}

func (c *jobDecoder) lineage(row int) Lineage {
	runID := value.SomeID(value.TrimFraction(c.Trimmed(table.RunID, row)))
	if runID == "" || value.IsScientific(runID) {
		runID = settings.RunID(c.Cell(table.Settings, row))
	}
	return Lineage{c.Trimmed(table.InputTables, row), c.Trimmed(table.OutputTables, row), runID}
}

func (c *jobDecoder) decodeUsage(row int, job *Job) {
	const maxComplexity = 1000 // the documented ones are 1 to 4
	var cost, bytes float64
	cost, job.HasCPU = c.OptionalQuantity(table.CostCPU, row, value.MaxCost)
	bytes, job.HasBytes = c.OptionalQuantity(table.InputBytes, row, maxInputBytes)
	fault := c.Faults[row]
	job.Complexity, job.HasComplexity = c.OptionalQuantity(table.Complexity, row, maxComplexity)
	if c.Faults[row] != nil { // see table.Extras
		job.Complexity, job.HasComplexity, c.Faults[row] = 0, false, fault
	}
	job.CPU, job.InputBytes = value.CPUOf(cost), int64(bytes)
}

// ErrorCodeOf takes the code from a result, and nothing else: the rest may quote SQL.
func ErrorCodeOf(result string) ErrorCode {
	const digits = 7
	_, rest, _ := strings.Cut(result, "ODPS-")
	if len(rest) < digits {
		return 0
	}
	code, _ := strconv.ParseUint(rest[:digits], 10, 31) // 0 if it is no number
	return ErrorCode(code)
}

// outcomeOf reads a status. Without one, a job that may have ended is taken to have succeeded.
func outcomeOf(status string, mayHaveEnded bool) Outcome {
	switch {
	case status == "Terminated", status == "" && mayHaveEnded, strings.EqualFold(status, "Terminated"):
		return Succeeded
	case strings.EqualFold(status, "Failed"):
		return Failed
	case strings.EqualFold(status, "Cancelled"):
		return Cancelled
	}
	return Unfinished
}

func (c *jobDecoder) decodeTimes(row int, job *Job) {
	var startUTC, endUTC bool
	job.Start, startUTC = c.Time(table.StartTime, row, job.InstID)
	job.End, endUTC = c.Time(table.EndTime, row, job.InstID)
	// Spark in a UTC session labels the view's local times as UTC. A time that is truly
	// in UTC gives itself away by lying before the job's submission on the local clock.
	if startUTC || endUTC {
		const clockSkew = 600
		submitted := value.Submitted(job.InstID)
		if submitted == 0 || cmp.Or(job.Start, job.End) < submitted-clockSkew {
			if startUTC {
				job.Start += value.UTCOffset
			}
			if endUTC {
				job.End += value.UTCOffset
			}
		}
	}

	job.Day = c.ds(row, job.InstID)
	if job.Day == 0 {
		job.Day = job.End.Day()
	}
	if job.Day == 0 {
		job.Day = value.Submitted(job.InstID).Day()
	}
}

// ds returns the day in a row's ds column, if it has one.
func (c *jobDecoder) ds(row int, instID string) value.Day {
	text := c.Cell(table.DS, row)
	if text != "" && text == c.lastDS {
		return c.lastDay
	}
	t, utc := c.Time(table.DS, row, instID)
	if utc {
		t += value.UTCOffset
	}
	// With a separator in it, the same text can mean another day in another row.
	if t != 0 && text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' }) {
		c.lastDS, c.lastDay = strings.Clone(text), t.Day()
	}
	return t.Day()
}
