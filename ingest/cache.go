package ingest

import (
	"sync"
	"unsafe"
)

// A cache maps 64-bit hashes, none of which is 0, to small values. It is bounded, and all
// goroutines of a scan share it. The zero cache is ready to use.
type cache[V any] struct {
	mu      sync.Mutex
	entries []entry[V] // open-addressed, and at most half full
	used    int
}

type entry[V any] struct {
	hash  uint64 // 0 for none
	value V
}

// maxCacheBytes is reached only by input that hardly repeats, where forgetting costs little.
const maxCacheBytes = 16 << 20

// getAll copies into found the entry of each hash, or an empty one.
func (c *cache[V]) getAll(hashes []uint64, found []entry[V]) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.makeRoom()
	// This loop has no branch, so its lookups wait for memory together and not one after another.
	for i, hash := range hashes {
		found[i] = c.entries[hash&uint64(len(c.entries)-1)]
	}
	for i, hash := range hashes {
		if found[i].hash != hash && found[i].hash != 0 {
			found[i] = *c.slot(hash)
		}
	}
}

// get returns the entry of hash, or an empty one.
func (c *cache[V]) get(hash uint64) entry[V] {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.makeRoom()
	return *c.slot(hash)
}

// put adds entries, or replaces those of their hashes.
func (c *cache[V]) put(entries ...entry[V]) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, e := range entries {
		c.makeRoom()
		slot := c.slot(e.hash)
		if slot.hash == 0 {
			c.used++
		}
		*slot = e
	}
}

// makeRoom sees to it that one more entry fits, by growing or else by forgetting all.
func (c *cache[V]) makeRoom() {
	if 2*c.used < len(c.entries) {
		return
	}
	old := c.entries
	if int(unsafe.Sizeof(old[0]))*len(old) >= maxCacheBytes {
		clear(old)
		c.used = 0
		return
	}
	const fewest = 1 << 11
	c.entries = make([]entry[V], max(2*len(old), fewest))
	clear(c.entries) // a page that is read before it is written is faulted in twice
	for _, e := range old {
		if e.hash != 0 {
			*c.slot(e.hash) = e
		}
	}
}

// slot returns the entry that has hash, or the empty one where it belongs.
func (c *cache[V]) slot(hash uint64) *entry[V] {
	for i := hash; ; i++ {
		if e := &c.entries[i&uint64(len(c.entries)-1)]; e.hash == hash || e.hash == 0 {
			return e
		}
	}
}
