package history

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"jobaudit/audit/finding"
	"jobaudit/ingest"
	"jobaudit/ingest/table"
)

// A Group is the jobs that are alike in everything that a rule can ask about.
type Group struct {
	Tally
	Days  Days
	Hours *ingest.Hours // nil unless the Registry keeps them
	Traits

	end     ingest.Time
	recent  *recentIDs
	outside ingest.Day
}

// Traits are what the jobs of a group have in common. Their text is masked.
type Traits struct {
	Project                string
	NodeID, NodeName       string
	NodeOwner              string
	AccountID, AccountName string
	Client                 string
	TaskType               string
	Quota                  string
	RunType                string

	PrioritySetting, PriorityColumn string
	BaselinePriority, NodePriority  string

	Columns    table.Columns   // those that their file has
	Sources    finding.Sources // those that the jobs have
	Unreadable bool            // their settings are not a JSON object
	Flags      []Flag

	workload uint64 // a hash of Workload, made during the scan, when all cores are at work
}

// A Flag is a session setting and where it was seen.
type Flag struct {
	ingest.Flag
	Sources finding.Sources
}

// Account returns the id of the submitting account or, without one, its name.
func (t *Traits) Account() string { return cmp.Or(t.AccountID, t.AccountName) }

// OwnerID returns the id of the person responsible for the jobs.
func (t *Traits) OwnerID() string { return cmp.Or(t.NodeOwner, t.Account()) }

// Workload returns the workload that the jobs belong to.
func (t *Traits) Workload() finding.Workload {
	return finding.NewWorkload(t.Project, t.NodeID, t.OwnerID(), t.Client)
}

// IsPAI reports whether the jobs are machine learning jobs.
func (t *Traits) IsPAI() bool {
	return strings.EqualFold(t.TaskType, "AlgoTask") || strings.EqualFold(t.TaskType, "PS")
}

// compareAge orders groups by their latest job.
func compareAge(a, b *Group) int {
	_, lastA := a.Days.Span()
	_, lastB := b.Days.Span()
	if order := cmp.Or(cmp.Compare(lastA, lastB), cmp.Compare(a.end, b.end)); order != 0 {
		return order
	}
	if order := bytes.Compare(a.recent.at(0), b.recent.at(0)); order != 0 {
		return order
	}
	return CompareTraits(&a.Traits, &b.Traits)
}

// CompareTraits orders traits by their text, to settle ties in the same way on every run.
func CompareTraits(a, b *Traits) int {
	x, y := a.texts(), b.texts()
	return slices.CompareFunc(x[:], y[:], func(a, b *string) int { return strings.Compare(*a, *b) })
}
