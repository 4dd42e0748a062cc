package parquet

import (
	"encoding/binary"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDeltasMayClaimNoMoreThanTheirPageHolds(t *testing.T) {
	header := func(sizes ...uint64) (data []byte) {
		for _, size := range sizes {
			data = binary.AppendUvarint(data, size)
		}
		return data
	}
	assert.False(t, claimsTooMuch(header(128, 4, 10), 10))
	assert.False(t, claimsTooMuch(nil, 10), "a page of nulls")
	assert.True(t, claimsTooMuch(header(128, 4, 11), 10))
	assert.True(t, claimsTooMuch(header(1<<32, 4, 10), 10))
	assert.True(t, claimsTooMuch(header(128, 1<<32, 10), 10))
}
