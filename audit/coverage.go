package audit

import (
	"fmt"
	"maps"
	"slices"

	"jobaudit/audit/finding"
	"jobaudit/audit/history"
	"jobaudit/audit/priority"
	"jobaudit/ingest"
	"jobaudit/ingest/table"
)

// Coverage says what was examined, and what was not.
type Coverage struct {
	Files              int      `json:"files"`
	Rows               int64    `json:"rows"`
	Jobs               int64    `json:"jobs"` // after duplicates and filters
	Duplicates         *int64   `json:"duplicates"`
	Rejected           int64    `json:"rejected"`
	UnreadableSettings *int64   `json:"unreadable_settings"`
	CUHours            *float64 `json:"cu_hours"`

	WithPriority  int64  `json:"jobs_with_priority"`
	Disagreements *int64 `json:"priority_disagreements"` // between settings and the priority column

	FirstDay    ingest.Day   `json:"first_day"`
	LastDay     ingest.Day   `json:"last_day"`
	MissingDays []ingest.Day `json:"missing_days"`
	Projects    []string     `json:"projects"`

	Warnings []string `json:"warnings"` // faults of this export
	Notes    []string `json:"notes"`    // limits of the view or the command

	gaps   []string // signs that jobs were lost
	absent []string // projects that were asked for and have no job
}

// downloadCap is where odpscmd and DataWorks cut a result without saying so.
const downloadCap = 10_000

func (req *Request) cover(p *pass, code *codeIndex) *Coverage {
	s, has := p.summary, p.history.Total.Has
	c := &Coverage{
		Files: len(s.Files), Rows: s.Rows, Jobs: p.history.Total.Jobs, Rejected: s.Rejected, CUHours: p.history.Total.CUHours(),
		Duplicates: finding.When(has.Has(table.InstID), s.Duplicates),
		Warnings:   []string{}, Notes: []string{},
	}
	var unreadable, disagreements int64
	var sources finding.Sources
	projects := map[string]bool{}
	for _, g := range p.history.Groups {
		projects[g.Project] = true
		a := priority.Assess(&g.Traits, req.Filters.PriorityFrom, nil)
		c.WithPriority += jobsIf(g, a.Origin != priority.Unset)
		disagreements += jobsIf(g, a.Disagree)
		unreadable += jobsIf(g, g.Unreadable)
		sources |= g.Sources
	}
	delete(projects, "")
	c.Projects = append([]string{}, slices.Sorted(maps.Keys(projects))...)
	c.FirstDay, c.LastDay = p.history.Days.Span()
	c.MissingDays = missingDays(p.days.Known(), req.Filters)
	c.UnreadableSettings = finding.When(has.Has(table.Settings), unreadable)
	c.Disagreements = finding.When(has.Has(table.Settings) && has.Has(table.Priority), disagreements)

	c.findGaps(s)
	c.warnIf(unreadable > 0, "%s had settings that are not a JSON object, so their flags were not examined.", finding.Count(unreadable, "job"))
	c.warnIf(has.Has(table.Settings) && sources&finding.Settings == 0 && unreadable == 0, "The settings column is empty in every row.")
	c.warnIf(req.Sections.columns().Has(table.SQL) && has.Has(table.SQL) && sources&finding.SQLText == 0,
		"The operation_text column is empty in every row, so no SQL text was examined.")
	c.warnIf(c.WithPriority == 0 && req.Sections != Sets, "No job shows a priority, so priorities were not examined.")
	c.warnIf(s.DamagedIDs != 0, "A spreadsheet has damaged ids in %s by rounding them. They were not used: settings and owner_name stood in, so one person may be listed both by id and by name.",
		finding.List(slices.Collect(s.DamagedIDs.All()), table.Column.String))
	c.warnIf(s.Anonymous > 0 && has.Has(table.InstID), "%s had no inst_id, so any copies of them count as jobs.", finding.Count(s.Anonymous, "job"))
	c.warnIf(p.days[0].Day == 0 && c.LastDay != 0, "%s had no date; --since and --until leave them out.", finding.Count(p.days[0].Jobs, "job"))
	c.checkFilters(req.Filters, p)
	c.checkColumns(s.Files, req.Sections)
	c.Warnings, c.Notes = append(c.Warnings, code.warnings...), append(c.Notes, code.notes...)
	if disagreements > 0 {
		c.Notes = append(c.Notes, fmt.Sprintf("In %s, settings and the priority column disagree; see --priority-from.", finding.Count(disagreements, "job")))
	}
	return c
}

// Sound reports whether nothing is known to be wrong with the export or missing from it.
func (c *Coverage) Sound() bool { return len(c.Warnings) == 0 }

func jobsIf(g *history.Group, condition bool) int64 {
	if condition {
		return g.Jobs
	}
	return 0
}

func (c *Coverage) warnIf(condition bool, format string, args ...any) {
	if condition {
		c.warn(format, args...)
	}
}

func (c *Coverage) warn(format string, args ...any) {
	c.Warnings = append(c.Warnings, fmt.Sprintf(format, args...))
}

// missingDays returns the days within the filters on which no project has a job,
// though the export has earlier and later ones.
func missingDays(days history.Days, f Filters) []ingest.Day {
	missing := []ingest.Day{}
	for i := 1; i < len(days); i++ {
		for day := max(days[i-1].Day+1, f.Since); day < days[i].Day && (f.Until == 0 || day <= f.Until); day++ {
			missing = append(missing, day)
		}
	}
	return missing
}

// findGaps looks for signs that jobs were lost.
func (c *Coverage) findGaps(s *ingest.Summary) {
	var cut []string
	for _, f := range s.Files {
		if f.Rows == downloadCap {
			cut = append(cut, f.Path)
		}
	}
	if len(cut) > 0 {
		c.gaps = append(c.gaps, finding.Count(len(cut), "file")+" probably cut at 10,000 rows")
		c.warn("Exactly 10,000 rows in %s: probably cut, as odpscmd and DataWorks stop there. `jobaudit sql export` gets them all.", finding.Names(cut))
	}
	if s.Rejected > 0 {
		c.gaps = append(c.gaps, finding.Count(s.Rejected, "rejected row"))
		c.warn("Skipped %s, the first at %v.", finding.Count(s.Rejected, "damaged row"), s.FirstRejection)
	}
	if len(c.MissingDays) > 0 {
		days := finding.List(c.MissingDays, ingest.Day.String)
		c.gaps = append(c.gaps, "no job at all on "+days)
		c.warn("%s missing from the export: %s.", finding.Count(len(c.MissingDays), "day"), days)
	}
}

// checkFilters warns where the filters ask for what the export does not hold.
func (c *Coverage) checkFilters(f Filters, p *pass) {
	for _, name := range f.Projects {
		if !containsFold(c.Projects, name) {
			c.absent = append(c.absent, name)
		}
	}
	c.warnIf(c.absent != nil, "No job of %s was found.", finding.Names(c.absent))
	first, last := p.days.Span()
	c.warnIf(f.Since != 0 && f.Since < first, "The export starts on %s, after --since.", first)
	c.warnIf(f.Until > last, "The export ends on %s, before --until.", last)
}
