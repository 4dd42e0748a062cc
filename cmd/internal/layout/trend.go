package layout

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"jobaudit/audit/report"
	"jobaudit/cmd/internal/words"
	"jobaudit/ingest/message"
	"jobaudit/ingest/value"
)

// money spells an estimated cost.
func (b *builder) money(amount float64) string { return b.Say(report.Amount(amount, b.r.Currency)) }

// measured says an amount in the measure of the report's trend.
func (b *builder) measured(amount float64) message.Message {
	return report.Amount(amount, when(b.r.Movement.InMoney, b.r.Currency))
}

func (b *builder) during(start value.Day) message.Message {
	return message.New("trend.during."+string(b.r.Movement.Period), "day", start, "month", start.Format("2006-01"))
}

func (b *builder) aboutTrend() []string {
	m := b.r.Movement
	if m == nil || m.From == 0 {
		return []string{b.T("trend.one-period")}
	}
	if !m.IsMeasured(b.r.Trend) {
		return []string{b.T("trend.unmeasured")}
	}
	change := message.New("trend.level")
	if share := m.Now/m.Before - 1; m.Before > 0 && math.Abs(share) >= 0.005 {
		change = message.New("trend.change", "up", share > 0, "share", math.Abs(share))
	} else if m.Before == 0 && m.Now > 0 {
		change = message.New("trend.from-nothing")
	}
	return []string{b.T("trend.headline", "money", m.InMoney, "now", b.measured(m.Now), "before", b.measured(m.Before),
		"to", b.during(m.To), "from", b.during(m.From), "change", change)}
}

// movers adds what grew and shrank most in the last period.
func movers(b *builder) {
	type T = report.Mover
	m := report.OrZero(b.r.Movement)
	spell := func(amount float64) string { return b.Say(b.measured(amount)) }
	table := func(movers []T) Table {
		return newTable(b, movers, 0,
			textColumn(string(cmp.Or(m.By, report.ByNode)), func(x T) string { return b.keyName(x.Name, m.By) }),
			textColumn("project", func(x T) string { return string(x.Project) }).onlyIf(m.By != report.ByProject),
			numberColumn("before", func(x T) *float64 { return &x.Before }, spell),
			numberColumn("now", func(x T) *float64 { return &x.Now }, spell),
			numberColumn("change", func(x T) *float64 { return new(x.Now - x.Before) }, func(change float64) string {
				return when(change > 0, "+") + when(change < 0, "-") + spell(math.Abs(change))
			}),
		)
	}
	shrank := where(m.Movers, func(x T) bool { return x.Now < x.Before })
	slices.Reverse(shrank)
	b.section("grew", table(where(m.Movers, func(x T) bool { return x.Now > x.Before })))
	b.section("shrank", table(shrank))
}

// keyName spells the name of a trend's key.
func (b *builder) keyName(name report.Text, by report.By) string {
	if by == report.ByNode || by == "" {
		return cmp.Or(string(name), b.T("page.no-node"))
	}
	if by == report.ByTeam {
		return cmp.Or(string(name), b.T("page.no-team"))
	}
	return cmp.Or(report.ShortName(name), b.T("page.unknown"))
}

// dailyMean returns a row's cost a day, or its CU-hours if the trend is not in money. It is NaN if unknown.
func (b *builder) dailyMean(row report.TrendRow) float64 {
	amount := row.CUHours
	if b.r.Movement.InMoney {
		amount = row.Cost
	}
	if amount == nil {
		return math.NaN()
	}
	return *amount / float64(max(row.Days, 1))
}

