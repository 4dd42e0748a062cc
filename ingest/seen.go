package ingest

import (
	"hash/maphash"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"

	"jobaudit/ingest/table"
)

// A keyShape says which parts of a job's key, beside the instance id, a file has.
type keyShape uint8

const (
	withProject keyShape = 1 << iota
	withTaskName
)

func keyShapeOf(has table.Columns) (shape keyShape) {
	if has.Has(table.Catalog) || has.Has(table.Schema) {
		shape |= withProject
	}
	if has.Has(table.TaskName) {
		shape |= withTaskName
	}
	return shape
}

// A jobKey holds a hash of each part of what identifies a job.
type jobKey struct {
	instance, taskName uint64
	project            uint32
	shape              keyShape
	whole              uint64 // its entry in a jobSet
}

func keyOf(job *Job, project uint32, shape keyShape) jobKey {
	return jobKey{instance: maphash.String(seed, job.InstID), taskName: maphash.String(seed, job.TaskName), project: project, shape: shape}
}

// hash returns the entry for these parts of the key, as given by a file of shape from. It is not 0.
func (k *jobKey) hash(parts, from keyShape) uint64 {
	h := Mix(k.instance, uint64(parts<<2|from))
	if parts&withProject != 0 {
		h = Mix(h, uint64(k.project))
	}
	if parts&withTaskName != 0 {
		h = Mix(h, k.taskName)
	}
	return max(h, 1)
}

// A jobSet remembers the jobs that were met, in 11 to 22 bytes each. It keeps 64 bits of a hash, so
// that among ten million jobs the chance of taking any two for one is 3 in a million.
type jobSet struct {
	shapes []keyShape // those of the files; nearly always one

	growing  sync.RWMutex // held for reading while slots is in use
	slots    []uint64     // open-addressed by the top bits, so that growing copies in order
	capacity int
	reserved atomic.Int64 // slots in use, or promised to a call of add
}

// expect announces a file's key shape. All are announced before the first add.
func (s *jobSet) expect(shape keyShape) {
	if !slices.Contains(s.shapes, shape) {
		s.shapes = append(s.shapes, shape)
	}
}

// add notes in fresh which of the keys are met for the first time. Jobs from
// files of different shapes are compared on the parts that both have.
func (s *jobSet) add(keys []jobKey, fresh []bool) {
	unused := int64(len(keys) * len(s.shapes))
	s.reserve(unused)
	defer s.growing.RUnlock()

	// Loading each slot ahead overlaps the waits for memory, which an atomic swap would take one by one.
	for i := range keys {
		keys[i].whole = keys[i].hash(keys[i].shape, keys[i].shape)
	}
	for i := range keys {
		atomic.LoadUint64(&s.slots[s.home(keys[i].whole)])
	}
	for i := range keys {
		k := &keys[i]
		if fresh[i] = !s.across(k, false) && !s.visit(k.whole, true); fresh[i] {
			s.across(k, true)
			unused -= int64(len(s.shapes))
		}
	}
	s.reserved.Add(-unused)
}

// across reports whether a file of another shape has given the job or, with insert, leaves word of it for those files.
func (s *jobSet) across(k *jobKey, insert bool) (found bool) {
	for _, other := range s.shapes {
		if other != k.shape && insert {
			s.visit(k.hash(k.shape&other, k.shape), true)
		} else if other != k.shape {
			found = found || s.visit(k.hash(k.shape&other, other), false)
		}
	}
	return found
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
	s.slots, s.capacity = make([]uint64, capacity*4/3+1), capacity
	clear(s.slots) // a page that is read before it is written is faulted in twice
	for _, hash := range old {
		if hash != 0 {
			s.visit(hash, true)
		}
	}
}

func (s *jobSet) home(hash uint64) uint64 {
	slot, _ := bits.Mul64(hash, uint64(len(s.slots)))
	return slot
}

// visit reports whether the set held hash.
func (s *jobSet) visit(hash uint64, insert bool) bool {
	for i := s.home(hash); ; i++ {
		if i == uint64(len(s.slots)) {
			i = 0
		}
		held := atomic.LoadUint64(&s.slots[i])
		if held == 0 {
			if !insert || atomic.CompareAndSwapUint64(&s.slots[i], 0, hash) {
				return false
			}
			held = atomic.LoadUint64(&s.slots[i])
		}
		if held == hash {
			return true
		}
	}
}
