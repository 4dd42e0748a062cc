// Package lineage works out which jobs each job waited for.
//
// The history names no dependencies between nodes, but it names the tables that each job read and wrote.
// A job is taken to have waited for the latest earlier job that wrote one of its input tables, in any
// project or quota, and for the statement before it in its run. A scheduler starts a run only when its
// parents' runs have ended, so a run's first job waits for all that the later ones read, and for whole runs.
package lineage

import (
	"cmp"
	"slices"
	"sync"

	"jobaudit/audit/history"
	"jobaudit/ingest"
	"jobaudit/ingest/value"
)

// A Job is one that has ended, and whose times are known.
type Job struct {
	*history.GroupKey
	Start, End value.Time // all that lies between is running and waiting for resources, which no column tells apart
	CPU        value.CPU  // 0 if unknown
	Outcome    ingest.Outcome
	Run        uint64 // is the same for the statements and retries of one run of a node; 0 if unknown

	// Parents are the jobs that it waited for. Each is before it in the graph, and ended no later than it started.
	Parents []*Job
	Index   int // in the graph

	id              uint64 // a hash of its key, which settles ties in the same way on every run
	inputs, outputs []tableID
	first           *Job // of its run
}

// A Graph is jobs in the order of their starts, each with its parents.
type Graph []*Job

// Blocker returns the parent that ended last, or nil.
func (j *Job) Blocker() *Job {
	if len(j.Parents) == 0 {
		return nil
	}
	return slices.MaxFunc(j.Parents, compareEnds)
}

// Released reports whether the job started just after its blocker ended, and so would have
// started earlier if that had. Any other job was waiting for its time of day, or for something unseen.
// A retry or a later statement is released by the one before it, however long the pause.
func (j *Job) Released() bool {
	const schedulerLag = 5 * 60 // DataWorks starts a node within a minute or two of its last parent
	blocker := j.Blocker()
	return blocker != nil && (j.first != j || j.Start-blocker.End <= schedulerLag)
}

// NamesTables reports whether jobs say what they read and wrote. If not, only the order within runs is known.
func (g Graph) NamesTables() bool {
	return slices.ContainsFunc(g, func(j *Job) bool { return len(j.outputs) > 0 }) &&
		slices.ContainsFunc(g, func(j *Job) bool { return len(j.inputs) > 0 })
}

func compareStarts(a, b *Job) int {
	if a.Start != b.Start {
		return cmp.Compare(a.Start, b.Start)
	}
	return cmp.Or(cmp.Compare(a.End, b.End), cmp.Compare(a.id, b.id))
}

func compareEnds(a, b *Job) int {
	if a.End != b.End {
		return cmp.Compare(a.End, b.End)
	}
	return compareStarts(a, b)
}

// link orders the jobs, and gives each its parents.
func link(jobs []*Job) Graph {
	ended := slices.Clone(jobs)
	var wg sync.WaitGroup
	wg.Go(func() { slices.SortFunc(ended, compareEnds) })
	slices.SortFunc(jobs, compareStarts)
	wg.Wait()
	for i, j := range jobs {
		j.Index = i
	}

	// The latest job so far of each table, and of each run.
	writers, statements := map[tableID]*Job{}, make(map[uint64]*Job, len(jobs))
	for _, j := range jobs {
		for len(ended) > 0 && j.follows(ended[0]) {
			done := ended[0]
			ended = ended[1:]
			if done.Run != 0 {
				statements[done.Run] = done
			}
			for _, table := range done.outputs {
				writers[table] = done
			}
		}
		j.first, j.Parents = j, nil
		if previous := statements[j.Run]; previous != nil {
			j.first = previous.first
			j.waitFor(previous)
		}
		for _, table := range j.inputs {
			switch writer := writers[table]; {
			case writer == nil:
			case writer.Run != 0 && j.first.follows(statements[writer.Run]):
				j.first.waitFor(statements[writer.Run])
			case j.first.follows(writer):
				j.first.waitFor(writer)
			default:
				j.waitFor(writer)
			}
		}
	}
	return jobs
}

// follows reports whether other had ended when j started. Of two that took no time, only one follows the other.
func (j *Job) follows(other *Job) bool { return other.End <= j.Start && other.Index < j.Index }

func (j *Job) waitFor(parent *Job) {
	if !slices.Contains(j.Parents, parent) {
		j.Parents = append(j.Parents, parent)
	}
}

// Only returns the graph that a recorder of just these groups would have given.
func (g Graph) Only(wants func(*history.GroupKey) bool) Graph {
	var jobs []*Job
	for _, j := range g {
		if wants(j.GroupKey) {
			jobs = append(jobs, new(*j))
		}
	}
	return link(jobs)
}
