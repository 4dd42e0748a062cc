package ingest

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"jobaudit/ingest/secret"
	"jobaudit/ingest/table"
)

// cells parses the values of a batch, whatever format it came from, and keeps each row's first fault.
type cells struct {
	*table.Batch
	transcoded bool // see ValidText
	faults     [table.BatchRows]error

	lastDS  [8]byte // nearly every row has the ds of the row before
	lastDay Day
}

// text returns a cell without the space around it, and nothing for null.
func (c *cells) text(column table.Column, row int) string {
	const longestNull = 4
	s := c.Cell(column, row)
	if s == "" || len(s) > longestNull && s[0] > ' ' && s[len(s)-1] > ' ' && s[len(s)-1] != 0xa0 { // which ends a no-break space
		return s
	}
	switch s = strings.TrimSpace(s); s {
	case `\N`, "NULL", "null", "NaN", "nan", "NaT", "None", "<NA>", "NA", "N/A", "#N/A":
		return ""
	}
	return s
}

// undouble returns settings as JSON, if they are spelled as table.Batch.DoubledQuotes says.
func undouble(settings string, doubled bool) string {
	if doubled {
		return strings.ReplaceAll(settings, `""`, `"`)
	}
	return settings
}

// name returns the text of a cell that may be shown.
func (c *cells) name(column table.Column, row int) string {
	s := c.text(column, row)
	if !ValidText(s, c.transcoded) {
		c.failQuietly(column, row, ErrEncoding)
	}
	return s
}

// quantity returns a number from 0 to limit, which keeps sums from overflowing; 0 for null.
func (c *cells) quantity(column table.Column, row int, limit float64) float64 {
	if !c.Filled.Has(column) {
		return 0
	}
	var n float64
	if c.Kinds[column] != table.Text {
		n = c.Numbers[column][row]
	} else if s := c.text(column, row); s != "" {
		var err error
		if n, err = parseNumber(s, c.Separator); err != nil {
			c.fail(column, row, err)
		}
	}
	if n >= 0 && n <= limit {
		return n
	}
	if !math.IsNaN(n) {
		c.fail(column, row, errors.New("is negative or impossibly large"))
	}
	return 0
}

// time returns the time in a cell, and whether the cell says that it is in UTC.
func (c *cells) time(column table.Column, row int, instID string) (t Time, utc bool) {
	if !c.Filled.Has(column) {
		return 0, false
	}
	if kind := c.Kinds[column]; kind != table.Text {
		n := c.Numbers[column][row]
		if n >= float64(earliest) && n < float64(latest) {
			return Time(n), kind == table.Instant
		}
		if !math.IsNaN(n) {
			c.fail(column, row, errors.New("is not in this century"))
		}
		return 0, false
	}
	s := c.text(column, row)
	if t = exportedTime(s); t != 0 || s == "" {
		return t, false
	}
	t, utc, err := parseTime(s, Submitted(instID))
	if err != nil {
		c.fail(column, row, err)
	}
	return t, utc
}

// fail records a fault, quoting the cell if it is short. A longer value is a field that
// has slipped out of place, and may be anything.
func (c *cells) fail(column table.Column, row int, err error) {
	const maxQuoted = 28
	if s := c.text(column, row); s != "" && len(s) <= maxQuoted {
		err = fmt.Errorf("%q %w", secret.Mask(s), err)
	}
	c.failQuietly(column, row, err)
}

func (c *cells) failQuietly(column table.Column, row int, err error) {
	if c.faults[row] == nil {
		c.faults[row] = fmt.Errorf("%s %w", column, err)
	}
}
