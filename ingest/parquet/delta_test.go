package parquet

import (
	"bytes"
	"encoding/binary"
	"slices"
	"testing"

	pq "github.com/apache/arrow/go/v17/parquet"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// deltaHeader returns the start of a run whose first value is 0.
func deltaHeader(block, miniblocks, values uint64) (data []byte) {
	for _, n := range []uint64{block, miniblocks, values, 0} {
		data = binary.AppendUvarint(data, n)
	}
	return data
}

// tenDeltas is a run of ten values. Nine are in its first miniblock, at 2 bits each; the other three are unused.
var tenDeltas = slices.Concat(deltaHeader(128, 4, 10), []byte{0}, []byte{2, 255, 255, 255}, make([]byte, 32*2/8))

func TestDeltasMayClaimNoMoreThanTheirPageHolds(t *testing.T) {
	for name, c := range map[string]struct {
		run     []byte
		refused bool
	}{
		"sound":               {tenDeltas, false},
		"one value, no block": {deltaHeader(128, 4, 1), false},
		"no value":            {deltaHeader(128, 4, 0), false},
		"more than the page":  {slices.Concat(deltaHeader(128, 4, 11), make([]byte, 5)), true},
		"a huge block":        {deltaHeader(1<<32, 4, 1), true},
		"too many miniblocks": {deltaHeader(128, 1<<61, 1), true},
		"miniblocks of 4":     {deltaHeader(128, 32, 1), true},
	} {
		assert.Equal(t, c.refused, claimsTooMuch(c.run, pq.Encodings.DeltaBinaryPacked, 10), name)
		assert.Equal(t, c.refused, claimsTooMuch(slices.Concat(tenDeltas, c.run), pq.Encodings.DeltaByteArray, 10),
			"as the suffixes: %s", name)
		assert.False(t, claimsTooMuch(c.run, pq.Encodings.Plain, 10), name)
	}
	assert.False(t, claimsTooMuch(nil, pq.Encodings.DeltaByteArray, 10), "a page of nulls")
}

func TestPrefixesThatCannotBeSteppedOverAreRefused(t *testing.T) {
	tooWide := slices.Concat(deltaHeader(128, 4, 10), []byte{0}, []byte{65, 0, 0, 0}, make([]byte, 32*65/8))
	assert.True(t, claimsTooMuch(slices.Concat(tooWide, tenDeltas), pq.Encodings.DeltaByteArray, 10))
	assert.True(t, claimsTooMuch(tenDeltas[:len(tenDeltas)-1], pq.Encodings.DeltaByteArray, 10))
}

// The file has no checksums, so each run in turn can be made to claim 2^40 values.
func TestADamagedRunOfDeltasIsAnErrorAndNoCrash(t *testing.T) {
	whole, sizes := load(t, "delta-v1"), []byte{0x80, 1, 4} // blocks of 128, in 4 miniblocks
	require.GreaterOrEqual(t, bytes.Count(whole, sizes), 2)
	for at := range whole {
		if bytes.HasPrefix(whole[at:], sizes) {
			data := slices.Clone(whole)
			binary.PutUvarint(data[at+len(sizes):], 1<<40)
			_, err := readRows(data)
			assert.ErrorIs(t, err, errPageHeader, "at %d", at)
		}
	}
}

// FuzzDeltas checks that the suffixes are looked for just where a sound run of prefixes ends.
func FuzzDeltas(f *testing.F) {
	f.Add(tenDeltas)
	f.Fuzz(func(t *testing.T, data []byte) {
		const most = 1000
		r := deltaReader{rest: data, most: most}
		r.skipBlocks(r.header())
		if r.damaged {
			return
		}
		prefixes, encoding := data[:len(data)-len(r.rest)], pq.Encodings.DeltaByteArray
		require.False(t, claimsTooMuch(slices.Concat(prefixes, deltaHeader(128, 4, most)), encoding, most))
		require.True(t, claimsTooMuch(slices.Concat(prefixes, deltaHeader(128, 4, most+1)), encoding, most))
	})
}
