// Package forecast says when nodes would finish if priorities were switched on in a quota.
//
// It replays the recorded nights. A job is an amount of work with a top rate, and the quota's CUs go to the most
// urgent jobs first, and then to equals in order or evenly. Jobs of other quotas take the time that they took, and
// every job waits for its parents. A replay with priorities off must match what was recorded; the forecast is
// then the recorded finish, moved by the difference between that replay and one with priorities on.
//
// A good match alone proves little, since jobs that are simply slow would match too and gain nothing. So the size is
// also checked against the recorded load, top rates are learned from jobs that had room, and baselines get a range.
package forecast

import (
	"cmp"
	"math"
	"slices"

	"jobaudit/audit/baseline"
	"jobaudit/audit/config"
	"jobaudit/audit/internal/stats"
	"jobaudit/audit/lineage"
	"jobaudit/audit/priority"
	"jobaudit/audit/report"
	"jobaudit/ingest/parallel"
)

// Input is what a forecast rests on.
type Input struct {
	Name string
	config.Quota
	Graph     lineage.Graph // of all jobs
	Baselines []*baseline.Baseline
	From      report.PriorityFrom
	Ref       func(*lineage.Job) report.NodeRef
	RowsLost  bool // the export was cut short, or has rows that could not be read
	Overrides bool // are weighed one by one, which takes a replay each
}

// nights are replayed at most: enough for a median, and few enough to be today's workload.
const nights = 14

// Even the most urgent job waits at each stage for workers to come free, so it is slower than one in an idle quota.
// On worker-level simulations that is 1 to 2 times, by how long the workers run and whether they are preempted.
const fastest, likeliest, slowest = 0.8, 1.4, 2.0

// A forecaster holds what is learned on the way to a forecast.
type forecaster struct {
	*Input
	*model
	out     *report.Forecast
	pace    *pace
	crowded []*node // those that met a busy quota

	fair        bool
	seconds     []float64 // the likeliest durations
	now, as, on []float64 // each task's end: as recorded, as replayed, and with priorities on
}

// Of returns the forecast for a quota whose size is known.
func Of(in *Input) *report.Forecast {
	out := &report.Forecast{
		Quota: report.Text(in.Name), Size: in.Size, Policy: report.Text(in.Policy), Enabled: in.Enabled,
		Baselines: []report.BaselineForecast{}, Nodes: []report.NodeForecast{}, Overrides: []report.OverrideForecast{},
	}
	f := &forecaster{Input: in, out: out}
	out.DoubtCode = f.earnTrust()
	out.Trusted = out.DoubtCode.IsZero()
	if out.Trusted {
		f.predict()
	}
	return out
}

func levelOff(*task) int       { return priority.Default }
func levelOn(t *task) int      { return t.asked }
func levelCleaned(t *task) int { return t.unassisted }

// levelRecorded returns the levels at which the recorded jobs were served.
func (f *forecaster) levelRecorded() func(*task) int {
	if f.Enabled {
		return levelOn
	}
	return levelOff
}

// replayAll replays the scenarios side by side.
func (m *model) replayAll(scenarios ...scenario) [][]float64 {
	return parallel.Map(scenarios, m.replay)
}

// An outcome is the replays of a trusted model.
type outcome struct{ cleaned, fast, slow []float64 }

func (f *forecaster) predict() {
	o := outcome{f.now, f.now, f.now}
	if !f.out.NeverFull {
		ends := f.replayAll(
			scenario{f.fair, levelCleaned, f.seconds},
			scenario{f.fair, levelOn, f.durations(f.pace, fastest)},
			scenario{f.fair, levelOn, f.durations(f.pace, slowest)})
		o = outcome{ends[0], ends[1], ends[2]}
	}
	forecasts := parallel.Map(f.nodes, func(n *node) report.Finishes { return f.finishes(o, n) })
	for i, n := range f.nodes {
		finishes := forecasts[i]
		inQuota := slices.ContainsFunc(n.Jobs, func(j *lineage.Job) bool { return f.taskOf(j).inQuota })
		if inQuota || math.Abs(finishes.On-finishes.Now) >= 1 {
			latest := n.Jobs[len(n.Jobs)-1]
			f.out.Nodes = append(f.out.Nodes, report.NodeForecast{NodeRef: f.Ref(latest), Finishes: finishes})
		}
	}
	slices.SortStableFunc(f.out.Nodes, func(a, b report.NodeForecast) int {
		return cmp.Compare(b.On-b.Now, a.On-a.Now)
	})
	for _, b := range f.Baselines {
		if ends := f.endsOf(b); len(ends) > 0 {
			f.out.Baselines = append(f.out.Baselines, f.describe(b, o, ends))
		}
	}
	if f.Overrides && !f.out.NeverFull {
		f.weighOverrides()
	}
}

func (f *forecaster) endsOf(b *baseline.Baseline) (ends []*node) {
	for _, end := range b.Ends {
		if at, found := slices.BinarySearchFunc(f.nodes, end.Workload, compareNode); found {
			ends = append(ends, f.nodes[at])
		}
	}
	return ends
}

// shifted returns when the nodes would finish by a replay, less the error that the replay of the recorded nights has.
func (f *forecaster) shifted(ends []float64, nodes ...*node) float64 {
	replayed, recorded, control := f.finish(ends, nodes...), f.finish(f.now, nodes...), f.finish(f.as, nodes...)
	// The error comes from misjudged waiting, so it goes as the waiting does.
	kept := 1.0
	if control > replayed && control > 0 {
		kept = max(replayed, 0) / control
	}
	return stats.Round(replayed + kept*(recorded-control))
}

func (f *forecaster) finishes(o outcome, nodes ...*node) report.Finishes {
	return report.Finishes{
		Now:     stats.Round(f.finish(f.now, nodes...)),
		On:      f.shifted(f.on, nodes...),
		Cleaned: f.shifted(o.cleaned, nodes...),
	}
}

func (f *forecaster) describe(b *baseline.Baseline, o outcome, ends []*node) report.BaselineForecast {
	out := report.BaselineForecast{Name: report.Text(b.Name), By: b.By, Finishes: f.finishes(o, ends...)}
	out.Earliest, out.Latest = out.On, out.On
	if !f.Enabled { // or else On is what was recorded
		// A fluid never stalls as workers do, so the model errs on the early side, and more so the further it reaches.
		fit, reach := report.OrZero(f.out.Fit), math.Abs(out.On-out.Now)/10
		out.Earliest = stats.Round(min(out.On, f.shifted(o.fast, ends...)) - fit)
		out.Latest = stats.Round(max(out.On, f.shifted(o.slow, ends...)) + fit + reach)
	}
	return out
}
