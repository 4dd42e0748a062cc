package history

import (
	"encoding/binary"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"jobaudit/audit/finding"
	"jobaudit/ingest"
	"jobaudit/ingest/secret"
)

// A Collector sorts the jobs of one goroutine into groups.
type Collector struct {
	KeepHours bool

	groups map[xxh3.Uint128]*Group
	key    []byte
}

// Add counts job, whose SQL text holds the given SETs, and returns its group.
func (c *Collector) Add(job *ingest.Job, sets []ingest.Flag) *Group {
	settings := job.Settings
	t := Traits{
		Project: job.Project, NodeID: job.Node.ID, NodeName: job.Node.Name, NodeOwner: job.Node.Owner,
		AccountID: job.AccountID, AccountName: job.AccountName, Client: string(settings.Client),
		TaskType: job.TaskType, Quota: job.Quota, RunType: job.Node.RunType,
		PrioritySetting: settings.Priority, PriorityColumn: job.Priority,
		BaselinePriority: settings.BaselinePriority, NodePriority: job.Node.Priority,
		Sources: sourcesOf(job), Unreadable: settings.State == ingest.Unreadable,
	}

	key := append(c.key[:0], byte(t.Sources), byte(settings.State))
	for _, text := range t.texts() {
		key = appendText(key, *text)
	}
	key = appendFlags(appendFlags(key, settings.Flags), sets)
	c.key = key

	hash := xxh3.Hash128(key)
	g := c.groups[hash]
	if g == nil {
		g = c.newGroup(hash, t)
		g.addFlags(settings.Flags, finding.Settings)
		g.addFlags(sets, finding.SQLText)
	}
	g.add(job)
	return g
}

func (c *Collector) newGroup(hash xxh3.Uint128, t Traits) *Group {
	g := &Group{Traits: t}
	// The job's text is only lent. One copy of the key holds all of it.
	rest := string(c.key[2:])
	for _, text := range g.texts() {
		rest = rest[lengthBytes:]
		*text, rest = secret.Mask(rest[:len(*text)]), rest[len(*text):]
	}
	if c.KeepHours {
		g.Hours = new(Hours)
	}
	if c.groups == nil {
		c.groups = make(map[xxh3.Uint128]*Group)
	}
	c.groups[hash] = g
	return g
}

func (t *Traits) texts() [14]*string {
	return [...]*string{
		&t.Project, &t.NodeID, &t.NodeName, &t.NodeOwner, &t.AccountID, &t.AccountName, &t.Client, &t.TaskType,
		&t.Quota, &t.RunType, &t.PrioritySetting, &t.PriorityColumn, &t.BaselinePriority, &t.NodePriority,
	}
}

// addFlags adds flags to the traits. One that both sources show is kept once.
func (t *Traits) addFlags(flags []ingest.Flag, source finding.Sources) {
	index := make(map[ingest.Flag]int, len(t.Flags))
	for i, f := range t.Flags {
		index[f.Flag] = i
	}
	t.Flags = slices.Grow(t.Flags, len(flags))
	for _, f := range flags {
		if i, ok := index[f]; ok {
			t.Flags[i].Sources |= source
			continue
		}
		index[f] = len(t.Flags)
		f.Key, f.Value = strings.Clone(f.Key), strings.Clone(f.Value)
		t.Flags = append(t.Flags, Flag{f, source})
	}
}

const lengthBytes = 4

func appendText(key []byte, text string) []byte {
	key = binary.LittleEndian.AppendUint32(key, uint32(len(text)))
	if text == "" {
		return key
	}
	return append(key, text...)
}

func appendFlags(key []byte, flags []ingest.Flag) []byte {
	for _, f := range flags {
		mark := byte('v')
		if f.Secret {
			mark = 's'
		}
		key = appendText(appendText(append(key, mark), f.Key), f.Value)
	}
	return append(key, 0)
}

func sourcesOf(job *ingest.Job) (s finding.Sources) {
	if job.Settings.Priority != "" {
		s |= finding.PrioritySetting
	}
	if job.Settings.State == ingest.Readable {
		s |= finding.Settings
	}
	if job.Priority != "" {
		s |= finding.PriorityColumn
	}
	if job.SQL != "" {
		s |= finding.SQLText
	}
	return s
}
