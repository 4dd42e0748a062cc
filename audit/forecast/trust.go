package forecast

import (
	"math"
	"slices"

	"jobaudit/audit/config"
	"jobaudit/audit/internal/stats"
	"jobaudit/audit/lineage"
	"jobaudit/audit/report"
	"jobaudit/ingest/message"
	"jobaudit/ingest/parallel"
)

const (
	// The plateau of a quota that fills is within these shares of its size.
	leastPlateau, mostPlateau = 0.75, 1.1

	// worstFit is in minutes. On simulations the true size and policy fit within 10, and the other policy in 20 or
	// more.
	worstFit = 15
)

// earnTrust builds the model and checks it against the recorded nights. It returns what speaks against it, if anything.
func (f *forecaster) earnTrust() (doubt message.Message) {
	if len(f.Graph) == 0 {
		return message.New("forecast.no-times")
	}
	f.out.LastDay = f.Graph[len(f.Graph)-1].Start.Day()
	f.model = newModel(f.Input, f.out.LastDay-nights+1)
	f.out.FirstDay, f.now = f.tasks[0].Start.Day(), f.recorded()
	if !slices.ContainsFunc(f.tasks, func(t task) bool { return t.work > 0 }) {
		return message.New("forecast.no-work")
	}
	if doubt := f.checkSize(); !doubt.IsZero() {
		return doubt
	}
	switch {
	case f.out.NeverFull && (f.RowsLost || f.hasHiddenWork()): // no replay would show that work is missing
		f.out.NeverFull = false
		return message.New("forecast.hidden-work", "plateau", f.out.Plateau, "size", f.Size, "rows", f.RowsLost)
	case f.out.NeverFull:
		f.as, f.on, f.out.Fit = f.now, f.now, new(0.0)
		return message.Message{}
	case !f.Graph.NamesTables():
		return message.New("forecast.no-tables")
	case f.pace == nil:
		return message.New("forecast.no-room")
	}
	return f.checkFit()
}

// hasHiddenWork reports whether over a fifth of the quota's load may be uncounted: in its jobs without a cost,
// by the time that they ran, or in jobs that name no quota.
func (m *model) hasHiddenWork() bool {
	var work, unplaced, seconds, unmeasured float64
	for i := range m.tasks {
		switch t := &m.tasks[i]; {
		case t.work > 0:
			work, seconds = work+t.work, seconds+t.took()
		case t.inQuota && t.CPU == 0:
			unmeasured += t.took()
		case t.Quota == "":
			unplaced += t.CPU.CUHours() * hour
		}
	}
	return 4*unmeasured > seconds || 4*unplaced > work
}

// checkSize compares the size with the recorded load, and learns the pace of jobs.
func (f *forecaster) checkSize() (doubt message.Message) {
	plateau, load := f.plateau(), f.load()
	f.out.Plateau = math.Round(plateau)
	days := int(f.out.LastDay-f.out.FirstDay) + 1
	if most := max(plateau, load.mean(0, days*day/minute)); most > mostPlateau*f.Size {
		return message.New("forecast.too-small", "plateau", math.Round(most), "size", f.Size)
	}
	if plateau < leastPlateau*f.Size {
		// Either the quota has room, or it is smaller than was said. Then jobs crawl whenever the load is at its
		// plateau.
		const crawling = 2
		pace := f.learnPace(f.withRoom(load, plateau))
		if pace != nil && f.slowdown(pace) >= crawling {
			return message.New("forecast.too-large", "plateau", f.out.Plateau, "size", f.Size)
		}
		f.out.NeverFull = load.peak() < f.Size
	}
	f.pace = f.learnPace(f.withRoom(load, f.Size))
	return message.Message{}
}

// checkFit replays the nights as they were under each policy, and keeps the one that fits.
func (f *forecaster) checkFit() (doubt message.Message) {
	f.seconds = f.durations(f.pace, likeliest)
	for _, n := range f.nodes {
		if slices.ContainsFunc(n.Jobs, f.wasCrowded) {
			f.crowded = append(f.crowded, n)
		}
	}
	as := f.replayAll(scenario{false, f.levelRecorded(), f.seconds}, scenario{true, f.levelRecorded(), f.seconds})
	fits, policies := [...]float64{f.fit(as[0]), f.fit(as[1])}, [...]config.Policy{config.FIFO, config.Fair}
	chosen := slices.Index(policies[:], f.Policy)
	if chosen < 0 {
		chosen = slices.Index(fits[:], slices.Min(fits[:]))
	}
	fit := fits[chosen]
	f.fair, f.as, f.on = policies[chosen] == config.Fair, as[chosen], as[chosen]
	f.out.Policy, f.out.Fit = report.Text(policies[chosen]), new(stats.Round(fit))

	// Where little waits, all stories fit, and it does not matter which is true.
	beaten := func(by float64) bool { return fit > worstFit/3 && by < min(fit/2, worstFit) }
	if other := 1 - chosen; beaten(fits[other]) {
		return message.New("forecast.other-policy", "fit", math.Round(fit), "policy", policies[other])
	}
	if !f.Enabled {
		f.on = f.replay(scenario{f.fair, levelOn, f.seconds})
		if beaten(f.fit(f.on)) {
			return message.New("forecast.already-on")
		}
	}
	if fit > worstFit {
		return message.New("forecast.poor-fit", "fit", math.Round(fit), "limit", worstFit, "plateau", f.out.Plateau)
	}
	return message.Message{}
}

// fit returns by how many minutes a replay misses the recorded finishes of the crowded nodes.
func (f *forecaster) fit(ends []float64) float64 {
	misses := parallel.Map(f.crowded, func(n *node) float64 { return math.Abs(f.finish(ends, n) - f.finish(f.now, n)) })
	sum := 0.0
	for _, miss := range misses {
		sum += miss
	}
	return sum / float64(max(len(misses), 1))
}

func (f *forecaster) wasCrowded(j *lineage.Job) bool {
	return f.taskOf(j).work > 0 && !f.pace.hadRoom[j.Index-f.offset]
}
