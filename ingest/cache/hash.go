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
