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

	groups []wanted             // by id
	lists  map[string][]tableID // by the text of a column
	pages  [][]Job
}

type wanted struct {
	asked bool
	key   *history.GroupKey // nil if the group is not wanted
}

// NewRecorder returns a recorder of the jobs whose groups wants accepts.
func NewRecorder(keyOf func(ingest.GroupID) *history.GroupKey, wants func(*history.GroupKey) bool) *Recorder {
	return &Recorder{keyOf: keyOf, wants: wants, lists: map[string][]tableID{}}
}

// Wants reports whether Record needs the lineage of a group's jobs.
func (r *Recorder) Wants(group ingest.GroupID) bool { return r.wanted(group) != nil }

// Record keeps a job, which is only lent, unless it is unwanted or its times are unknown.
func (r *Recorder) Record(job *ingest.Job) {
	const pageJobs = 1024
	key := r.wanted(job.Group)
	if key == nil || job.Start == 0 || job.End < job.Start || job.Rollup != nil {
		return
	}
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

func (r *Recorder) wanted(id ingest.GroupID) *history.GroupKey {
	if more := int(id) + 1 - len(r.groups); more > 0 {
		r.groups = append(r.groups, make([]wanted, more)...)
	}
	group := &r.groups[id]
	if !group.asked {
		group.asked = true
		if key := r.keyOf(id); r.wants(key) {
			group.key = key
		}
	}
	return group.key
}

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
	var jobs []*Job
	for _, r := range recorders {
		for _, page := range r.pages {
			for i := range page {
				jobs = append(jobs, &page[i])
			}
		}
	}
	return link(jobs)
}
