package lineage

import (
	"cmp"
	"slices"

	"jobaudit/audit/history"
	"jobaudit/audit/report"
	"jobaudit/ingest"
	"jobaudit/ingest/value"
)

// A Node is the scheduled jobs of one node.
type Node struct {
	report.Workload
	Jobs    []*Job  // in the order of their starts
	Parents []*Node // that any of them waited for, in the order of first waiting
}

// Nodes returns the nodes that have a scheduled job.
func (g Graph) Nodes() map[report.Workload]*Node {
	nodes, nodeOf := map[report.Workload]*Node{}, map[*history.GroupKey]*Node{} // nil if it is not scheduled
	for _, j := range g {
		n, known := nodeOf[j.GroupKey]
		if !known {
			if j.IsScheduled() {
				w := j.Workload()
				n = cmp.Or(nodes[w], &Node{Workload: w})
				nodes[w] = n
			}
			nodeOf[j.GroupKey] = n
		}
		if n != nil {
			n.Jobs = append(n.Jobs, j)
		}
	}
	linked := map[[2]*history.GroupKey]bool{}
	for _, j := range g {
		for _, p := range j.Parents {
			if pair := [...]*history.GroupKey{p.GroupKey, j.GroupKey}; p.GroupKey != j.GroupKey && !linked[pair] {
				linked[pair] = true
				if n := nodeOf[j.GroupKey]; n != nil {
					n.addParent(nodes[p.Workload()]) // a backfill stands for its node
				}
			}
		}
	}
	return nodes
}

func (n *Node) addParent(parent *Node) {
	if parent != nil && parent != n && !slices.Contains(n.Parents, parent) {
		n.Parents = append(n.Parents, parent)
	}
}

// A Night is a node's run for one day. Of a node that runs many times a day, it is the first.
type Night struct {
	Day         value.Day
	First, Last *Job
}

// Succeeded reports whether the run did, if only on a retry.
func (n Night) Succeeded() bool { return n.Last.Outcome == ingest.Succeeded }

// Minutes returns t in minutes after the midnight that starts the night's day. It is negative before.
func (n Night) Minutes(t value.Time) float64 { return float64(t-value.Time(n.Day)*secondsPerDay) / 60 }

// Finished returns when the run ended, as Minutes does.
func (n Night) Finished() float64 { return n.Minutes(n.Last.End) }

const hour, secondsPerDay = 60 * 60, 24 * 60 * 60

// Nights returns the node's run for each day, in order. due is the minute of the day by which it should finish,
// if there is one: a node that is due in the morning and usually finishes in the evening is early, not late,
// and one that is due in the evening and usually runs on past midnight is late, not early.
func (n *Node) Nights(due *int) []Night {
	runs := n.runs()
	if len(runs) == 0 {
		return nil
	}
	clock := make([]value.Time, len(runs))
	for i, run := range runs {
		clock[i] = run.Last.End % secondsPerDay
	}
	slices.Sort(clock)
	usual := clock[len(clock)/2]
	if due != nil && usual > value.Time(*due)*60+12*hour {
		usual -= secondsPerDay
	} else if due != nil && usual < value.Time(*due)*60-12*hour && overrun(runs, value.Time(*due)*60) {
		usual += secondsPerDay
	}
	// Days are cut at midnight, unless that is near the usual finish. A run is more often hours late than early.
	cut := min(max(0, usual-16*hour), usual-8*hour)
	if days := int(runs[len(runs)-1].Last.End.Day()-runs[0].Last.End.Day()) + 1; len(runs) > 2*days {
		cut = 0
	}

	nights := runs[:0] // each run gives at most one, so they can take the runs' place
	for _, run := range runs {
		run.Day = (run.Last.End - cut).Day()
		switch last := len(nights) - 1; {
		case last < 0 || run.Day > nights[last].Day:
			nights = append(nights, run)
		case run.Day == nights[last].Day && !nights[last].Succeeded(): // a rerun
			nights[last].Last = run.Last
		}
	}
	return nights
}

// overrun reports whether the work behind most runs began before a time of day, on the day before they ended.
func overrun(runs []Night, due value.Time) bool {
	count := 0
	for _, run := range runs {
		deadline := value.Time(run.Last.End.Day()-1)*secondsPerDay + due
		j := run.First
		for j.Start > deadline && j.Released() {
			j = j.Blocker()
		}
		if j.Start <= deadline {
			count++
		}
	}
	return 2*count > len(runs)
}

// runs returns the first and the last job of each run, without a day, in the order of their starts.
func (n *Node) runs() []Night {
	// Without ids, a statement is known by starting soon after the one before.
	const pause = 10 * 60
	runs, index := make([]Night, 0, len(n.Jobs)), make(map[uint64]int, len(n.Jobs))
	for _, j := range n.Jobs {
		at, known := index[j.Run]
		if known && (j.Run != 0 || j.Start-runs[at].Last.End <= pause && j.Start-runs[at].First.Start < 20*hour) {
			runs[at].Last = slices.MaxFunc([]*Job{runs[at].Last, j}, compareEnds)
			continue
		}
		index[j.Run], runs = len(runs), append(runs, Night{First: j, Last: j})
	}
	return runs
}