// trend adds a chart, and the figures of each period or, if there are keys, of the last.
func trend(b *builder) {
	type T = report.TrendRow
	rows := b.r.Trend
	if len(rows) == 0 || b.r.Movement == nil {
		return
	}
	by, periods := b.r.Movement.By, groupBy(rows, func(r T) value.Day { return r.Period })
	var chart Block
	if by != "" || b.Medium == Browser { // in a terminal, the table's own bars are the chart
		chart = b.trendChart(periods)
	}
	top, earlier := 0, 0
	if by != "" && b.Medium != Browser {
		rows, top = periods[len(periods)-1], b.Top
	} else if by != "" {
		rows, earlier = latestRows(periods)
	}
	t := newTable(b, rows, top,
		textColumn("period", func(r T) string { return r.Period.String() }).whole(),
		textColumn(string(cmp.Or(by, report.ByNode)), func(r T) string { return b.keyName(r.Name, by) }).
			onlyIf(by != ""),
		textColumn("project", func(r T) string { return string(r.Project) }).onlyIf(by == report.ByNode),
		numberColumn("day-count", func(r T) *int { return &r.Days }, integer).
			onlyIf(b.r.Movement.Period != report.Daily),
		numberColumn("jobs", func(r T) *int64 { return &r.Jobs }, integer),
		numberColumn("failed", func(r T) *int64 { return r.Failed }, integer).spare(),
		numberColumn("findings", func(r T) *int { return &r.Findings }, integer),
		numberColumn("cu-hours", func(r T) *float64 { return r.CUHours }, words.Decimal).spare(),
		numberColumn("cost", func(r T) *float64 { return r.Cost }, b.money),
		numberColumn("a-day", func(r T) *float64 { return report.When(!math.IsNaN(b.dailyMean(r)), b.dailyMean(r)) },
			func(mean float64) string { return b.Say(b.measured(mean)) }).onlyIf(b.r.Movement.Period != report.Daily),
	)
	t = withBars(t, rows, func(r T) float64 { return report.OrZero(report.When(b.dailyMean(r) > 0, b.dailyMean(r))) })
	if by != "" && b.Medium == Browser {
		t = withFilters(b, t, rows, nameFacet("period", func(r T) string { return r.Period.String() }))
	}
	if earlier > 0 {
		t.More = Paragraph{Text: b.T("trend.earlier", "n", earlier), Tone: Muted}
	}
	b.section("trend", chart, t)
}

// latestRows returns the rows of the last period, and of as many before it as a browser can bear.
func latestRows(periods [][]report.TrendRow) (rows []report.TrendRow, periodsLeftOut int) {
	const most = 20_000 // ten weeks of 8,000 nodes by day are 410,000 rows, and 200 MB of HTML
	first := len(periods) - 1
	count := len(periods[first])
	for first > 0 && count+len(periods[first-1]) <= most {
		first--
		count += len(periods[first])
	}
	return slices.Concat(periods[first:]...), first
}

// trendChart stacks the costliest keys, and the rest as one.
func (b *builder) trendChart(periods [][]report.TrendRow) Chart {
	const shownPeriods = 60
	colors := []string{"8", "4", "7", "2", "6"}
	periods = periods[max(len(periods)-shownPeriods, 0):]
	chart := Chart{
		Axis:      b.T("trend.axis", "money", b.r.Movement.InMoney),
		Spell:     func(amount float64) string { return b.Say(b.measured(amount)) },
		OwnScales: true,
	}
	type key struct{ id, project report.Text }
	totals, names := map[key]float64{}, map[key]report.Text{}
	for _, rows := range periods {
		chart.Labels = append(chart.Labels, shortDay(rows[0].Period))
		for _, r := range rows {
			k := key{r.Key, r.Project}
			totals[k], names[k] = totals[k]+report.OrZero(report.When(b.dailyMean(r) > 0, b.dailyMean(r))), r.Name
		}
	}
	keys := slices.SortedFunc(maps.Keys(totals), func(a, b key) int {
		return cmp.Or(cmp.Compare(totals[b], totals[a]), cmp.Compare(a.id, b.id), cmp.Compare(a.project, b.project))
	})
	keys, left := limit(keys, len(colors))
	for i, k := range keys {
		name := b.T("trend.all")
		if by := b.r.Movement.By; by != "" {
			name = b.keyName(names[k], by)
			if by == report.ByNode && names[k] == "" { // each project has one
				name = string(k.project) + " " + name
			}
		}
		chart.Series = append(chart.Series, Series{Name: name, Color: colors[i], Values: make([]float64, len(periods))})
	}
	if left > 0 {
		rest := Series{Name: b.T("trend.others", "n", left), Color: "none", Values: make([]float64, len(periods))}
		chart.Series = append(chart.Series, rest)
	}
	for i, rows := range periods {
		for _, r := range rows {
			at := slices.Index(keys, key{r.Key, r.Project})
			if mean := b.dailyMean(r); len(rows) == 1 || !math.IsNaN(mean) {
				chart.Series[(at+len(chart.Series))%len(chart.Series)].Values[i] += mean // -1 is the last: the rest
			}
		}
	}
	for i, s := range chart.Series {
		if peak, known := s.Peak(); known {
			chart.Series[i].Note = b.T("trend.peak", "amount", b.measured(peak))
		}
	}
	return chart
}
