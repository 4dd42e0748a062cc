package parquet

import (
	"encoding/binary"

	pq "github.com/apache/arrow/go/v17/parquet"
)

// claimsTooMuch reports whether a page of n values has a run of deltas with sizes that it cannot have.
// arrow would allocate for them, and running out of memory is a crash that cannot be recovered from.
func claimsTooMuch(values []byte, encoding pq.Encoding, n int32) bool {
	if len(values) == 0 { // a page of nulls may have no run at all
		return false
	}
	r := deltaReader{rest: values, most: uint64(n)}
	switch encoding {
	case pq.Encodings.DeltaBinaryPacked, pq.Encodings.DeltaLengthByteArray:
		r.header()
	case pq.Encodings.DeltaByteArray: // the lengths of the prefixes, and then those of the suffixes
		r.skipBlocks(r.header())
		r.header()
	}
	return r.damaged
}

// A deltaReader steps over runs of deltas without decoding them.
type deltaReader struct {
	rest    []byte
	most    uint64 // values that a run may have
	damaged bool
}

// A deltaRun is the sizes that a run of deltas starts with.
type deltaRun struct{ values, miniblocksPerBlock, valuesPerMiniblock uint64 }

func (r *deltaReader) header() deltaRun {
	const maxBlock = 1 << 20 // a block is usually of some hundreds of values
	block, miniblocks, values := r.number(), r.number(), r.number()
	r.number() // the first value, which is in no block

	// A miniblock must fill whole bytes at any width, or there is no telling where the next one starts.
	if block > maxBlock || miniblocks == 0 || miniblocks > block || block%(8*miniblocks) != 0 || values > r.most {
		r.damaged = true
		return deltaRun{}
	}
	return deltaRun{values, miniblocks, block / miniblocks}
}

func (r *deltaReader) skipBlocks(run deltaRun) {
	for done := uint64(1); done < run.values && !r.damaged; {
		r.number() // the block's least delta
		for _, width := range r.take(run.miniblocksPerBlock) {
			if done < run.values { // a miniblock past the last value has a width, but no body
				r.damaged = r.damaged || width > 64
				r.take(run.valuesPerMiniblock * uint64(width) / 8)
				done += run.valuesPerMiniblock
			}
		}
	}
}

func (r *deltaReader) number() uint64 {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.damaged = true
		return 0
	}
	r.rest = r.rest[size:]
	return n
}

func (r *deltaReader) take(size uint64) []byte {
	if size > uint64(len(r.rest)) {
		r.damaged = true
		return nil
	}
	taken := r.rest[:size]
	r.rest = r.rest[size:]
	return taken
}
