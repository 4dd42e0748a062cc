package history

import (
	"hash/maphash"
	"slices"
	"strings"
	"sync"

	"jobaudit/audit/report"
	"jobaudit/ingest"
	"jobaudit/ingest/value"
)

// A groupIndex gives each distinct GroupKey an id, and a Group under that id.
type groupIndex struct {
	rateOf func(quota, taskType string) Rate
	store  store
	groups paged[Group] // grows under mu

	mu        sync.Mutex
	shared    map[uint64]*SharedAttrs   // by hash
	ids       map[uint64]ingest.GroupID // by a hash of the key
	workloads []uint64                  // for each id a hash of its workload, made while all cores are at work
}

// GroupOf returns the id of the group of jobs with these attributes.
func (x *groupIndex) GroupOf(job *ingest.JobAttrs) ingest.GroupID {
	return x.intern(GroupKey{NodeID: job.Node.ID, NodeName: job.Node.Name, NodeOwner: job.Node.Owner}, &SharedAttrs{
		Project: job.Project, AccountID: job.AccountID, AccountName: job.AccountName,
		Client:   string(job.Settings.Client),
		TaskType: job.TaskType, Quota: job.Quota, RunType: job.Node.RunType,
		Priorities: []Priority{{job.Settings.Priority, job.Priority, job.Settings.BaselinePriority, job.Node.Priority}},
		Columns:    job.Has, Sources: sourcesOf(job), Unreadable: job.Settings.State == ingest.Unreadable,
		Flags: withFlags(nil, job.Settings.Flags, report.Settings),
	})
}

func sourcesOf(job *ingest.JobAttrs) (s report.Sources) {
	// A job that has a priority, but not in its settings, shows that the setting is gone. DDL has none either way.
	if job.Settings.Priority != "" || job.Priority != "" && job.Settings.State == ingest.Readable {
		s |= report.PrioritySetting
	}
	if job.Settings.State == ingest.Readable {
		s |= report.Settings
	}
	if job.Priority != "" {
		s |= report.PriorityColumn
	}
	if job.HasSQL {
		s |= report.SQLText
	}
	return s
}

// WithSets returns the id of the group that is like the given one, with these flags in its SQL text.
func (x *groupIndex) WithSets(id ingest.GroupID, sets []value.Flag) ingest.GroupID {
	key := x.Key(id)
	attrs := *key.SharedAttrs
	attrs.Flags = withFlags(attrs.Flags, sets, report.SQLText)
	return x.intern(*key, &attrs)
}

// Merge returns the group of a job whose copies are in the given groups. It has every priority and flag
// of any copy, so that none hides a finding. differ leaves out the flags, which not every command reads.
func (x *groupIndex) Merge(ids []ingest.GroupID) (merged ingest.GroupID, differ bool) {
	var key GroupKey
	var attrs SharedAttrs
	bare := func(key GroupKey) *GroupKey {
		key.SharedAttrs = new(*key.SharedAttrs)
		key.Flags = slices.DeleteFunc(slices.Clone(key.Flags), func(f Flag) bool { return f.Key != value.PriorityKey })
		return &key
	}
	for _, id := range ids {
		other := x.Key(id)
		differ = differ || CompareKeys(bare(*other), bare(*x.Key(ids[0]))) != 0

		// The greater text is one that is not null and, between two, the same one on every run.
		key.NodeID, key.NodeName = max(key.NodeID, other.NodeID), max(key.NodeName, other.NodeName)
		key.NodeOwner = max(key.NodeOwner, other.NodeOwner)
		for i, text := range attrs.texts() {
			*text = max(*text, *other.texts()[i])
		}
		attrs.Priorities = append(attrs.Priorities, other.Priorities...)
		attrs.Flags = append(attrs.Flags, other.Flags...)
		attrs.Columns, attrs.Sources = attrs.Columns|other.Columns, attrs.Sources|other.Sources
		attrs.Unreadable = attrs.Unreadable || other.Unreadable
	}
	slices.SortFunc(attrs.Priorities, comparePriorities)
	attrs.Priorities, attrs.Flags = slices.Compact(attrs.Priorities), flagSet(attrs.Flags)
	attrs.Unreadable = attrs.Unreadable && attrs.Sources&report.Settings == 0
	return x.intern(key, &attrs), differ
}

// Key returns the key of the group with the given id.
func (x *groupIndex) Key(id ingest.GroupID) *GroupKey { return &x.groups.at(id).GroupKey }

// intern returns the id of the group with the node of key and with attrs. The text of both may be lent.
func (x *groupIndex) intern(key GroupKey, attrs *SharedAttrs) ingest.GroupID {
	sharedHash := attrs.hash()
	hash := fold(fold(fold(sharedHash, key.NodeID), key.NodeName), key.NodeOwner)
	x.mu.Lock()
	id, known := x.ids[hash]
	key.SharedAttrs = x.shared[sharedHash]
	x.mu.Unlock()
	if known {
		return id
	}

	key.NodeID, key.NodeName = strings.Clone(key.NodeID), strings.Clone(key.NodeName)
	key.NodeOwner = strings.Clone(key.NodeOwner)
	if key.SharedAttrs == nil {
		key.SharedAttrs = x.store.keep(*attrs)
		key.Rate = x.rateOf(key.Quota, key.TaskType).given(key.Columns)
	}
	workload := maphash.Comparable(seed, key.Workload())
	x.mu.Lock()
	defer x.mu.Unlock()
	id, known = x.ids[hash]
	if !known {
		id = ingest.GroupID(len(x.workloads))
		x.ids[hash], x.shared[sharedHash], x.workloads = id, key.SharedAttrs, append(x.workloads, workload)
		x.groups.grow(id).GroupKey = key
	}
	return id
}
