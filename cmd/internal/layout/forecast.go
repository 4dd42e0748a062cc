package layout

import (
	"cmp"
	"math"
	"slices"

	"jobaudit/audit/report"
	"jobaudit/cmd/internal/words"
)

func (b *builder) aboutForecast() []string {
	f := new(report.OrZero(b.r.Forecast))
	lines := b.forecastConclusions(f)
	if !hasTimes(f) || f.Enabled {
		return lines
	}
	earlier := where(f.Nodes, func(n report.NodeForecast) bool { return n.Now-n.On >= report.Noticeable })
	return append(lines, b.T("forecast.shifts", "n", len(f.Nodes), "earlier", len(earlier), "later", len(losing(f))))
}

func hasTimes(f *report.Forecast) bool { return f != nil && f.Trusted && !f.NeverFull }

func movesBaselines(f *report.Forecast) bool {
	const noise = 5 // minutes
	moves := func(x report.BaselineForecast) bool { return math.Abs(x.On-x.Now) >= noise }
	return slices.ContainsFunc(f.Baselines, moves)
}

func losing(f *report.Forecast) []report.NodeForecast {
	return where(f.Nodes, func(n report.NodeForecast) bool { return n.On-n.Now >= report.Noticeable })
}

// forecastConclusions leads with the baseline that is furthest past its time or, without times, finishes last.
func (b *builder) forecastConclusions(f *report.Forecast) []string {
	switch {
	case !f.Trusted:
		return []string{b.T("forecast.untrusted", "quota", f.Quota), b.Say(f.DoubtCode)}
	case f.NeverFull:
		return []string{b.T("forecast.never-full", "quota", f.Quota, "plateau", f.Plateau, "size", f.Size,
			"first", f.FirstDay, "last", f.LastDay)}
	case f.Enabled:
		return []string{b.T("forecast.enabled", "quota", f.Quota)}
	case len(f.Baselines) == 0:
		return []string{b.T("forecast.no-baselines", "quota", f.Quota)}
	case !movesBaselines(f):
		return []string{b.T("forecast.no-shift", "quota", f.Quota)}
	}
	type T = report.BaselineForecast
	timed, candidates := where(f.Baselines, func(x T) bool { return x.By != nil }), f.Baselines
	if len(timed) > 0 {
		candidates = timed
	}
	lateness := func(x T) float64 { return x.Now - float64(report.OrZero(x.By)) }
	worst := slices.MaxFunc(candidates, func(x, y T) int { return cmp.Compare(lateness(x), lateness(y)) })
	now := where(timed, func(x T) bool { return x.Now <= float64(*x.By) })
	on := where(timed, func(x T) bool { return x.Latest <= float64(*x.By) })
	return []string{
		b.T("forecast.headline", "quota", f.Quota, "name", worst.Name, "now", report.Clock(worst.Now),
			"earliest", report.Clock(worst.Earliest), "latest", report.Clock(worst.Latest)),
		when(len(timed) > 0, b.T("forecast.in-time", "n", len(timed), "now", len(now), "on", len(on))),
	}
}

// forecast adds the baselines' finishes, who would lose, and what the overrides would cost.
func forecast(b *builder) {
	f := b.r.Forecast
	if !hasTimes(f) {
		return
	}
	b.section("forecast", b.baselineForecasts(f))

	type T = report.NodeForecast
	losers := newTable(b, losing(f), b.Top, slices.Concat(
		whoseNode(b, func(n T) report.NodeRef { return n.NodeRef }),
		finishColumns(b, f, func(n T) report.Finishes { return n.Finishes }))...)
	if b.Medium == Browser {
		losers = withFilters(b, losers, losing(f),
			nameFacet("project", func(n T) string { return string(n.Project) }),
			nameFacet("owner", func(n T) string { return report.ShortName(n.Owner) }))
	}
	b.section("losers", losers)

	lighter := f.OverrideCount - len(f.Overrides)
	b.section("overrides", b.overrideForecasts(f.Overrides),
		Paragraph{Text: when(lighter > 0, b.T("forecast.lighter", "n", lighter)), Tone: Muted, Level: 1})
	b.add(Section{Blocks: []Block{b.modelNote(f)}})
}

func (b *builder) modelNote(f *report.Forecast) Paragraph {
	return Paragraph{Tone: Muted, Text: b.T("forecast.model", "first", f.FirstDay, "last", f.LastDay,
		"size", f.Size, "policy", f.Policy, "fit", report.OrZero(f.Fit))}
}

func finishColumns[T any](b *builder, f *report.Forecast, of func(T) report.Finishes) []column[T] {
	return []column[T]{
		numberColumn("finish-now", func(x T) *float64 { return new(of(x).Now) }, b.clock),
		numberColumn("finish-on", func(x T) *float64 { return new(of(x).On) }, b.clock).onlyIf(!f.Enabled),
		numberColumn("finish-cleaned", func(x T) *float64 { return new(of(x).Cleaned) }, b.clock),
	}
}

func (b *builder) baselineForecasts(f *report.Forecast) Table {
	type T = report.BaselineForecast
	finishes := finishColumns(b, f, func(x T) report.Finishes { return x.Finishes })
	span := textColumn("finish-range", func(x T) string {
		return b.T("forecast.range", "earliest", report.Clock(x.Earliest), "latest", report.Clock(x.Latest))
	}).whole().onlyIf(!f.Enabled).toned(func(x T) Tone {
		return Tone(when(x.By != nil && x.Latest > float64(*x.By), string(Bad)))
	})
	return newTable(b, f.Baselines, b.Top,
		textColumn("baseline", func(x T) string { return string(x.Name) }),
		numberColumn("due", func(x T) *int { return x.By }, func(by int) string { return b.clock(float64(by)) }),
		finishes[0], finishes[1], span, finishes[2])
}

func (b *builder) overrideForecasts(overrides []report.OverrideForecast) Table {
	type T = report.OverrideForecast
	return newTable(b, overrides, b.Top, append(whoseNode(b, func(x T) report.NodeRef { return x.NodeRef }),
		textColumn("priority", func(x T) string { return string(x.Priority) }),
		numberColumn("daily-cu-hours", func(x T) *float64 { return &x.CUHours }, words.Decimal).spare(),
		numberColumn("gain", func(x T) *float64 { return new(max(x.Gain, 0)) }, b.minutes),
		textColumn("delays", func(x T) string {
			return b.T("forecast.delays", "n", x.Delayed, "longest", math.Round(x.LongestDelay),
				"name", x.Baseline, "minutes", math.Round(x.BaselineDelay))
		}),
	)...)
}
