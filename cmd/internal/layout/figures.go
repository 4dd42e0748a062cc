package layout

import (
	"cmp"
	"math"
	"slices"

	"jobaudit/audit/report"
	"jobaudit/cmd/internal/words"
)

func priorityTables(b *builder) {
	// This table is cut only when invalid values swell it.
	const usualRows = 40
	top := b.Top
	if top != 0 {
		top = max(top, usualRows)
	}
	type share = report.PriorityShare
	b.section("distribution", withBars(newTable(b, b.r.Distribution, top,
		textColumn("priority", func(s share) string { return cmp.Or(string(s.Priority), report.NoPriority) }),
		textColumn("task-type", func(s share) string { return string(s.TaskType) }),
		numberColumn("cu-hours", func(s share) *float64 { return s.CUHours }, words.Decimal),
		numberColumn("jobs", func(s share) *int64 { return &s.Jobs }, integer),
	), b.r.Distribution, func(s share) float64 { return float64(s.Jobs) }))

	type origin = report.OriginShare
	b.section("origins", newTable(b, b.r.Origins, 0,
		textColumn("origin", func(s origin) string { return string(s.Origin) }),
		numberColumn("cu-hours", func(s origin) *float64 { return s.CUHours }, words.Decimal),
		numberColumn("jobs", func(s origin) *int64 { return &s.Jobs }, integer),
		textColumn("meaning", func(s origin) string { return b.T("page.origin." + string(s.Origin)) }),
	))
}

// chartDays is as many columns as can be told apart on a phone.
const chartDays = 62

// jobsByDay charts the last days of the export in a browser. A day without jobs leaves a gap.
func jobsByDay(b *builder) {
	daily := b.r.Daily
	if b.Medium != Browser || len(daily) == 0 {
		return
	}
	last := daily[len(daily)-1].Day
	first := max(daily[0].Day, last-chartDays+1)
	chart := Chart{Axis: b.T("page.axis-days"), Spell: integer[float64]}
	for day := first; day <= last; day++ {
		chart.Labels = append(chart.Labels, shortDay(day))
	}
	recent := where(daily, func(s report.DayShare) bool { return s.Day >= first && s.Day <= last })
	for _, shares := range groupBy(recent, func(s report.DayShare) report.Text { return s.Priority }) {
		priority := string(shares[0].Priority)
		s := Series{Color: cmp.Or(priority, "none"), Values: make([]float64, len(chart.Labels))}
		s.Name = b.T("page.priority", "priority", cmp.Or(priority, report.NoPriority))
		for _, share := range shares {
			s.Values[share.Day-first] = float64(share.Jobs)
		}
		chart.Series = append(chart.Series, s)
	}
	if !slices.ContainsFunc(recent, func(s report.DayShare) bool { return s.Jobs >= 4 }) {
		chart.Step = 1 // there is no half job
	}
	slices.SortFunc(chart.Series, func(a, b Series) int { return cmp.Compare(a.Color, b.Color) })
	b.section("days", chart)
}

// costByDay charts the trend of the cost over the last days of the export.
func costByDay(b *builder) {
	days := report.OrZero(b.r.Coverage).Days
	if !b.inMoney() || len(days) < 2 || b.r.IsNarrowed() {
		return
	}
	last := days[len(days)-1].Day
	first := max(days[0].Day, last-chartDays+1)
	chart, s := Chart{Axis: b.T("page.axis-cost"), Spell: b.money}, Series{Name: b.T("column.cost")}
	for day := first; day <= last; day++ {
		chart.Labels, s.Values = append(chart.Labels, shortDay(day)), append(s.Values, math.NaN())
	}
	for _, d := range days {
		if d.Day >= first && d.Day <= last && d.Cost != nil {
			s.Values[d.Day-first] = *d.Cost
		}
	}
	chart.Series = []Series{s}
	b.section("trend", chart)
}

func flags(b *builder) {
	type T = report.FlagUse
	t := newTable(b, report.OrZero(b.r.Session).Flags, b.Top,
		textColumn("key", func(f T) string { return f.Key }),
		numberColumn("workloads", func(f T) *int { return &f.Workloads }, integer),
		numberColumn("jobs", func(f T) *int64 { return &f.Jobs }, integer),
		textColumn("note", func(f T) string { return when(!f.Known, b.T("page.unknown-key")) }),
	)
	b.section("flags", t)
}

