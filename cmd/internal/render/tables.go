package render

import (
	"cmp"
	"strconv"
	"strings"

	"jobaudit/audit"
	"jobaudit/audit/checklist"
	"jobaudit/audit/finding"
	"jobaudit/audit/owner"
	"jobaudit/audit/priority"
	"jobaudit/audit/script"
	"jobaudit/audit/session"
)

// grids returns the tables of a report other than its findings, verdicts and jobs.
func grids(r *audit.Report, top int) (all []grid) {
	if r.Distribution != nil {
		all = append(all, distributionGrid(r.Distribution, top), originsGrid(r.Origins))
	}
	if r.Owners != nil {
		all = append(all, ownersGrid(r.Owners, r.Attribution.By, top))
	}
	if r.Session != nil && len(r.Session.Flags) > 0 {
		all = append(all, flagsGrid(r.Session.Flags, top))
	}
	return all
}

func distributionGrid(shares []priority.Share, top int) grid {
	type T = priority.Share
	// This table is cut only when invalid values swell it.
	const usualRows = 40
	if top != 0 {
		top = max(top, usualRows)
	}
	return withBars(newGrid("Jobs by priority (0 runs first)", shares, top,
		column[T]{"Priority", func(s T) string { return cmp.Or(string(s.Priority), audit.NoPriority) }},
		column[T]{"Task type", func(s T) string { return string(s.TaskType) }},
		column[T]{"#CU-hours", func(s T) string { return figure(s.CUHours, decimal) }},
		column[T]{"#Jobs", func(s T) string { return integer(s.Jobs) }},
	), shares, func(s T) float64 { return float64(s.Jobs) })
}

func originsGrid(shares []priority.OriginShare) grid {
	type T = priority.OriginShare
	return newGrid("Jobs by origin", shares, 0,
		column[T]{"Origin", func(s T) string { return string(s.Origin) }},
		column[T]{"#CU-hours", func(s T) string { return figure(s.CUHours, decimal) }},
		column[T]{"#Jobs", func(s T) string { return integer(s.Jobs) }},
		column[T]{"Meaning", func(s T) string { return s.Origin.Explain() }},
	)
}

func flagsGrid(flags []session.FlagUse, top int) grid {
	type T = session.FlagUse
	return newGrid("Flags in use", flags, top,
		column[T]{"Key", func(f T) string { return f.Key }},
		column[T]{"#Workloads", func(f T) string { return integer(f.Workloads) }},
		column[T]{"#Jobs", func(f T) string { return integer(f.Jobs) }},
		column[T]{"Note", func(f T) string { return when(!f.Known, "not in the catalog") }},
	)
}

// rowName names what a row of owners stands for.
func rowName(row owner.Row, by owner.By) string {
	switch by {
	case owner.ByNode:
		return string(cmp.Or(row.NodeName, row.NodeID, "(no node)"))
	case owner.ByClient:
		return string(cmp.Or(row.Client, "(unknown)"))
	case owner.ByProject:
		return string(cmp.Or(row.Project, "(unknown)"))
	}
	return owner.Short(string(cmp.Or(row.Owner, "(unknown)")))
}

func ownersGrid(rows []owner.Row, by owner.By, top int) grid {
	type T = owner.Row
	byNode, jobs := by == owner.ByNode, "#Jobs"
	if byNode {
		jobs = "#Runs"
	}
	return withBars(newGrid("Work by "+string(by), rows, top,
		column[T]{strings.ToUpper(string(by[:1])) + string(by[1:]), func(r T) string { return rowName(r, by) }},
		column[T]{"Id", func(r T) string { return when(!byNode && r.Owner != r.OwnerID, string(r.OwnerID)) }},
		column[T]{"Project", func(r T) string { return when(byNode, string(r.Project)) }},
		column[T]{"Owner", func(r T) string { return when(byNode, shortName(r.Owner)) }},
		column[T]{"#Nodes", func(r T) string { return when(!byNode, integer(r.Nodes)) }},
		column[T]{jobs, func(r T) string { return integer(r.Jobs) }},
		column[T]{"#Failed", func(r T) string { return figure(r.Failed, integer) }},
		column[T]{"#Mean", func(r T) string { return when(byNode, figure(r.MeanSeconds, duration)) }},
		column[T]{"#Longest", func(r T) string { return when(byNode, figure(r.LongestSeconds, duration)) }},
		column[T]{"#Findings", func(r T) string { return integer(r.OpenFindings) }},
		column[T]{"#Read", func(r T) string { return figure(r.InputBytes, size) }},
		column[T]{"#CU-hours", func(r T) string { return figure(r.CUHours, decimal) }},
		column[T]{"#Share", func(r T) string { return figure(r.CUShare, percent) }},
	), rows, func(r T) float64 { return finding.OrZero(r.CUHours) })
}

func verdictsGrid(projects []checklist.Project, top int) grid {
	type T = checklist.Project
	return newGrid("May job priority be switched on? (`jobaudit checklist` has the details)", projects, top,
		column[T]{"Project", func(p T) string { return string(p.Project) }},
		column[T]{"Verdict", func(p T) string { return string(p.Verdict) }},
		column[T]{"Why", failedChecks},
	)
}

func jobsGrid(jobs []audit.ListedJob) grid {
	type T = audit.ListedJob
	return newGrid("", jobs, 0,
		column[T]{"Instance", func(j T) string { return string(j.InstID) }},
		column[T]{"Priority", func(j T) string { return cmp.Or(string(j.Priority), audit.NoPriority) }},
		column[T]{"Type", func(j T) string { return string(j.TaskType) }},
		column[T]{"Project", func(j T) string { return string(j.Project) }},
		column[T]{"Node", func(j T) string { return string(cmp.Or(j.NodeName, j.NodeID)) }},
		column[T]{"Owner", func(j T) string { return shortName(j.Owner) }},
	)
}

// wideJobsGrid has the documented query's columns, for formats that can wrap a cell.
func wideJobsGrid(jobs []audit.ListedJob) grid {
	g := jobsGrid(jobs)
	g.Columns = append(g.Columns, heading{Name: "Account"}, heading{Name: "Task"}, heading{Name: "Settings"})
	for i, j := range jobs {
		g.Rows[i] = append(g.Rows[i], orAbsent(j.OwnerName), orAbsent(j.TaskName), orAbsent(j.Settings))
	}
	return g
}

func planGrid(steps []script.Step) grid {
	type T = script.Step
	return newGrid("", steps, 0,
		column[T]{"Statement", func(s T) string { return s.File + ":" + strconv.Itoa(s.Line) }},
		column[T]{"DataStudio", func(s T) string { return strings.Join(s.DataStudio, " ") }},
		column[T]{"Scheduler", func(s T) string { return strings.Join(s.Scheduler, " ") }},
		column[T]{"Result", func(s T) string { return when(s.ReturnsRows, "returns rows") }},
	)
}

const planNote = "The scheduler's column is as DataWorks documents it. In practice a SET may also hold for later statements."
