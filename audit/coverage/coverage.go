// Package coverage says what a scan has examined, and what shows that it was not everything.
package coverage

import (
	"maps"
	"slices"

	"jobaudit/audit/history"
	"jobaudit/audit/priority"
	"jobaudit/audit/report"
	"jobaudit/audit/scan"
	"jobaudit/ingest"
	"jobaudit/ingest/message"
	"jobaudit/ingest/table"
	"jobaudit/ingest/value"
)

// recentDays is how much of the input is asked to be whole. It covers a monthly job;
// a hole further back, which can never be filled, says nothing about today.
const recentDays = 35

// Coverage is the report's section, with what the audits need beside it.
type Coverage struct {
	report.Coverage

	Recent  history.Days      // the days that are asked to be whole, with the jobs of every project
	Gaps    []message.Message // signs that jobs were lost
	Absent  []string          // projects that were asked for and have no job
	Sources report.Sources    // that any job has
}

// Of returns the coverage of a scan.
func Of(r *scan.Result, filters report.Filters) *Coverage {
	s, has := r.Summary, r.History.Total.Has
	c := &Coverage{Coverage: report.Coverage{
		Files: len(s.Files), Rows: s.Rows, Jobs: r.History.Total.Jobs, Rejected: s.Rejected,
		CUHours: r.History.Total.CUHours(),
		Cost:    r.History.Total.Amount(), Unpriced: r.History.Total.Unpriced,
		Duplicates:   report.When(has.Has(table.InstID), s.Duplicates),
		Differing:    report.When(has.Has(table.InstID), s.Differing),
		WarningCodes: []message.Message{}, NoteCodes: []message.Message{},
	}}
	c.countJobs(r.History, filters.PriorityFrom)
	c.countDays(r, filters)
	c.findGaps(s)
	c.checkCells(r)
	c.checkFilters(filters, r.Days)
	if absent := r.AbsentQuotas(&filters); len(absent) > 0 {
		c.Warn(message.New("coverage.absent-quotas", "quotas", message.Few(absent)))
	}
	c.checkColumns(s.Files)
	if s.Differing > 0 {
		c.Note(message.New("coverage.differing", "n", s.Differing))
	}
	if len(s.PassedOver) > 0 {
		c.Note(message.New("coverage.passed-over", "files", message.Few(s.PassedOver)))
	}
	if n := report.OrZero(c.Disagreements); n > 0 {
		c.Note(message.New("coverage.disagreements", "n", n))
	}
	return c
}

// Warn adds faults of the input.
func (c *Coverage) Warn(warnings ...message.Message) {
	c.WarningCodes = append(c.WarningCodes, warnings...)
}

// Note adds limits of the view or the command.
func (c *Coverage) Note(notes ...message.Message) { c.NoteCodes = append(c.NoteCodes, notes...) }

func (c *Coverage) warnIf(condition bool, warning message.Message) {
	if condition {
		c.Warn(warning)
	}
}

func (c *Coverage) countJobs(h *history.History, from report.PriorityFrom) {
	var unreadable, disagreements int64
	projects := map[string]bool{}
	for _, g := range h.Groups {
		projects[g.Project] = true
		c.Sources |= g.Sources
		a := priority.Assess(&g.GroupKey, from, nil)
		if a.Origin != priority.Unset {
			c.WithPriority += g.Jobs
		}
		if a.Disagree {
			disagreements += g.Jobs
		}
		if g.Unreadable {
			unreadable += g.Jobs
		}
	}
	delete(projects, "")
	c.Projects = append([]string{}, slices.Sorted(maps.Keys(projects))...)
	c.UnreadableSettings = report.When(h.Total.Has.Has(table.Settings), unreadable)
	c.Disagreements = report.When(h.Total.Has.Has(table.Settings) && h.Total.Has.Has(table.Priority), disagreements)
}

