// Package cache has the bounded map in which the goroutines of a scan share what they have parsed.
package cache

import (
	"sync"

	"github.com/kamstrup/intmap"
)

// maxEntries is reached only by input that hardly repeats, where forgetting costs little.
const maxEntries = 400_000

// A Map maps hashes to small values, and may forget them. The zero Map is ready to use.
type Map[V any] struct {
	mu     sync.RWMutex
	values *intmap.Map[uint64, V] // with Go's own map, `sets` took 6% longer
}

// Get returns the value of hash, if it is known.
func (m *Map[V]) Get(hash uint64) (value V, ok bool) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.values.Get(hash)
}

// Put sets the value of hash.
func (m *Map[V]) Put(hash uint64, value V) { m.putAll(map[uint64]V{hash: value}) }

// putAll adds entries. A Map that they would overfill starts again empty.
func (m *Map[V]) putAll(entries map[uint64]V) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.values == nil {
		m.values = intmap.New[uint64, V](len(entries))
	} else if m.values.Len()+len(entries) > maxEntries {
		m.values.Clear()
	}
	for hash, value := range entries {
		m.values.Put(hash, value)
	}
}

// A Local is one goroutine's use of a Map for batches of rows. What it puts reaches the others with its next batch.
// A write shuts out all readers, and one for each row made a scan half as long again where few rows repeat.
type Local[V any] struct {
	Shared  *Map[V]
	pending map[uint64]V
}

// Publish lets the others see what has been put.
func (l *Local[V]) Publish() {
	if len(l.pending) > 0 {
		l.Shared.putAll(l.pending)
		clear(l.pending)
	}
}

// GetAll publishes, and is then Get for the rows of a batch. Under one lock, their lookups wait for memory together.
func (l *Local[V]) GetAll(hashes []uint64, values []V, ok []bool) {
	l.Publish()
	l.Shared.mu.RLock()
	defer l.Shared.mu.RUnlock()
	for i, hash := range hashes {
		values[i], ok[i] = l.Shared.values.Get(hash)
	}
}

// Get returns the value of hash, if it is known.
func (l *Local[V]) Get(hash uint64) (value V, ok bool) {
	if value, ok := l.pending[hash]; ok {
		return value, true
	}
	return l.Shared.Get(hash)
}

// Put sets the value of hash.
func (l *Local[V]) Put(hash uint64, value V) {
	if l.pending == nil {
		l.pending = map[uint64]V{}
	}
	l.pending[hash] = value
}
