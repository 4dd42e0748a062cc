package ingest

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"jobaudit/ingest/secret"
	"jobaudit/ingest/table"
)

// A decoder turns rows of any format into jobs. It is the one place that parses values.
type decoder struct {
	settings     *settingsReader
	transcoded   bool // U+FFFD then marks a byte that the encoding does not have
	showSettings bool // all of settings may be printed, so all of it must be valid text

	damagedIDs table.Columns // the columns in which an id was passed over

	row *table.Row
	err error // the row's first fault
}

// decode fills job from row, and reports whether the job had finished when it was exported.
func (d *decoder) decode(row *table.Row, job *Job) (finished bool, err error) {
	d.row, d.err = row, nil
	job.Has = row.Has

	// The project view has the constant "odps" for a catalog, and the project as its schema.
	if job.Project = d.name(table.Catalog); job.Project == "" || job.Project == "odps" {
		job.Project = d.name(table.Schema)
	}
	if job.InstID = d.name(table.InstID); isScientific(job.InstID) {
		d.fail(table.InstID, errDamagedID)
	}
	job.TaskName = d.name(table.TaskName)
	job.TaskType = d.name(table.TaskType)
	job.Quota = d.name(table.Quota)
	job.Priority = trimFraction(d.name(table.Priority))
	job.CPU = CPU(math.Round(d.quantity(table.CostCPU) * cpuPerCost))
	job.InputBytes = int64(d.quantity(table.InputBytes))
	job.SQL = d.text(table.SQL)

	d.decodeTimes(job)
	d.decodeSettings(job)
	d.decodeIdentity(job)

	status := d.text(table.Status)
	job.Failed = strings.EqualFold(status, "Failed")
	if job.End != 0 || job.Failed || strings.EqualFold(status, "Terminated") || strings.EqualFold(status, "Cancelled") {
		return true, d.err
	}
	return !row.Has.Has(table.EndTime) && status == "", d.err
}

func (d *decoder) decodeTimes(job *Job) {
	var startUTC, endUTC bool
	job.Start, startUTC = d.time(table.StartTime, job.InstID)
	job.End, endUTC = d.time(table.EndTime, job.InstID)
	// Spark in a UTC session labels the view's local times as UTC. A time that is truly
	// in UTC gives itself away by lying before the job's submission on the local clock.
	if startUTC || endUTC {
		const clockSkew = 600
		if submitted := Submitted(job.InstID); submitted == 0 || cmp.Or(job.Start, job.End) < submitted-clockSkew {
			if startUTC {
				job.Start += table.UTCOffset
			}
			if endUTC {
				job.End += table.UTCOffset
			}
		}
	}

	day, utc := d.time(table.DS, job.InstID)
	if utc {
		day += table.UTCOffset
	}
	if day = cmp.Or(day, job.End); day == 0 {
		day = Submitted(job.InstID)
	}
	job.Day = day.Day()
}

func (d *decoder) decodeSettings(job *Job) {
	job.RawSettings = d.text(table.Settings)
	var err error
	if job.Settings, err = d.settings.read(job.RawSettings); err != nil {
		d.failQuietly(table.Settings, err)
	}
	if d.showSettings && !ValidText(job.RawSettings, d.transcoded) {
		d.failQuietly(table.Settings, ErrEncoding)
	}
}

var errDamagedID = errors.New("is an id that a spreadsheet has rounded: use the file as it was exported")

func (d *decoder) decodeIdentity(job *Job) {
	shown := &job.Settings.node
	job.AccountName = d.name(table.OwnerName)
	job.AccountID = d.id(table.OwnerID, "", job.AccountName != "")
	job.Node = Node{
		ID:       d.id(table.NodeID, shown.ID, shown.ID != ""),
		Owner:    d.id(table.NodeOnDuty, shown.Owner, shown.Owner != ""),
		Priority: trimFraction(d.text(table.NodePriority)),
		RunType:  cmp.Or(trimFraction(d.text(table.DagType)), shown.RunType),
	}
	if job.Node.ID != "" {
		job.Node.Name = cmp.Or(d.name(table.NodeName), shown.Name)
	}
}

// id returns the id in column c, else fallback. An id that has lost digits is never used:
// it is passed over if the row has another source for the same fact, and a fault otherwise.
func (d *decoder) id(c table.Column, fallback string, replaceable bool) string {
	text := d.name(c)
	if text == fallback {
		return fallback
	}
	id := trimFraction(text)
	const exactDigits = 15 // of a float
	if isScientific(id) || isRounded(id, fallback) || len(id) < len(text) && len(id) > exactDigits+1 {
		if !replaceable {
			d.fail(c, errDamagedID)
		}
		d.damagedIDs |= table.Set(c)
		return fallback
	}
	return cmp.Or(someID(id), fallback)
}

// someID returns id, or nothing for the -1 by which DataWorks means none.
func someID(id string) string {
	if id == "-1" {
		return ""
	}
	return id
}

// text returns a cell without the space around it, and nothing for null.
func (d *decoder) text(c table.Column) string {
	s := d.row.Cells[c].Text
	if s == "" {
		return ""
	}
	if s[0] <= ' ' || s[len(s)-1] <= ' ' || s[len(s)-1] == 0xa0 { // the last ends a no-break space
		s = strings.TrimSpace(s)
	}
	switch s {
	case `\N`, "NULL":
		return ""
	case "null", "NaN", "nan", "NaT", "None", "<NA>", "NA", "N/A", "#N/A":
		if c != table.Settings { // where it is a value that is not an object
			return ""
		}
	}
	return s
}

// name returns the text of a cell that may be shown.
func (d *decoder) name(c table.Column) string {
	s := d.text(c)
	if !ValidText(s, d.transcoded) {
		d.failQuietly(c, ErrEncoding)
	}
	return s
}

// maxQuantity is far above any job's bytes or CPU cost, and keeps their sums from overflowing.
var maxQuantity = [table.NumColumns]float64{table.CostCPU: 1e12, table.InputBytes: 1e17}

func (d *decoder) quantity(c table.Column) float64 {
	n := d.row.Cells[c].Number
	if s := d.text(c); s != "" {
		var err error
		if n, err = parseNumber(s, d.row.Separator); err != nil {
			d.fail(c, err)
		}
	}
	if n >= 0 && n <= maxQuantity[c] {
		return n
	}
	d.fail(c, errors.New("is negative or impossibly large"))
	return 0
}

func (d *decoder) time(c table.Column, instID string) (t Time, utc bool) {
	if cell := &d.row.Cells[c]; cell.Kind != table.Text {
		if t = Time(cell.Number); t < earliest || t >= latest {
			d.fail(c, errors.New("is not in this century"))
		}
		return t, cell.Kind == table.Instant
	}
	s := d.text(c)
	if t = exportedTime(s); t != 0 || s == "" {
		return t, false
	}
	t, utc, err := parseTime(s, Submitted(instID))
	if err != nil {
		d.fail(c, err)
	}
	return t, utc
}

// fail records a fault, quoting the cell if it is short. A longer value is a field that
// has slipped out of place, and may be anything.
func (d *decoder) fail(c table.Column, err error) {
	const maxQuoted = 28
	if s := d.text(c); s != "" && len(s) <= maxQuoted {
		err = fmt.Errorf("%q %w", secret.Mask(s), err)
	}
	d.failQuietly(c, err)
}

func (d *decoder) failQuietly(c table.Column, err error) {
	if d.err == nil {
		d.err = fmt.Errorf("%s %w", c, err)
	}
}
