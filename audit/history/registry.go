package history

import (
	"hash/maphash"
	"sync"
	"sync/atomic"

	"jobaudit/ingest"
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
