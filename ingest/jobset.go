package ingest

import (
	"math/bits"
	"sync"
	"sync/atomic"

	"jobaudit/ingest/parallel"
)

// A jobSet remembers the jobs that were met, in 21 to 43 bytes each. It keeps 64 bits of a hash, so
// that among ten million jobs the chance of taking any two for one is 3 in a million.
//
// It is a table of its own because a map under a lock was measured to make a scan a quarter slower.
type jobSet struct {
	growing  sync.RWMutex // held for reading while slots is in use
	slots    []slot       // open-addressed by the top bits, so that growing copies in order
	capacity int
	reserved atomic.Int64 // slots in use, or promised to a call of add
}

// A slot is a sighting that goroutines share. It is empty while its key is 0.
type slot struct{ key, content atomic.Uint64 }

// A sighting is one row: a hash of which job it is, and one of what it says of that job. Neither is 0.
type sighting struct{ key, content uint64 }

// A novelty says what a sighting adds to a jobSet.
type novelty uint8

const (
	newJob    novelty = iota
	sameCopy          // the job was met before, and the row says the same
	otherCopy         // another row says something else of the job
)

// add files the sightings, and puts the novelty of each in results. Of a job's rows, one is
// called newJob if all say the same, and otherwise at least one is called otherCopy.
func (s *jobSet) add(sightings []sighting, results []novelty) {
	unused := int64(len(sightings))
	s.reserve(unused)
	defer s.growing.RUnlock()

	// Loading each slot ahead overlaps the waits for memory, which an atomic swap would take one by one.
	for _, row := range sightings {
		s.slots[s.home(row.key)].key.Load()
	}
	for i, row := range sightings {
		slot, isNew := s.claim(row.key)
		results[i] = sameCopy
		if isNew {
			results[i] = newJob
			unused--
		}
		slot.content.CompareAndSwap(0, row.content) // the first row's stays
		if slot.content.Load() != row.content {
			results[i] = otherCopy
		}
	}
	s.reserved.Add(-unused)
}

// reserve makes room for more entries, and returns with s.growing held for reading.
func (s *jobSet) reserve(more int64) {
	need := int(s.reserved.Add(more))
	s.growing.RLock()
	if need <= s.capacity {
		return
	}
	s.growing.RUnlock()
	s.growing.Lock()
	if need > s.capacity {
		s.resize(2 * need)
	}
	s.growing.Unlock()
	s.growing.RLock()
}

// resize makes room for the given number of entries, at which the set is three quarters full.
func (s *jobSet) resize(capacity int) {
	old := s.slots
	s.slots, s.capacity = make([]slot, capacity*4/3+1), capacity
	// A page that is read before it is written is faulted in twice, and the faults are slow enough to share out.
	parallel.EachChunk(s.slots, func(chunk []slot) { clear(chunk) })
	for i := range old {
		if key := old[i].key.Load(); key != 0 {
			slot, _ := s.claim(key)
			slot.content.Store(old[i].content.Load())
		}
	}
}

// forget empties the set, which no goroutine may be using.
func (s *jobSet) forget() {
	clear(s.slots)
	s.reserved.Store(0)
}

func (s *jobSet) home(key uint64) uint64 {
	slot, _ := bits.Mul64(key, uint64(len(s.slots)))
	return slot
}

// claim returns the slot of key, and whether this call was the one to take it.
func (s *jobSet) claim(key uint64) (_ *slot, isNew bool) {
	for i := s.home(key); ; i++ {
		if i == uint64(len(s.slots)) {
			i = 0
		}
		slot := &s.slots[i]
		claimed := slot.key.Load() == 0 && slot.key.CompareAndSwap(0, key)
		if slot.key.Load() == key {
			return slot, claimed
		}
	}
}
