package history

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"

	"jobaudit/audit/finding"
	"jobaudit/ingest"
	"jobaudit/ingest/secret"
	"jobaudit/ingest/table"
)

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

// CompareTraits orders traits by their text, to settle ties in the same way on every run.
func CompareTraits(a, b *Traits) int {
	x, y := a.texts(), b.texts()
	return slices.CompareFunc(x[:], y[:], func(a, b *string) int { return strings.Compare(*a, *b) })
}

func (t *Traits) texts() [14]*string {
	return [...]*string{
		&t.Project, &t.NodeID, &t.NodeName, &t.NodeOwner, &t.AccountID, &t.AccountName, &t.Client, &t.TaskType,
		&t.Quota, &t.RunType, &t.PrioritySetting, &t.PriorityColumn, &t.BaselinePriority, &t.NodePriority,
	}
}

// appendKey spells the traits: first all their text, and then what divides it.
func (t *Traits) appendKey(key []byte) []byte {
	for _, text := range t.texts() {
		key = append(key, *text...)
	}
	for _, f := range t.Flags {
		key = append(append(key, f.Key...), f.Value...)
	}
	textBytes := len(key)
	for _, text := range t.texts() {
		key = binary.AppendUvarint(key, uint64(len(*text)))
	}
	for _, f := range t.Flags {
		key = binary.AppendUvarint(binary.AppendUvarint(key, uint64(len(f.Key))), uint64(len(f.Value)))
		key = append(key, byte(f.Sources), bit(f.Secret))
	}
	key = binary.LittleEndian.AppendUint32(append(key, byte(t.Sources), bit(t.Unreadable)), uint32(t.Columns))
	return binary.LittleEndian.AppendUint32(key, uint32(textBytes))
}

func bit(b bool) byte {
	if b {
		return 1
	}
	return 0
}

// moveInto masks t and points its text into key, its spelling, so that all of it takes one allocation.
func (t *Traits) moveInto(key string) {
	move := func(text *string) { *text, key = key[:len(*text)], key[len(*text):] }
	for _, text := range t.texts() {
		move(text)
		*text = secret.Mask(*text)
	}
	for i := range t.Flags {
		move(&t.Flags[i].Key)
		move(&t.Flags[i].Value)
	}
}

// withFlags returns a sorted copy of flags with more from a source. Those that differ only in their source become one.
func withFlags(flags []Flag, more []ingest.Flag, source finding.Sources) []Flag {
	all := append(make([]Flag, 0, len(flags)+len(more)), flags...)
	for _, f := range more {
		all = append(all, Flag{f, source})
	}
	slices.SortFunc(all, func(a, b Flag) int {
		return cmp.Or(strings.Compare(a.Key, b.Key), strings.Compare(a.Value, b.Value), cmp.Compare(bit(a.Secret), bit(b.Secret)))
	})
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