// rowName names what a row of owners stands for.
func (b *builder) rowName(row report.OwnerRow, by report.By) string {
	switch by {
	case report.ByNode:
		return cmp.Or(string(row.NodeName), string(row.NodeID), b.T("page.no-node"))
	case report.ByClient:
		return cmp.Or(string(row.Client), b.T("page.unknown"))
	case report.ByTeam:
		return cmp.Or(string(row.Team), b.T("page.no-team"))
	case report.ByQuota:
		return cmp.Or(string(row.Quota), b.T("page.unknown"))
	case report.ByProject:
		return cmp.Or(string(row.Project), b.T("page.unknown"))
	}
	return cmp.Or(report.ShortName(row.Owner), b.T("page.unknown"))
}

// inMoney reports whether rankings go by cost, and not by CU-hours.
func (b *builder) inMoney() bool { return report.OrZero(report.OrZero(b.r.Coverage).Cost) > 0 }

func (b *builder) shareOf(row report.OwnerRow) *float64 {
	if b.inMoney() {
		return row.CostShare
	}
	return row.CUShare
}

func owners(b *builder) {
	type T = report.OwnerRow
	rows, by := b.r.Owners, report.OrZero(b.r.Attribution).By
	if len(rows) == 0 {
		return
	}
	byNode, order := by == report.ByNode, b.r.Order
	toFindings := func(r T, filters ...string) string {
		return when(by == report.ByOwner && r.Owner != "" && r.OpenFindings > 0 && b.r.Command == "report",
			findingsLink(append(filters, "owner", report.ShortName(r.Owner))...))
	}
	t := newTable(b, rows, b.Top,
		textColumn(string(by), func(r T) string { return b.rowName(r, by) }).
			linked(func(r T) string {
				hasNodes := by == report.ByOwner && r.Owner != "" && r.Nodes > 0 && b.r.Nodes != nil
				return cmp.Or(when(hasNodes, link("nodes", "owner", report.ShortName(r.Owner))), toFindings(r))
			}),
		textColumn("id", func(r T) string { return when(r.Owner != r.OwnerID, string(r.OwnerID)) }).
			whole().spare().onlyIf(!byNode),
		textColumn("project", func(r T) string { return string(r.Project) }).onlyIf(byNode),
		textColumn("owner", func(r T) string { return report.ShortName(r.Owner) }).onlyIf(byNode),
		numberColumn("nodes", func(r T) *int { return &r.Nodes }, integer).onlyIf(!byNode),
		numberColumn("jobs", func(r T) *int64 { return &r.Jobs }, integer),
		numberColumn("failed", func(r T) *int64 { return r.Failed }, integer).spareUnless(order == "failed"),
		numberColumn("mean", func(r T) *float64 { return r.MeanSeconds }, duration).
			spareUnless(order == "duration").onlyIf(byNode || order == "duration"),
		numberColumn("longest", func(r T) *int64 { return r.LongestSeconds }, duration).onlyIf(byNode),
		numberColumn("findings", func(r T) *int { return &r.OpenFindings }, integer).
			linked(func(r T) string { return toFindings(r, "status", string(report.Open)) }),
		numberColumn("read", func(r T) *int64 { return r.InputBytes }, size).spareUnless(order == "bytes"),
		numberColumn("cu-hours", func(r T) *float64 { return r.CUHours }, words.Decimal),
		numberColumn("wasted", func(r T) *float64 { return r.FailedCost }, b.money).spareUnless(order == "wasted"),
		numberColumn("cost", func(r T) *float64 { return r.Cost }, b.money),
		numberColumn("share", b.shareOf, words.Percent),
	)
	if order == "" { // under another order, bars of the share would seem to be of that
		t = withBars(t, rows, func(r T) float64 { return report.OrZero(b.shareOf(r)) })
	}
	if b.Medium == Browser {
		t = withFilters(b, t, rows,
			nameFacet("project", func(r T) string { return when(byNode, string(r.Project)) }),
			nameFacet("team", func(r T) string { return string(r.Team) }),
			nameFacet("owner", func(r T) string { return when(byNode, report.ShortName(r.Owner)) }))
	}
	title := b.T("page.work-by", "what", b.T("page.by."+string(by)))
	b.add(Section{ID: "owners", Title: title, Blocks: []Block{b.costliestNode(), t}})
}

