// Package trend sums jobs by day, week or month, and says what grew and shrank most.
package trend

import (
	"cmp"
	"math"
	"slices"

	"jobaudit/audit/history"
	"jobaudit/audit/owner"
	"jobaudit/audit/report"
	"jobaudit/ingest/table"
	"jobaudit/ingest/value"
)

// Input is what a trend is made from.
type Input struct {
	Workloads []*history.Workload
	Days      history.Days      // of all jobs, even those filtered out, which say how much of each period was exported
	Findings  []*report.Finding // with their BadDays
	Period    report.Period
	By        report.By // empty for one row a period
	Names     *owner.Directory
}

// A cell is one key's jobs in one period.
type cell struct {
	history.DayCount
	failed   int64
	findings int
	has      table.Columns
	priced   bool // some of the jobs
}

// A line is one key's cells, by the index of their period.
type line struct {
	cells  []cell
	latest *history.Group
}

// A calendar knows the periods that have jobs.
type calendar struct {
	first   value.Day
	indexes []int       // of each day's period, from first on
	starts  []value.Day // of each period
	days    []int       // with jobs, in each period
}

func newCalendar(days history.Days, period report.Period) calendar {
	first, last := days.Span()
	c := calendar{first: first, indexes: make([]int, last-first+1)}
	for _, day := range days.Known() {
		if start := period.Start(day.Day); len(c.starts) == 0 || c.starts[len(c.starts)-1] != start {
			c.starts, c.days = append(c.starts, start), append(c.days, 0)
		}
		c.indexes[day.Day-first] = len(c.starts) - 1
		c.days[len(c.days)-1]++
	}
	return c
}

func (c calendar) index(day value.Day) int { return c.indexes[day-c.first] }

// Of returns a row for each period and key that has jobs, and the keys or nodes that moved most in the last period.
func Of(in Input) ([]report.TrendRow, *report.Movement) {
	c := newCalendar(in.Days, in.Period)
	lines := c.sum(in, in.By, 0)
	rows := []report.TrendRow{}
	for key, l := range lines {
		for i, cell := range l.cells {
			if cell.Jobs == 0 {
				continue
			}
			rows = append(rows, report.TrendRow{
				Period: c.starts[i], Key: report.Text(key.ID()), Name: in.label(in.By, key, l),
				Project: report.Text(key.Project), Days: c.days[i], Jobs: cell.Jobs, Findings: cell.findings,
				Failed:  report.When(cell.has.Has(table.Status), cell.failed),
				CUHours: report.When(cell.has.Has(table.CostCPU), cell.CPU.CUHours()),
				Cost:    report.When(cell.priced, cell.Cost.Amount()),
			})
		}
	}
	slices.SortFunc(rows, func(a, b report.TrendRow) int {
		return cmp.Or(cmp.Compare(a.Period, b.Period), cmp.Compare(report.OrZero(b.Cost), report.OrZero(a.Cost)),
			cmp.Compare(b.Jobs, a.Jobs), cmp.Compare(a.Key, b.Key), cmp.Compare(a.Project, b.Project))
	})
	return rows, c.movement(in, rows)
}

// label returns the name of a key. The jobs of a project that have no node have no name.
func (in Input) label(by report.By, key owner.Key, l *line) report.Text {
	if by == report.ByNode && key.NodeID == "" {
		return ""
	}
	return report.Text(in.Names.Label(key, l.latest))
}

// sum returns the line of each key, from the given day on.
func (c calendar) sum(in Input, by report.By, from value.Day) map[owner.Key]*line {
	lines, latest := map[owner.Key]*line{}, map[report.Workload]*line{}
	for _, w := range in.Workloads {
		for _, g := range w.Groups {
			key := in.Names.KeyOf(by, &g.GroupKey)
			if lines[key] == nil {
				lines[key] = &line{cells: make([]cell, len(c.starts)), latest: g}
			}
			c.add(lines[key], g, max(from, 1))
			if g == w.Latest {
				latest[w.Workload] = lines[key]
			}
		}
	}
	for _, f := range in.Findings {
		l, counted := latest[f.Workload()], -1
		if l == nil || f.Status == report.Waived {
			continue
		}
		for _, day := range f.BadDays {
			if day == 0 { // of jobs without a date
				continue
			}
			if i := c.index(day); i != counted {
				l.cells[i].findings++
				counted = i
			}
		}
	}
	return lines
}

