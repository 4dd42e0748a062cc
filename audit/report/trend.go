package report

import (
	"slices"
	"time"

	"jobaudit/ingest/message"
	"jobaudit/ingest/value"
)

// A Period is the length of a step in a trend.
type Period string

// The periods. A week starts on Monday.
const (
	Daily   Period = "day"
	Weekly  Period = "week"
	Monthly Period = "month"
)

// Start returns the first day of the period that day is in.
func (p Period) Start(day value.Day) value.Day {
	date := time.Unix(int64(day)*24*60*60, 0).UTC()
	switch p {
	case Weekly:
		return day - value.Day(date.Weekday()+6)%7
	case Monthly:
		return day - value.Day(date.Day()-1)
	}
	return day
}

// A TrendRow is the jobs of one period and, if they are grouped, of one key.
type TrendRow struct {
	Period   value.Day `json:"period"` // its first day
	Key      Text      `json:"key"`    // an id where there is one
	Days     int       `json:"days"`   // of the period on which the input has jobs
	Jobs     int64     `json:"jobs"`
	Failed   *int64    `json:"failed"`
	CUHours  *float64  `json:"cu_hours"`
	Cost     *float64  `json:"cost"`     // an estimate
	Findings int       `json:"findings"` // that its jobs showed, and that are not waived
	Name     Text      `json:"name"`
	Project  Text      `json:"project"`
}

// A Movement compares the last period of a trend with the one before. Its figures are daily means.
type Movement struct {
	Period  Period    `json:"period"`
	By      By        `json:"by"`
	From    value.Day `json:"from"` // nil if there is only one period
	To      value.Day `json:"to"`
	InMoney bool      `json:"in_money"` // the figures are estimated costs, and otherwise CU-hours
	Before  float64   `json:"before"`
	Now     float64   `json:"now"`
	Movers  []Mover   `json:"movers"` // those that grew most, and then those that shrank most
}

// IsMeasured reports whether both periods can be told in cost or CU-hours, going by the rows of the trend.
// If not, m has no figures.
func (m *Movement) IsMeasured(rows []TrendRow) bool {
	for _, period := range []value.Day{m.From, m.To} {
		own := where(rows, func(r TrendRow) bool { return r.Period == period })
		hasMeasure := func(r TrendRow) bool { return r.CUHours != nil || r.Cost != nil }
		if len(own) > 0 && !slices.ContainsFunc(own, hasMeasure) {
			return false
		}
	}
	return true
}

// A Mover is a key of a trend or, if it has none, a node.
type Mover struct {
	Key     Text    `json:"key"`
	Name    Text    `json:"name"`
	Project Text    `json:"project"`
	Before  float64 `json:"before"`
	Now     float64 `json:"now"`
}

// Amount says an estimated cost or, without a currency, a number of CU-hours.
func Amount(amount float64, currency string) message.Message {
	if currency == "" {
		return message.New("unit.cu-hours", "amount", amount)
	}
	return message.New("unit.money", "amount", amount, "currency", currency)
}
