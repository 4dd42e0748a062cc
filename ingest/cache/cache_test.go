package cache

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAFullMapForgetsButIsNeverWrong(t *testing.T) {
	var m Map[uint64]
	_, ok := m.Get(0)
	assert.False(t, ok)
	for hash := range uint64(maxEntries + 2) {
		m.Put(hash, 2*hash)
	}
	values, found := make([]uint64, 3), make([]bool, 3)
	local := Local[uint64]{Shared: &m}
	local.GetAll([]uint64{7, maxEntries, maxEntries + 1}, values, found)
	assert.Equal(t, []bool{false, true, true}, found)
	assert.Equal(t, []uint64{0, 2 * maxEntries, 2*maxEntries + 2}, values)
}

func TestWhatALocalPutsIsSharedFromItsNextBatch(t *testing.T) {
	var m Map[string]
	mine, other := Local[string]{Shared: &m}, Local[string]{Shared: &m}
	mine.Put(1, "a")
	got, _ := mine.Get(1)
	assert.Equal(t, "a", got)

	mine.GetAll(nil, nil, nil)
	got, _ = other.Get(1)
	assert.Equal(t, "a", got)
}

func TestHashList(t *testing.T) {
	assert.Zero(t, HashList([]string{}))
	assert.Equal(t, HashList([]string{"a", "b"}), HashList([]string{"a", "b"}))
	assert.NotEqual(t, HashList([]string{"a", "b"}), HashList([]string{"b", "a"}))
}
