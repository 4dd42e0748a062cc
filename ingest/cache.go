package ingest

import (
	"unsafe"

	"jobaudit/ingest/table"
)

// A cache maps 64-bit hashes to small values. It is bounded, and made to be asked about a batch of
// hashes at a time: its lookups then wait for memory together, and not one after another.
type cache[V any] struct {
	entries []entry[V] // open-addressed
	used    int
}

type entry[V any] struct {
	hash  uint64 // 0 in an empty slot
	value V
}

// maxCacheBytes is reached only by input that hardly repeats, where forgetting costs little.
const maxCacheBytes = 7 << 20

// peek copies into found the first entry that each hash could be in, and makes room for them all.
// Where that entry has another hash, the caller must ask slot. No hash may be 0.
func (c *cache[V]) peek(hashes []uint64, found []entry[V]) {
	c.reserve(len(hashes))
	for i, hash := range hashes {
		found[i] = c.entries[hash&uint64(len(c.entries)-1)]
	}
}

// reserve makes room for more entries, at most a batch.
func (c *cache[V]) reserve(more int) {
	if 2*(c.used+more) <= len(c.entries) {
		return
	}
	old := c.entries
	if int(unsafe.Sizeof(old[0]))*len(old) >= maxCacheBytes {
		clear(old)
		c.used = 0
		return
	}
	c.entries = make([]entry[V], max(2*len(old), 2*table.BatchRows))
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

// fill puts a value in the entry that slot returned for hash.
func (c *cache[V]) fill(e *entry[V], hash uint64, value V) {
	if e.hash == 0 {
		c.used++
	}
	*e = entry[V]{hash, value}
}
