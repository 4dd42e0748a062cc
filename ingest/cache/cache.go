// Package cache has the bounded map in which the goroutines of a scan share what they have parsed.
package cache

import "sync"

// maxEntries is reached only by input that hardly repeats, where forgetting costs little.
const maxEntries = 400_000

// A Map maps hashes to small values, and may forget them. The zero Map is ready to use.
type Map[V any] struct {
	mu     sync.RWMutex
	values map[uint64]V
}

// Get returns the value of hash, if it is known.
func (m *Map[V]) Get(hash uint64) (value V, ok bool) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	value, ok = m.values[hash]
	return value, ok
}

// GetAll is Get for the rows of a batch. Under one lock, their lookups wait for memory together.
func (m *Map[V]) GetAll(hashes []uint64, values []V, ok []bool) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	for i, hash := range hashes {
		values[i], ok[i] = m.values[hash]
	}
}

// Put sets the value of hash. A Map that is full starts again empty.
func (m *Map[V]) Put(hash uint64, value V) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.values == nil || len(m.values) == maxEntries {
		m.values = map[uint64]V{}
	}
	m.values[hash] = value
}
