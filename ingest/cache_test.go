package ingest

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAFullCacheForgetsButIsNeverWrong(t *testing.T) {
	type wide [512]int // so that a few thousand fill it
	var c cache[wide]
	r := rand.New(rand.NewPCG(1, 1))
	hashes := make([]uint64, 5000)
	for i := range hashes {
		hashes[i] = max(r.Uint64(), 1)
		c.put(entry[wide]{hashes[i], wide{i}})
	}

	found := make([]entry[wide], len(hashes))
	c.getAll(hashes, found)
	for i := range found {
		if found[i].hash != 0 {
			require.Equal(t, hashes[i], found[i].hash)
			require.Equal(t, i, found[i].value[0])
		}
		require.Equal(t, found[i].hash, c.get(hashes[i]).hash)
	}
	require.Zero(t, found[0].hash, "the oldest is forgotten")
	require.NotZero(t, found[len(found)-1].hash, "the latest is kept")
}
