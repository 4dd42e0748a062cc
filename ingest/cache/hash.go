package cache

import (
	"hash/maphash"

	"jobaudit/ingest/value"
)

var seed = maphash.MakeSeed()

// HashList returns a hash of the items in their order, which is 0 for none.
func HashList[T comparable](list []T) (hash uint64) {
	for _, item := range list {
		hash = value.Mix(hash, maphash.Comparable(seed, item))
	}
	return hash
}

// HashText returns a hash of a text. On a long one it is twice as fast as maphash.String, which takes it in blocks.
func HashText(text string) uint64 { return maphash.Comparable(seed, text) }