func (c calendar) add(l *line, g *history.Group, from value.Day) {
	if history.CompareAge(g, l.latest) > 0 {
		l.latest = g
	}
	for _, day := range g.Days.From(from) {
		cell := &l.cells[c.index(day.Day)]
		cell.Add(day)
		cell.has |= g.Has
		// A day that cost nothing is free only if none of the group's jobs lacks a price.
		cell.priced = cell.priced || day.Cost > 0 || g.Unpriced == 0
	}
	for _, failed := range g.Failures {
		for _, day := range failed.From(from) {
			l.cells[c.index(day.Day)].failed += day.Jobs
		}
	}
}

// inMoney reports whether the last two periods compare by cost. They do not if a quota's work has a price in
// only one of them, as when an older export lacks a column: all of it would seem to have come or gone.
func (c calendar) inMoney(in Input) bool {
	isPriced := func(x cell) bool { return x.priced }
	isUnpriced := func(x cell) bool { return !x.priced && x.CPU > 0 }
	var anyPriced, anyUnpriced bool
	for _, l := range c.sum(in, report.ByQuota, c.starts[max(len(c.starts)-2, 0)]) {
		priced, unpriced := slices.ContainsFunc(l.cells, isPriced), slices.ContainsFunc(l.cells, isUnpriced)
		if priced && unpriced {
			return false
		}
		anyPriced, anyUnpriced = anyPriced || priced, anyUnpriced || unpriced
	}
	if anyPriced || anyUnpriced {
		return anyPriced
	}
	// The work has stopped or has no measure now, so the unit is that of its past.
	all := c.sum(in, "", 0)[owner.Key{}]
	return all != nil && slices.ContainsFunc(all.cells, isPriced)
}

// movement compares the last period with the one before by their daily means, since either may be partial.
func (c calendar) movement(in Input, rows []report.TrendRow) *report.Movement {
	const shown = 5 // each way
	last := len(c.starts) - 1
	in.Findings = nil
	m := &report.Movement{Period: in.Period, By: in.By, InMoney: c.inMoney(in), Movers: []report.Mover{}}
	if last < 1 {
		return m
	}
	m.From, m.To = c.starts[last-1], c.starts[last]
	if !m.IsMeasured(rows) {
		return m
	}
	by := cmp.Or(in.By, report.ByNode)
	lines := c.sum(in, by, m.From)
	mean := func(count history.DayCount, i int) float64 {
		if m.InMoney {
			return count.Cost.Amount() / float64(c.days[i])
		}
		return count.CPU.CUHours() / float64(c.days[i])
	}

	var before, now history.DayCount
	for key, l := range lines {
		before.Add(l.cells[last-1].DayCount)
		now.Add(l.cells[last].DayCount)
		m.Movers = append(m.Movers, report.Mover{
			Key: report.Text(key.ID()), Name: in.label(by, key, l), Project: report.Text(key.Project),
			Before: mean(l.cells[last-1].DayCount, last-1), Now: mean(l.cells[last].DayCount, last),
		})
	}
	m.Before, m.Now = mean(before, last-1), mean(now, last)

	// A move of under a thousandth of the whole is not worth a line.
	m.Movers = slices.DeleteFunc(m.Movers, func(x report.Mover) bool {
		return math.Abs(x.Now-x.Before) <= max(m.Before, m.Now)/1000
	})
	slices.SortFunc(m.Movers, func(a, b report.Mover) int {
		return cmp.Or(cmp.Compare(b.Now-b.Before, a.Now-a.Before),
			cmp.Compare(a.Key, b.Key), cmp.Compare(a.Project, b.Project))
	})
	grew := len(m.Movers)
	if i := slices.IndexFunc(m.Movers, func(x report.Mover) bool { return x.Now < x.Before }); i >= 0 {
		grew = i
	}
	m.Movers = slices.Delete(m.Movers, min(grew, shown), max(grew, len(m.Movers)-shown))
	return m
}
