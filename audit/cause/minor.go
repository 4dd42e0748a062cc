package cause

import (
	"math"

	"jobaudit/audit/history"
	"jobaudit/audit/report"
	"jobaudit/ingest/parallel"
	"jobaudit/ingest/table"
)

// Weigh gives each finding its workload's share of its quota, and marks the minor ones.
// A finding whose workload ran no job keeps the share that an earlier report gave it.
func Weigh(findings []*report.Finding, h *history.History) {
	first, last := h.Days.Span()
	quotas := map[string]history.DayCount{}
	for quota, days := range h.QuotaDays {
		total := days.Known().Between(first, last).Sum()
		total.Add(days.On(0))
		quotas[quota] = total
	}
	parallel.EachChunk(findings, func(chunk []*report.Finding) {
		for _, f := range chunk {
			if w := h.Find(f.Workload()); w != nil {
				f.QuotaShare = shareOf(w, quotas)
			}
			negligible := f.QuotaShare != nil && *f.QuotaShare < report.NegligibleShare
			f.Minor = isTuning(f) && (f.IsTrial() || negligible)
		}
	})
}

// shareOf returns the sum of a workload's shares of its quotas, each by cost or by CPU, whichever is the greater.
// It returns nil if none of them has either.
func shareOf(w *history.Workload, quotas map[string]history.DayCount) *float64 {
	var byCPU, byCost float64
	known := false
	for _, g := range w.Groups {
		total := quotas[g.Quota]
		byCPU += float64(g.CPU) / float64(max(total.CPU, 1))
		byCost += float64(g.Cost) / float64(max(total.Cost, 1))
		known = known || total.CPU > 0 && g.Has.Has(table.CostCPU) || total.Cost > 0 && g.Unpriced < g.Jobs
	}
	const places = 1e9 // so that the order of the sums does not show
	return report.When(known, math.Round(max(byCPU, byCost)*places)/places)
}
