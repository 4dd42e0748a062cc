package lineage

import (
	"hash/maphash"
	"strings"

	"github.com/zeebo/xxh3"

	"jobaudit/audit/history"
	"jobaudit/ingest"
	"jobaudit/ingest/value"
)

// A tableID is a hash of a table's name.
type tableID uint64

var seed = maphash.MakeSeed()

// A Recorder keeps the jobs that one goroutine reads.
type Recorder struct {
	keyOf func(ingest.GroupID) *history.GroupKey
	wants func(*history.GroupKey) bool

	groups []verdict            // by id
	lists  map[string][]tableID // by the text of a column
	pages  [][]Job
}

const pageJobs = 1024

// A verdict says whether a group's jobs are kept.
type verdict uint8

const (
	notAsked verdict = iota
	wanted
	unwanted
)

// NewRecorder returns a recorder of the jobs whose groups wants accepts.
func NewRecorder(keyOf func(ingest.GroupID) *history.GroupKey, wants func(*history.GroupKey) bool) *Recorder {
	return &Recorder{keyOf: keyOf, wants: wants, lists: map[string][]tableID{}}
}

// Wants reports whether Record keeps the jobs of a group, and so needs their lineage.
func (r *Recorder) Wants(id ingest.GroupID) bool {
	for int(id) >= len(r.groups) {
		r.groups = append(r.groups, notAsked)
	}
	if r.groups[id] == notAsked {
		r.groups[id] = unwanted
		if r.wants(r.keyOf(id)) {
			r.groups[id] = wanted
		}
	}
	return r.groups[id] == wanted
}

// Record keeps a job, which is only lent, unless it is unwanted or its times are unknown.
func (r *Recorder) Record(job *ingest.Job) {
	if !r.Wants(job.Group) || job.Start == 0 || job.End < job.Start || job.Rollup != nil {
		return
	}
	key := r.keyOf(job.Group)
	j := Job{
		GroupKey: key, Start: job.Start, End: job.End, CPU: job.CPU, Outcome: job.Outcome,
		id: value.Mix(xxh3.HashString(job.InstID), xxh3.HashString(job.TaskName)),
	}
	if key.NodeID != "" && job.Lineage.RunID != "" {
		j.Run = maphash.Comparable(seed, [...]string{key.Project, key.NodeID, job.Lineage.RunID})
	}
	j.inputs = r.tables(job.Lineage.Inputs)
	if job.Outcome == ingest.Succeeded {
		j.outputs = r.tables(job.Lineage.Outputs)
	}
	if len(r.pages) == 0 || len(r.pages[len(r.pages)-1]) == pageJobs {
		r.pages = append(r.pages, make([]Job, 0, pageJobs))
	}
	last := &r.pages[len(r.pages)-1]
	*last = append(*last, j)
}

// Restart forgets the jobs, which will all be given again.
func (r *Recorder) Restart() { r.pages = nil }

func (r *Recorder) tables(list string) []tableID {
	ids, known := r.lists[list]
	if !known {
		for _, name := range tableNames(list) {
			ids = append(ids, tableID(maphash.String(seed, name)))
		}
		r.lists[strings.Clone(list)] = ids
	}
	return ids
}

// tableNames returns the names in a list such as [p.a, "p.b/ds=1"], in lower case and without partitions.
func tableNames(list string) (names []string) {
	for item := range strings.SplitSeq(strings.ToLower(list), ",") {
		name, _, _ := strings.Cut(item, "/")
		name = strings.Trim(strings.ReplaceAll(name, "`", ""), "[]\"' \t\r\n")
		if name != "" && !strings.ContainsAny(name, "*=") { // an archive hides what is no name
			names = append(names, name)
		}
	}
	return names
}

// Link returns the graph of all that the recorders have kept.
func Link(recorders []*Recorder) Graph {
	pages := 0
	for _, r := range recorders {
		pages += len(r.pages)
	}
	jobs := make([]*Job, 0, pages*pageJobs)
	for _, r := range recorders {
		for _, page := range r.pages {
			for i := range page {
				jobs = append(jobs, &page[i])
			}
		}
	}
	return link(jobs)
}