func (c *Coverage) countDays(r *scan.Result, f report.Filters) {
	c.FirstDay, c.LastDay = r.History.Days.Span()
	c.Days, c.MissingDays = []report.DayJobs{}, []value.Day{}
	for _, day := range r.History.Days.Known() {
		cost := report.When(day.Cost > 0, day.Cost.Amount())
		c.Days = append(c.Days, report.DayJobs{Day: day.Day, Jobs: day.Jobs, Cost: cost})
	}

	// A day is missing if no project has a job on it, though the export has earlier and later ones.
	all := r.Days.Known()
	_, last := all.Span()
	if f.Until != 0 {
		last = min(last, f.Until)
	}
	before := r.Summary.DayBefore
	for _, next := range all {
		for day := max(before+1, f.Since, r.Summary.Since); before != 0 && day < next.Day && day <= last; day++ {
			c.MissingDays = append(c.MissingDays, day)
		}
		before = next.Day
	}
	c.Recent = all.Between(max(last-recentDays+1, f.Since), last)
}

// findGaps looks for signs that jobs were lost on the days that are asked to be whole.
func (c *Coverage) findGaps(s *ingest.Summary) {
	first := c.LastDay - recentDays + 1
	cut := slices.DeleteFunc(slices.Clone(s.Files), func(f ingest.File) bool {
		return f.CutAt == 0 || f.LastDay != 0 && f.LastDay < first
	})
	if len(cut) > 0 {
		c.Gaps = append(c.Gaps, message.New("check.gap-cut", "files", len(cut), "rows", cut[0].CutAt))
		c.Warn(message.New("coverage.cut", "rows", cut[0].CutAt, "files", paths(cut)))
	}
	if s.Rejected > 0 {
		c.Gaps = append(c.Gaps, message.New("check.gap-rejected", "n", s.Rejected))
		c.Warn(message.New("coverage.rejected", "n", s.Rejected, "first", s.FirstRejection))
	}
	missing := slices.DeleteFunc(slices.Clone(c.MissingDays), func(day value.Day) bool { return day < first })
	if len(missing) > 0 {
		c.Gaps = append(c.Gaps, message.New("check.gap-days", "days", message.Few(missing)))
		c.Warn(message.New("coverage.missing-days", "n", len(missing), "days", message.Few(missing)))
	}
}

func paths(files []ingest.File) message.Message {
	return message.FewOf(files, func(f ingest.File) string { return f.Path })
}

// checkCells warns of columns that are there, but whose cells could not be used.
func (c *Coverage) checkCells(r *scan.Result) {
	s, has, unreadable := r.Summary, r.History.Total.Has, report.OrZero(c.UnreadableSettings)
	c.warnIf(unreadable > 0, message.New("coverage.unreadable", "n", unreadable))
	c.warnIf(has.Has(table.Settings) && c.Sources&report.Settings == 0 && unreadable == 0,
		message.New("coverage.empty-settings"))
	c.warnIf(has.Has(table.SQL) && c.Sources&report.SQLText == 0, message.New("coverage.empty-sql"))
	c.warnIf(c.WithPriority == 0, message.New("coverage.no-priority"))
	c.warnIf(s.DamagedIDs != 0, message.New("coverage.rounded-ids", "columns", slices.Collect(s.DamagedIDs.All())))
	c.warnIf(s.Anonymous > 0 && has.Has(table.InstID), message.New("coverage.anonymous", "n", s.Anonymous))
	c.warnIf(r.Days[0].Day == 0 && c.LastDay != 0, message.New("coverage.undated", "n", r.Days[0].Jobs))
}

// checkFilters warns where the filters ask for what the export does not hold.
func (c *Coverage) checkFilters(f report.Filters, days history.Days) {
	c.Absent = slices.DeleteFunc(slices.Clone(f.Projects), c.HasProject)
	c.warnIf(len(c.Absent) > 0, message.New("coverage.absent", "projects", message.Few(c.Absent)))
	first, last := days.Span()
	c.warnIf(f.Since != 0 && f.Since < first, message.New("coverage.starts-late", "day", first))
	c.warnIf(f.Until > last, message.New("coverage.ends-early", "day", last))
}

// HasProject reports whether a project that matches the name or pattern has a job under audit.
func (c *Coverage) HasProject(name string) bool {
	return slices.ContainsFunc(c.Projects, func(project string) bool { return report.Matches(name, project) })
}
