package history

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strings"

	"jobaudit/audit/report"
	"jobaudit/ingest/cache"
	"jobaudit/ingest/table"
	"jobaudit/ingest/value"
)

// A GroupKey is what the jobs of a group have in common.
type GroupKey struct {
	NodeID, NodeName string
	NodeOwner        string
	*SharedAttrs
}

// SharedAttrs is the part of a GroupKey that is not a node's own. Many groups share one, so it is never changed.
type SharedAttrs struct {
	Project                string
	AccountID, AccountName string
	Client                 string
	TaskType               string
	Quota                  string
	RunType                string

	Priorities []Priority // one, unless copies of the jobs differ

	Columns    table.Columns  // those that their file has
	Sources    report.Sources // those that the jobs have
	Unreadable bool           // their settings are not a JSON object
	Flags      []Flag

	Rate Rate // which follows from the rest
}

// A Priority is what one copy of a job says of its priority.
type Priority struct {
	Setting, Column string
	Baseline, Node  string // SKYNET_PRIORITY and ext_node_priority
}

func (p *Priority) texts() [4]*string {
	return [...]*string{&p.Setting, &p.Column, &p.Baseline, &p.Node}
}

func comparePriorities(a, b Priority) int {
	x, y := a.texts(), b.texts()
	return compareTexts(x[:], y[:])
}

func compareTexts(a, b []*string) int {
	return slices.CompareFunc(a, b, func(a, b *string) int { return strings.Compare(*a, *b) })
}

// A Flag is a session setting and where it was seen.
type Flag struct {
	value.Flag
	Sources report.Sources
}

// Account returns the id of the submitting account or, without one, its name.
func (k *GroupKey) Account() string { return cmp.Or(k.AccountID, k.AccountName) }

// OwnerID returns the id of the person responsible for the jobs.
func (k *GroupKey) OwnerID() string { return cmp.Or(k.NodeOwner, k.Account()) }

// Workload returns the workload that the jobs belong to.
func (k *GroupKey) Workload() report.Workload {
	return report.NewWorkload(k.Project, k.NodeID, k.OwnerID(), k.Client)
}

// IsPAI reports whether the jobs are machine learning jobs.
func (k *GroupKey) IsPAI() bool {
	return strings.EqualFold(k.TaskType, "AlgoTask") || strings.EqualFold(k.TaskType, "PS")
}

// IsFromIDE reports whether a person ran the jobs in DataStudio, which names an owner but no node.
func (k *GroupKey) IsFromIDE() bool { return k.NodeID == "" && k.NodeOwner != "" }

// IsBackfill reports whether the jobs ran a node again for earlier days.
func (k *GroupKey) IsBackfill() bool { return k.RunType == "3" }

// IsScheduled reports whether a scheduler ran the jobs at their usual time. Most runs that do not say were.
func (k *GroupKey) IsScheduled() bool { return k.NodeID != "" && (k.RunType == "0" || k.RunType == "") }

// CompareKeys orders keys by their text, to settle ties in the same way on every run.
func CompareKeys(a, b *GroupKey) int {
	x, y := a.texts(), b.texts()
	return cmp.Or(strings.Compare(a.NodeID, b.NodeID), strings.Compare(a.NodeName, b.NodeName),
		strings.Compare(a.NodeOwner, b.NodeOwner), compareTexts(x[:], y[:]),
		slices.CompareFunc(a.Priorities, b.Priorities, comparePriorities),
		slices.CompareFunc(a.Flags, b.Flags, compareFlags), cmp.Compare(a.Sources, b.Sources))
}

func (s *SharedAttrs) texts() [7]*string {
	return [...]*string{
		&s.Project, &s.AccountID, &s.AccountName, &s.Client, &s.TaskType, &s.Quota, &s.RunType,
	}
}

func (s *SharedAttrs) hash() uint64 {
	hash := fold(fold(uint64(s.Columns), s.Sources), s.Unreadable)
	for _, text := range s.texts() {
		hash = fold(hash, *text)
	}
	return value.Mix(value.Mix(hash, cache.HashList(s.Priorities)), cache.HashList(s.Flags))
}

var seed = maphash.MakeSeed()

// fold returns a hash of v and the hash so far.
func fold[T comparable](sofar uint64, v T) uint64 {
	return value.Mix(sofar, maphash.Comparable(seed, v))
}

// withFlags returns flags and more from a source, as a set.
func withFlags(flags []Flag, more []value.Flag, source report.Sources) []Flag {
	all := append(make([]Flag, 0, len(flags)+len(more)), flags...)
	for _, f := range more {
		all = append(all, Flag{f, source})
	}
	return flagSet(all)
}

func compareFlags(a, b Flag) int {
	return cmp.Or(strings.Compare(a.Key, b.Key), strings.Compare(a.Value, b.Value),
		cmp.Compare(bit(a.Secret), bit(b.Secret)), cmp.Compare(bit(a.Outranked), bit(b.Outranked)),
		cmp.Compare(bit(a.Project), bit(b.Project)))
}

// flagSet sorts flags in place. Those that differ only in their source become one.
func flagSet(all []Flag) []Flag {
	slices.SortFunc(all, compareFlags)
	merged := all[:0]
	for _, f := range all {
		if n := len(merged); n > 0 && merged[n-1].Flag == f.Flag {
			merged[n-1].Sources |= f.Sources
		} else {
			merged = append(merged, f)
		}
	}
	return merged
}

func bit(b bool) byte {
	if b {
		return 1
	}
	return 0
}
