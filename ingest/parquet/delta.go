package parquet

import (
	"encoding/binary"

	pq "github.com/apache/arrow/go/v17/parquet"
)

func isDelta(e pq.Encoding) bool {
	return e == pq.Encodings.DeltaBinaryPacked || e == pq.Encodings.DeltaLengthByteArray ||
		e == pq.Encodings.DeltaByteArray
}

// claimsTooMuch reports whether a run of deltas starts with sizes that its page of n values cannot have.
// arrow would allocate for them, and running out of memory is a crash that cannot be recovered from.
func claimsTooMuch(deltas []byte, n int32) bool {
	const maxBlock = 1 << 20 // a block is usually of some hundreds of values
	// The values in a block, the miniblocks in a block, and the values in all.
	for _, limit := range []uint64{maxBlock, maxBlock, uint64(n)} {
		size, length := binary.Uvarint(deltas)
		if length < 0 || size > limit {
			return true
		}
		deltas = deltas[length:]
	}
	return false
}
