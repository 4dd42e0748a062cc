package ingest

import (
	"slices"
	"sync"

	"github.com/zeebo/xxh3"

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

// A jobSet remembers the jobs that were met, in about twelve bytes each. It keeps 72 bits of a hash
// of each key, so that among ten million jobs the chance of taking any two for one is 1 in 10^8.
type jobSet struct {
	shapes []keyShape // those of the files; nearly always one
	shards [256]hashShard
}

// expect announces a file's key shape. All are announced before the first add.
func (s *jobSet) expect(shape keyShape) {
	if !slices.Contains(s.shapes, shape) {
		s.shapes = append(s.shapes, shape)
	}
}

// add reports whether job is new. Jobs from files of different shapes are
// compared on the parts that both have.
func (s *jobSet) add(job *Job, own keyShape) bool {
	for _, other := range s.shapes {
		if other != own && s.visit(job, own&other, other, false) {
			return false
		}
	}
	if s.visit(job, own, own, true) {
		return false
	}
	for _, other := range s.shapes {
		if other != own {
			s.visit(job, own&other, own, true)
		}
	}
	return true
}

// visit reports whether a file of shape from has given a job with the same parts.
func (s *jobSet) visit(job *Job, parts, from keyShape, insert bool) bool {
	var buf [128]byte
	key := append(append(buf[:0], byte(parts), byte(from)), job.InstID...)
	if parts&withProject != 0 {
		key = append(append(key, 0), job.Project...)
	}
	if parts&withTaskName != 0 {
		key = append(append(key, 0), job.TaskName...)
	}
	hash := xxh3.Hash128(key)
	return s.shards[uint8(hash.Hi)].visit(max(hash.Lo, 1), insert)
}

// A hashShard is an open-addressed set of non-zero hashes: a third of the memory of a map.
type hashShard struct {
	mu    sync.Mutex
	slots []uint64
	used  int
	_     [24]byte // keeps each lock in a cache line of its own
}

func (s *hashShard) visit(hash uint64, insert bool) (found bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if 4*s.used >= 3*len(s.slots) {
		old := s.slots
		s.slots = make([]uint64, max(2*len(old), 16))
		for _, h := range old {
			if h != 0 {
				*s.slot(h) = h
			}
		}
	}
	slot := s.slot(hash)
	if found = *slot == hash; insert && !found {
		*slot = hash
		s.used++
	}
	return found
}

// slot returns the slot that holds hash, or the empty one where it belongs.
func (s *hashShard) slot(hash uint64) *uint64 {
	for i := hash; ; i++ {
		if slot := &s.slots[i&uint64(len(s.slots)-1)]; *slot == hash || *slot == 0 {
			return slot
		}
	}
}
