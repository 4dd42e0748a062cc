package history

import (
	"cmp"
	"encoding/binary"
	"hash/maphash"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"jobaudit/audit/finding"
	"jobaudit/ingest"
	"jobaudit/ingest/secret"
)

// A Registry numbers the groups of one scan, for all its Collectors. The zero Registry is ready to use.
type Registry struct {
	KeepHours bool

	mu         sync.RWMutex
	classes    map[uint64]ingest.Class // by a hash of the traits
	groups     paged[Group]
	collectors []*Collector
	days       [daySlots]atomic.Int32 // the day that each slot of counter.jobs stands for
}

var seed = maphash.MakeSeed()

// Traits returns the traits of a class.
func (r *Registry) Traits(class ingest.Class) *Traits {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return &r.groups.at(class).Traits
}

// classify returns the class of jobs with traits t, whose text may be lent. key is scratch space.
func (r *Registry) classify(t *Traits, key *[]byte) ingest.Class {
	*key = t.appendKey((*key)[:0])
	hash := maphash.Bytes(seed, *key)
	r.mu.RLock()
	class, known := r.classes[hash]
	r.mu.RUnlock()
	if known {
		return class
	}

	own := t.within(string(*key))
	own.workload = maphash.Comparable(seed, own.Workload())
	r.mu.Lock()
	defer r.mu.Unlock()
	if class, known = r.classes[hash]; !known {
		if r.classes == nil {
			r.classes = map[uint64]ingest.Class{}
		}
		class = ingest.Class(len(r.classes))
		r.classes[hash], r.groups.at(class).Traits = class, own
	}
	return class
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

// within returns a masked copy of t whose text lies in key, its spelling, so that it takes one allocation.
func (t *Traits) within(key string) Traits {
	own := *t
	own.Flags = slices.Clone(t.Flags)
	move := func(text *string) { *text, key = key[:len(*text)], key[len(*text):] }
	for _, text := range own.texts() {
		move(text)
		*text = secret.Mask(*text)
	}
	for i := range own.Flags {
		move(&own.Flags[i].Key)
		move(&own.Flags[i].Value)
	}
	return own
}

// mergeFlags sorts flags, and makes one of those that differ only in their source.
func mergeFlags(flags []Flag) []Flag {
	slices.SortFunc(flags, func(a, b Flag) int {
		return cmp.Or(strings.Compare(a.Key, b.Key), strings.Compare(a.Value, b.Value), cmp.Compare(bit(a.Secret), bit(b.Secret)))
	})
	merged := flags[:0]
	for _, f := range flags {
		if n := len(merged); n > 0 && merged[n-1].Flag == f.Flag {
			merged[n-1].Sources |= f.Sources
		} else {
			merged = append(merged, f)
		}
	}
	return merged
}

func appendFlags(flags []Flag, more []ingest.Flag, source finding.Sources) []Flag {
	for _, f := range more {
		flags = append(flags, Flag{f, source})
	}
	return flags
}

// paged is an array by class that grows without moving what it holds.
type paged[T any] []*[pageSize]T

const pageSize = 128

func (p *paged[T]) at(class ingest.Class) *T {
	for int(uint32(class)/pageSize) >= len(*p) {
		*p = append(*p, new([pageSize]T))
	}
	return &(*p)[uint32(class)/pageSize][uint32(class)%pageSize]
}