// costliestNode names a node that makes much of the whole cost.
// The findings may not, since the rules about cost see only what grew or failed in the last week.
func (b *builder) costliestNode() Paragraph {
	const notable = 0.1 // of thousands of nodes, the usual costliest makes a few hundredths
	if len(b.r.Nodes) == 0 || !b.inMoney() {
		return Paragraph{}
	}
	n := b.r.Nodes[0]
	share := report.OrZero(n.Cost) / *b.r.Coverage.Cost
	if share < notable {
		return Paragraph{}
	}
	return Paragraph{Level: 1, Text: b.T("page.costliest-node", "name", cmp.Or(n.NodeName, n.NodeID),
		"project", n.Project, "owner", report.ShortName(n.Owner), "share", share)}
}

// nodes adds every node to a page in a browser, so that each owner leads to theirs.
func nodes(b *builder) {
	type T = report.NodeCost
	t := newTable(b, b.r.Nodes, 0, append(whoseNode(b, func(n T) report.NodeRef { return n.NodeRef }),
		textColumn("node-id", func(n T) string { return string(n.NodeID) }).whole(),
		numberColumn("jobs", func(n T) *int64 { return &n.Jobs }, integer),
		numberColumn("cu-hours", func(n T) *float64 { return n.CUHours }, words.Decimal),
		numberColumn("cost", func(n T) *float64 { return n.Cost }, b.money),
	)...)
	b.section("nodes", withFilters(b, t, b.r.Nodes,
		nameFacet("project", func(n T) string { return string(n.Project) }),
		nameFacet("owner", func(n T) string { return report.ShortName(n.Owner) })))
}

func jobs(b *builder) {
	type T = report.Job
	outcome := func(j T) string { return when(j.Status != "", b.T("page.outcome."+string(j.Status))) }
	t := newTable(b, b.r.Jobs, 0,
		textColumn("instance", func(j T) string { return string(j.InstID) }).whole(),
		textColumn("priority", func(j T) string { return cmp.Or(string(j.Priority), report.NoPriority) }),
		textColumn("project", func(j T) string { return string(j.Project) }),
		textColumn("node", func(j T) string { return string(cmp.Or(j.NodeName, j.NodeID)) }),
		textColumn("owner", func(j T) string { return report.ShortName(j.Owner) }),
		textColumn("status", outcome),
		numberColumn("duration", func(j T) *int64 { return j.Seconds }, duration),
		numberColumn("read", func(j T) *int64 { return j.InputBytes }, size).spare(),
		numberColumn("cost", func(j T) *float64 { return j.Cost }, b.money),
	)
	for i, j := range b.r.Jobs {
		about := joinSome(" · ", cmp.Or(string(j.Start), j.Day.String()), string(j.TaskType), string(j.Error),
			string(j.TaskName), string(j.OwnerName))
		t.Rows[i].ID = string(j.InstID)
		t.Rows[i].Details = where([]Paragraph{
			{
				Text: about,
				Tone: Muted, Verbatim: true,
			},
			{Text: string(j.Settings), Tone: Muted, Verbatim: true},
		}, func(p Paragraph) bool { return p.Text != "" })
	}
	if b.Medium == Browser {
		t = withFilters(b, t, b.r.Jobs,
			facet[T]{name: "status", options: func(j T) []Option {
				return []Option{{string(j.Status), outcome(j)}}
			}},
			nameFacet("priority", func(j T) string { return string(j.Priority) }),
			nameFacet("project", func(j T) string { return string(j.Project) }),
			nameFacet("owner", func(j T) string { return report.ShortName(j.Owner) }))
	}
	b.add(Section{ID: "jobs", Blocks: []Block{t}})
}
