package forecast

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"jobaudit/audit/internal/stats"
	"jobaudit/audit/report"
	"jobaudit/ingest/parallel"
)

// An override is the tasks of one workload that jump the queue.
type override struct {
	tasks []*task
	work  float64 // of those that met a busy quota
}

// weighOverrides replays the nights without each of the heaviest overrides in turn.
func (f *forecaster) weighOverrides() {
	const weighed = 6
	byWorkload := map[report.Workload]*override{}
	for i := range f.tasks {
		if t := &f.tasks[i]; t.asked < t.unassisted && f.wasCrowded(t.Job) {
			o := cmp.Or(byWorkload[t.workload], &override{})
			o.tasks, o.work = append(o.tasks, t), o.work+t.work
			byWorkload[t.workload] = o
		}
	}
	overrides := slices.SortedFunc(maps.Values(byWorkload), func(a, b *override) int {
		return cmp.Or(cmp.Compare(b.work, a.work), cmp.Compare(a.tasks[0].Index, b.tasks[0].Index))
	})
	f.out.OverrideCount = len(overrides)
	overrides = overrides[:min(len(overrides), weighed)]

	f.out.Overrides = parallel.Map(overrides, f.weigh)
	slices.SortStableFunc(f.out.Overrides, func(a, b report.OverrideForecast) int {
		return cmp.Or(cmp.Compare(b.BaselineDelay, a.BaselineDelay), cmp.Compare(b.Delayed, a.Delayed))
	})
}

func (o *override) levelWithout(t *task) int {
	if t.workload == o.tasks[0].workload {
		return t.unassisted
	}
	return t.asked
}

// weigh compares the nights with an override and without it.
func (f *forecaster) weigh(o *override) report.OverrideForecast {
	const delayed = 5 // minutes, below which a replay is noise
	without := f.replay(scenario{f.fair, o.levelWithout, f.seconds})
	last, days := o.tasks[len(o.tasks)-1], float64(f.out.LastDay-f.out.FirstDay+1)
	var gains []float64
	for _, t := range o.tasks {
		gains = append(gains, (without[t.Index-f.offset]-f.on[t.Index-f.offset])/minute)
	}
	out := report.OverrideForecast{
		NodeRef: f.Ref(last.Job), Priority: report.Text(strconv.Itoa(last.asked)),
		CUHours: stats.Round(o.work / hour / days), Gain: stats.Round(stats.Median(gains)),
	}
	delayOf := func(nodes ...*node) float64 {
		return stats.Round(f.finish(f.on, nodes...) - f.finish(without, nodes...))
	}
	for _, n := range f.nodes {
		if delay := delayOf(n); delay >= delayed {
			out.Delayed, out.LongestDelay = out.Delayed+1, max(out.LongestDelay, delay)
		}
	}
	for _, b := range f.Baselines {
		if ends := f.endsOf(b); len(ends) > 0 && delayOf(ends...) >= max(out.BaselineDelay, 1) {
			out.Baseline, out.BaselineDelay = report.Text(b.Name), delayOf(ends...)
		}
	}
	return out
}
