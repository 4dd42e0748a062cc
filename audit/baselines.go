package audit

import (
	"slices"
	"sync"

	"jobaudit/audit/baseline"
	"jobaudit/audit/config"
	"jobaudit/audit/history"
	"jobaudit/audit/priority"
	"jobaudit/audit/report"
	"jobaudit/ingest"
	"jobaudit/ingest/message"
	"jobaudit/ingest/parallel"
	"jobaudit/ingest/table"
)

// needsAllJobs reports whether the run looks at what every job waited for, and not only the baselines' jobs.
func (r *run) needsAllJobs() bool {
	return r.Sections&(Baselines|Forecast) != 0 || r.forecastsQuotas() || r.explainsLateNights()
}

// explainsLateNights reports whether a weekly report may have to say who held up a baseline.
func (r *run) explainsLateNights() bool {
	isTimed := func(b config.Baseline) bool { return b.By != nil }
	return r.Sections == Everything && slices.ContainsFunc(r.Config.Baselines, isTimed)
}

// wantsLineage returns the test for the groups whose single jobs are kept, or nil if none is.
func (r *run) wantsLineage() func(*history.GroupKey) bool {
	switch {
	case r.needsAllJobs():
		return func(*history.GroupKey) bool { return true }
	case !r.needsBaselines():
		return nil
	}
	return baseline.Wants(r.Config.Baselines)
}

// needsBaselines reports whether baselines can change what the run prints. To a trend they matter only
// where their findings are approved, or waived as a cause.
func (r *run) needsBaselines() bool {
	if r.Sections == Trend {
		return len(r.Config.Baselines) > 0 || len(r.Config.WaivedCauses(r.Today)) > 0
	}
	return r.Sections != Sets
}

func (r *run) findBaselines() {
	if !r.needsBaselines() {
		return
	}
	graph := r.Graph
	if r.needsAllJobs() { // every command must find the same baselines, so all look at the same jobs
		graph = graph.Only(baseline.Wants(r.Config.Baselines))
	}
	r.baselines = baseline.Find(r.History, graph, r.Config.Baselines, r.Filters.PriorityFrom)
	if r.applies(baseline.Late) {
		r.events = r.baselines.Events()
	}
}

// nameBaseline says which baseline a finding belongs to. One whose node did not run keeps the name that it had.
func (r *run) nameBaseline(f *report.Finding) {
	switch f.Rule {
	case baseline.Late.ID:
		f.Baseline = f.Key
	case baseline.Stopped.ID:
		f.Baseline = report.Text(r.baselines.Ending(f.Workload()).Name)
	case priority.Baseline.ID:
		if b := r.baselines.Of(f.Workload(), string(f.Value)); b != nil {
			f.Baseline = report.Text(b.Name)
		} else if f.Status == report.Open && r.baselines.Knows(f.Workload()) {
			f.Baseline = ""
		}
	}
}

// addBaselines adds the baselines to the report, and says what could not be learned of them.
func (r *run) addBaselines(out *report.Report) error {
	if r.baselines == nil || r.Sections == Trend {
		return nil
	}
	shown := r.baselines.Shown()
	r.coverage.Warn(r.baselines.Warnings...)
	has, matters := r.History.Total.Has, r.Sections&Baselines != 0 || len(r.Config.Baselines) > 0
	switch {
	case !matters || !slices.ContainsFunc(shown, func(b *baseline.Baseline) bool { return len(b.Ends) > 0 }):
	case len(r.Graph) == 0 || !has.Has(table.StartTime):
		r.coverage.Warn(message.New("baseline.no-times"))
	case !r.Graph.NamesTables() && r.Sections&Baselines != 0:
		r.coverage.Warn(message.New("baseline.no-tables"))
	case !r.Graph.NamesTables():
		r.coverage.Note(message.New("baseline.no-tables"))
	}
	if r.Sections&Baselines != 0 && slices.ContainsFunc(shown, isPartlyAudited) {
		r.coverage.Note(message.New("baseline.part-cost"))
	}

	out.Baselines = parallel.Map(shown, func(b *baseline.Baseline) report.Baseline {
		return r.baselines.Describe(b, r.Names, r.Split)
	})
	if r.Sections&Baselines != 0 {
		if err := r.inquire(out, shown); err != nil {
			return err
		}
	}
	if r.explainsLateNights() {
		r.explainLateNights(out, shown)
	}
	if r.Filters.Owner != "" {
		out.Baselines = slices.DeleteFunc(out.Baselines, func(b report.Baseline) bool {
			return !slices.ContainsFunc(b.EndNodes, func(n report.NodeRef) bool { return r.showsOwner(n.OwnerID) })
		})
	}
	return nil
}

func (r *run) endOwners() map[string][]string {
	owners := map[string][]string{}
	for _, b := range r.baselines.All {
		for _, end := range b.Ends {
			owners[b.Name] = append(owners[b.Name], r.Names.Name(end.Latest.OwnerID()))
		}
	}
	return owners
}

func isPartlyAudited(b *baseline.Baseline) bool {
	return slices.ContainsFunc(b.Members, func(n *baseline.Node) bool { return n.Audited == nil })
}

func (r *run) inquiry() *baseline.Inquiry {
	contends := func(quota string) bool { return r.Config.Quota(quota).Billing != config.PayAsYouGo }
	return r.baselines.Inquire(r.Graph, r.Names, r.Filters.PriorityFrom, contends)
}

// explainLateNights adds the worst night of the last week to each baseline that was late in it.
func (r *run) explainLateNights(out *report.Report, shown []*baseline.Baseline) {
	_, last := r.History.Days.Span()
	since, inquiry := last-6, sync.OnceValue(r.inquiry)
	for i, b := range shown {
		if slices.ContainsFunc(out.Baselines[i].Nights, func(n report.Night) bool { return n.Late && n.Day >= since }) {
			out.Baselines[i].Worst = inquiry().WorstNight(b, since)
		}
	}
}

// inquire adds each baseline's worst night, and who has paid since the day of the split.
func (r *run) inquire(out *report.Report, shown []*baseline.Baseline) error {
	if err := r.refuseRollup(); err != nil {
		return err
	}
	inquiry := r.inquiry()
	for i, b := range shown {
		out.Baselines[i].Worst = inquiry.WorstNight(b, 0)
	}
	if r.Split == 0 {
		return nil
	}
	if first, last := r.History.Days.Span(); r.Split <= first || r.Split > last {
		return message.Misuse(message.Error("baseline.split-outside", "day", r.Split, "first", first, "last", last))
	}
	out.Split = inquiry.Split(r.Split)
	return nil
}

// refuseRollup returns an error if the input holds a rollup.
func (r *run) refuseRollup() error {
	if i := slices.IndexFunc(r.Summary.Files, ingest.File.IsRollup); i >= 0 {
		return message.Misuse(message.Error("baseline.rollup", "file", r.Summary.Files[i].Path))
	}
	return nil
}
